// Four rows of eight soft keys, each lit from below.

import { at, BOARD, box, cap, disc, each, label, STEEL, usb } from "./parts.js";

export const hints = {
  dice: "Each player has a row: a head, six parts and a die. Press any key in your own row to roll.",
  cards:
    "Your row is your hand: Monday to Saturday, leaf, butterfly. Press a pulsing key to play or draw.",
  keys: "Keys: the rows that begin with 1, Q, A and Z.",
  setup:
    "On the toy: hold both bottom corners for three seconds. Then press a choice, and again to confirm.",
};

const KEY = 8.8;

export const light = () => ({ halo: 9, face: box(KEY, KEY, 1.6, "currentColor"), core: 4.6 });

export function artwork({ height, buttons }) {
  const key = box(KEY, KEY, 1.6, "#25292e", `stroke="#fff3" stroke-width="0.3"`);
  return [
    at([50, 2.6], usb(7)),
    at([50, height / 2], box(98, height - 3, 4.5, BOARD, `stroke="#fff3" stroke-width="0.3"`)),
    each([4.4, 95.6], (x) => each([4.9, height - 4.9], (y) => at([x, y], disc(1.1, STEEL)))),
    each([0, 1, 2, 3], (row) => label([4.1, buttons[8 * row].place[1]], row + 1, 3)),
    each(buttons, ({ name, place }) => at(place, cap(name, key))),
  ].join("");
}
