// The grown-ups' side of the page: board, game, players, power, set-up and the hints.

const find = (id) => document.getElementById(id);
const form = find("choices");

export class Panel {
  #options;

  /** `handBack` returns the keyboard to the toy, after a choice made with a pointer. */
  constructor(send, handBack) {
    form.addEventListener("change", () => {
      const { board, game, players } = Object.fromEntries(new FormData(form));
      send({ board, game, players: Number(players) });
    });
    find("power").addEventListener("click", ({ target }) => {
      send({ power: target.getAttribute("aria-checked") === "false" });
    });
    find("setup").addEventListener("click", () => send({ setup: true }));
    find("panel").addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && target.matches("input, button")) handBack();
    });
  }

  show({ options, choice, powered }, hints) {
    if (JSON.stringify(options) !== this.#options) {
      this.#options = JSON.stringify(options);
      for (const [name, values] of Object.entries(options)) {
        const pills = values.map(([value, text]) => pill(name, value, text));
        find(`choose-${name}`).lastElementChild.replaceChildren(...pills);
      }
    }
    for (const input of form.querySelectorAll("input")) {
      input.checked = input.value === String(choice[input.name]);
    }
    find("power").setAttribute("aria-checked", powered);
    find("setup").disabled = !powered;
    find("setup-hint").textContent = hints.setup;
    find("play-hint").textContent = choice.game === "cards" ? hints.cards : hints.dice;
    find("keys-hint").textContent = hints.keys;
  }
}

function pill(name, value, text) {
  const label = document.createElement("label");
  label.append(
    Object.assign(document.createElement("input"), { type: "radio", name, value }),
    text,
  );
  return label;
}
