// A home-made toy: a Pico on a breadboard, with a strip, two buttons and a buzzer.

import { at, box, buzzer, each, label, pushButton, strip, STRIP_LIGHT, times } from "./parts.js";
import { wire, WIRES } from "./parts.js";
import { pico, pinPlace } from "./pico.js";

export const hints = {
  dice: "Press A or B to roll. The strip shows every caterpillar, and the die at its end.",
  cards: "Your hand is at the start of the strip. A steps through your choices; B plays or draws.",
  keys: "Keys: A and B.",
  setup:
    "On the toy: hold A for three seconds, then add B for three more. Then A steps and B confirms.",
};

const PICO = [28, 33];
const SCALE = 0.76;
const COLORS = { A: "#f2b824", B: "#3d7fe0" };

/** Where a pin is, on a Pico that lies with its USB socket to the left. */
function pin(number) {
  const [x, y] = pinPlace(number);
  return `${PICO[0] + SCALE * y} ${PICO[1] - SCALE * x}`;
}

export const light = () => STRIP_LIGHT;

export function artwork({ lights, buttons }) {
  const holes = (y) => wire(`M7.75 ${y}H93`, "#b3ad9f", 0.7, `stroke-dasharray="0 1.93"`);
  return [
    at([50, 33.5], box(94, 33, 2, "#ece7da")),
    at([50, 33], box(94, 1.6, 0, "#d8d2c2")),
    times(5, (i) => holes(22.4 + 1.93 * i) + holes(35.9 + 1.93 * i)),
    wire("M7 19.200H93", WIRES.power, 0.25) + wire("M7 47.800H93", WIRES.signal, 0.25),
    at(PICO, pico(), `rotate(-90) scale(${SCALE})`),

    wire(`M${pin(39)}C11 16 5 18 5 9`, WIRES.power, 0.7),
    wire(`M${pin(38)}C13 14 6.4 17 6.4 9`, "#8d969e", 0.7),
    wire(`M${pin(1)}C9 46 3.6 45 3.6 36V9`, WIRES.data, 0.7),
    at([3.6, 27], box(1.7, 4.4, 0.7, "#d9bd8c")),
    wire(`M${pin(19)}C45 46 56 46 57 41`, COLORS.A, 0.7),
    wire(`M${pin(20)}C47 48 72 49 73 41`, COLORS.B, 0.7),
    wire(`M${pin(21)}C48 21 80 21 86 24`, "#9a5fd0", 0.7),
    wire(
      `M${pin(23)}C44 19 84 19 89 22M89 27C89 46 80 46 79 41C78 45 64 45 63 41`,
      WIRES.ground,
      0.7,
    ),
    at([89, 25], buzzer(4.6)),
    each(
      buttons,
      ({ name, place: [x, y] }) =>
        at([x, y], pushButton(name, 12, COLORS[name])) +
        label([x, y], name, 4.4, name === "A" ? "#222" : "#fff"),
    ),
    strip(lights.strip),
  ].join("");
}
