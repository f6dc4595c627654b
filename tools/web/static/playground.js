// A round board with a ring of pixels, a strip clipped to A1 and a big button clipped to A2.

import { at, BOARD, box, cap, chip, disc, dome, each, GOLD, label, pixel } from "./parts.js";
import { pushButton, shine, STEEL, strip, STRIP_LIGHT, usb, wire, WIRES } from "./parts.js";

export const hints = {
  dice: "Press any button to roll. The ring shows your caterpillar and the die; the strip shows everyone's.",
  cards: "The card on offer pulses. A steps through your choices; B or the big button plays or draws.",
  keys: "Keys: A, B and the space bar.",
  setup: "On the toy: slide the switch there and back. Then A steps and B confirms.",
};

const MIDDLE = [40, 38];
const RADIUS = 36;
const GROUND = "#8d969e"; // a black wire would be lost on the mat
// Clockwise from the USB socket, which takes the place of a pad, as does the battery's opposite.
const PADS = ["", "3.3V", "A3", "A2", "GND", "A1", "A0", "VOUT", "", "GND", "A7", "A6", "3.3V", "A5", "A4", "GND"];

const turn = (degrees, radius, part) => at(MIDDLE, at([0, -radius], part), `rotate(${degrees})`);
const onPad = (number, part) => turn(22.5 * number, RADIUS - 2.7, part);
const clip = (color) => at([0, -1], box(1.3, 3, 0.4, STEEL)) + at([0, -3.8], box(2.6, 4.4, 1.2, color));

export const light = (run) => (run === "ring" ? shine(5.4) : STRIP_LIGHT);

export function artwork({ lights, buttons: [a, b, big], switch: slide }) {
  return [
    wire("M78.5 22C90 17 96 32 92 52", WIRES.signal),
    wire("M81.5 38C87 38 86 46 86 52", GROUND),
    wire("M78.5 54C82 56 77 79.6 62 79.6H14C8 79.6 5 79 5 83", WIRES.data, 0.7),
    wire("M56 76.5C56.5 78.3 54 78.3 50 78.300H12C6 78.3 3.6 78 3.6 83", WIRES.power, 0.7),
    wire("M24 76.5C22 78 16 76 10 76S2.2 77 2.2 83", GROUND, 0.7),
    strip(lights.strip),

    at(MIDDLE, disc(RADIUS, BOARD, `stroke="#fff3" stroke-width="0.3"`)),
    each(PADS, (name, i) => (name ? onPad(i, disc(2.3, GOLD) + disc(1.2, "var(--mat)")) : "")),
    onPad(3, clip(WIRES.signal)) + onPad(4, clip(GROUND)),
    onPad(5, clip(WIRES.data)) + onPad(7, clip(WIRES.power)) + onPad(9, clip(GROUND)),
    label([67.8, 28.8], "A2", 1.7) + label([67.8, 47.2], "A1", 1.7),
    turn(0, RADIUS - 2.4, usb(8)),
    turn(180, RADIUS - 4.4, box(8, 7, 0.6, "#2c3036") + at([0, -1.5], box(5.4, 4, 0.3, "#08090a"))),
    at([32.5, 7.5], `<g class="power-light">${box(1.4, 0.9, 0.3, "#58e06c")}</g>`),
    each(lights.ring, ([x, y]) => {
      const degrees = (Math.atan2(y - MIDDLE[1], x - MIDDLE[0]) * 180) / Math.PI;
      return at([x, y], pixel(5.2), `rotate(${degrees})`);
    }),
    at(MIDDLE, chip(7), "rotate(45)"),
    at([40, 23.5], box(7, 7, 1, "#262a2f") + disc(2.4, "#33383e") + disc(0.8, "#08090a")),
    each([a, b], ({ name, place: [x, y] }) =>
      at([x, y], pushButton(name, 9, "#2f343a")) + label([x, y + 7.4], name, 3.4),
    ),
    at(slide, box(11, 4.4, 0.6, STEEL) + box(8, 2.4, 0.4, "#08090a")),
    at(slide, `<g class="knob">${at([-2, 0], box(3.6, 3.2, 0.5, "#f2f4f5"))}</g>`),
    label([slide[0] - 4, slide[1] + 4.2], "sound", 2.1) + label([slide[0] + 4, slide[1] + 4.2], "quiet", 2.1),

    at(big.place, disc(10, "#e9edf0") + disc(8.6, "#aab2b9") + cap(big.name, dome(8, "#f0483e"))),
  ].join("");
}
