// Turns mouse, touch and keyboard into the list of buttons that this tab holds down.

export class Fingers {
  #held = new Map(); // a button's name, by the pointer or the key that holds it
  #keys = new Map(); // a button's name, by its key
  #send;

  constructor(board, send) {
    this.#send = send;

    board.addEventListener("pointerdown", ({ target, pointerId, button }) => {
      if (button === 0) this.#press(pointerId, target.dataset.button);
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, ({ pointerId }) => this.#release(pointerId));
    }
    board.addEventListener("mousedown", (event) => {
      event.preventDefault(); // a clicked button would keep the space bar for itself
      board.focus({ preventScroll: true });
    });
    board.addEventListener("contextmenu", (event) => {
      if (event.target.dataset.button) event.preventDefault(); // a long touch is a hold
    });
    board.addEventListener("click", ({ target, detail }) => {
      if (target.matches(".slide")) send({ slide: true });
      if (detail > 0) return; // else it came from Enter or a screen reader, with no pointer
      this.#press("click", target.dataset.button);
      this.#release("click");
    });

    addEventListener("keydown", (event) => {
      const name = this.#keys.get(event.key.toLowerCase());
      if (!name || isTaken(event)) return;
      event.preventDefault();
      if (!event.repeat) this.#press(event.code, name);
    });
    addEventListener("keyup", ({ code }) => this.#release(code));
    addEventListener("blur", () => this.#releaseAll());
  }

  use(buttons) {
    this.#keys = new Map(buttons.map(({ key, name }) => [key.toLowerCase(), name]));
    const spaceIsFree = !this.#keys.has(" ") && buttons.some(({ name }) => name === "B");
    if (spaceIsFree) this.#keys.set(" ", "B");
    this.#releaseAll();
  }

  #press(finger, name) {
    if (!name) return;
    this.#held.set(finger, name);
    this.#tell();
  }

  #release(finger) {
    if (this.#held.delete(finger)) this.#tell();
  }

  #releaseAll() {
    this.#held.clear();
    this.#tell();
  }

  #tell() {
    this.#send({ hold: [...this.#held.values()] });
  }
}

/** Whether the browser, or the control that has the focus, needs this key. */
function isTaken({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (key === " ") return target.matches("button, [role=log]");
  return key.startsWith("Arrow") && target.matches("input, [role=log]");
}
