// Draws a board from its layout: artwork and lights in SVG, with the screen and real buttons on top.
// Each body has a module that gives its `hints`, its `artwork` and the shape of one `light`.

import * as breadboard from "./breadboard.js";
import * as grid from "./grid.js";
import * as handheld from "./handheld.js";
import { at, disc, each } from "./parts.js";
import * as playground from "./playground.js";

const BODIES = { breadboard, grid, handheld, playground };
const WIDTH = 100;
const LARGEST_TARGET = 20;

export class Board {
  hints;
  #root;
  #layout;
  #halos;
  #lights;
  #screen;
  #newest;
  #painted = Promise.resolve();

  constructor(root) {
    this.#root = root;
  }

  /** Show whichever entries of a view are given. The promise says when the screen is painted. */
  show({ layout, lights, down, switchLeft, powered, screen }) {
    const root = this.#root;
    if (layout) this.#build(layout);
    lights?.forEach(([color, strength], i) => {
      for (const { style } of [this.#halos[i], this.#lights[i]]) {
        style.color = color;
        style.setProperty("--strength", strength);
      }
    });
    for (const cap of down ? root.querySelectorAll("[data-cap]") : []) {
      cap.classList.toggle("down", down.includes(cap.dataset.cap));
    }
    if (switchLeft !== undefined) {
      root.classList.toggle("muted", !switchLeft);
      root.querySelector(".slide")?.setAttribute("aria-checked", switchLeft);
    }
    if (powered !== undefined) root.classList.toggle("off", !powered);
    if (screen !== undefined && this.#screen) {
      const canvas = this.#screen;
      this.#newest = screen; // a busy browser skips the pictures before it
      this.#painted = this.#painted.then(() => screen === this.#newest && paint(canvas, screen));
    }
    return this.#painted;
  }

  #build(layout) {
    const root = this.#root;
    const body = BODIES[layout.body];
    this.#layout = layout;
    this.hints = body.hints;
    root.setAttribute("aria-label", layout.name);
    root.style.setProperty("--shape", WIDTH / layout.height);
    root.innerHTML = `
      <svg viewBox="0 0 ${WIDTH} ${layout.height}" aria-hidden="true">
        ${body.artwork(layout)}
        ${glow(layout.lights, body.light)}
      </svg>`;
    this.#halos = root.querySelectorAll(".halo");
    this.#lights = root.querySelectorAll(".light");

    this.#screen = null;
    if (layout.screen) {
      const [[left, top], [right, bottom]] = layout.screen;
      const middle = [(left + right) / 2, (top + bottom) / 2];
      this.#screen = this.#lay("canvas", "Screen", middle, right - left, bottom - top);
      this.#screen.setAttribute("role", "img");
    }
    for (const { name, key, place } of layout.buttons) {
      const others = layout.buttons.filter((other) => other.name !== name);
      const gaps = others.map(({ place: [x, y] }) => Math.hypot(x - place[0], y - place[1]));
      const size = Math.min(LARGEST_TARGET, ...gaps);
      const button = this.#lay("button", `Button ${name}`, place, size, size);
      button.dataset.button = name;
      button.setAttribute("aria-keyshortcuts", key === " " ? "Space" : key);
    }
    if (layout.switch) {
      const slide = this.#lay("button", "Slide switch: sound", layout.switch, 16, 12);
      slide.className = "slide";
      slide.setAttribute("role", "switch");
    }
    root.dataset.body = layout.body;
  }

  /** Lay an element over the drawing, centered on a place. */
  #lay(tag, label, [x, y], width, height) {
    const element = this.#root.appendChild(document.createElement(tag));
    const down = (length) => `${(100 * length) / this.#layout.height}%`;
    element.setAttribute("aria-label", label);
    Object.assign(element.style, {
      left: `${x - width / 2}%`,
      top: down(y - height / 2),
      width: `${width}%`,
      height: down(height),
    });
    return element;
  }
}

/** The light of every pixel. All halos come first, so that none tints a neighbor's face. */
function glow(runs, shapeOf) {
  const pixels = Object.entries(runs).flatMap(([run, places]) =>
    places.map((place) => ({ place, ...shapeOf(run) })),
  );
  const halo = ({ place, halo }, i) => `
    <g class="halo">
      <radialGradient id="halo-${i}">
        <stop offset="0.2" stop-color="currentColor" stop-opacity="0.9"/>
        <stop offset="0.5" stop-color="currentColor" stop-opacity="0.34"/>
        <stop offset="1" stop-color="currentColor" stop-opacity="0"/>
      </radialGradient>
      ${at(place, disc(halo, `url(#halo-${i})`))}
    </g>`;
  const light = ({ place, face, core }) =>
    `<g class="light">${at(place, face + disc(core, "url(#core)", `class="core"`))}</g>`;
  return `
    <radialGradient id="core">
      <stop stop-color="#fff" stop-opacity="0.6"/>
      <stop offset="1" stop-color="#fff" stop-opacity="0"/>
    </radialGradient>
    ${each(pixels, halo)}
    ${each(pixels, light)}`;
}

async function paint(canvas, png) {
  if (!png) return canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  canvas.width = picture.width;
  canvas.height = picture.height;
  canvas.getContext("2d").drawImage(picture, 0, 0);
  picture.close();
}
