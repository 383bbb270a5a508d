// A board that can be worked by pointer and by keyboard. It draws with the web edition's board.js, and knows no rules.

import { element } from "./ui.js";

/**
 * @typedef {{drawings: DrawingsData, symbols: string}} Picture
 * @typedef {{picture: Picture, men: Record<string, string>}} Shown
 * @typedef {{flip: boolean, view: number}} Look
 *
 * @typedef {object} Handlers
 * @property {(spot: string) => void} pick A click, Enter or Space on a spot.
 * @property {(spot: string) => boolean} lift Says whether a man may be dragged from a spot.
 * @property {(from: string, to: string) => void} drop The end of a drag. `to` is "" off the board.
 */

/** Loads the classes Board and Drawings. They are no module, since the web edition is also read from a disk. */
export function loadBoardScript() {
  return new Promise((resolve, reject) => {
    const script = element("script", { src: "playback/board.js" });
    script.addEventListener("load", resolve);
    script.addEventListener("error", () => reject(new Error("The board could not be loaded.")));
    document.head.append(script);
  });
}

/**
 * Returns a picture's drawing, and the definitions that the page must hold for it.
 * @param {Picture} picture
 */
export function unpack({ drawings, symbols }) {
  const parsed = new DOMParser().parseFromString(`<svg xmlns="http://www.w3.org/2000/svg" display="none" aria-hidden="true">${symbols}</svg>`, "image/svg+xml");
  return { drawing: new Drawings(drawings).get(0), definitions: document.adoptNode(parsed.documentElement) };
}

/** @param {Box} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Finds the man on a spot among a drawing's symbols: the last that is painted from its centre.
 * @param {Drawing} drawing
 * @param {string} spot
 */
export function symbolOn({ symbols, spots }, spot) {
  const area = spots.get(spot);
  if (!area) return -1;
  const { x, y } = centreOf(area);
  return symbols.map(({ box }) => Math.hypot(box.x - x, box.y - y) < 0.05).lastIndexOf(true);
}

/** @type {Record<string, number[] | undefined>} */
const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Surface {
  /** The spot that the keyboard is on. */
  spot = "";

  #board = new Board();
  #definitions = element("div");
  #speech = element("p", { class: "visually-hidden", role: "status" });
  #handlers;
  /** @type {Drawing | undefined} */
  #drawing;
  /** @type {Record<string, string>} */
  #men = {};
  /** @type {Record<string, string>} */
  #marks = {};
  /** @type {{from: string, x: number, y: number, carried?: Element} | undefined} */
  #press;

  /**
   * @param {string} label
   * @param {Handlers} handlers
   */
  constructor(label, handlers) {
    this.#handlers = handlers;
    this.element = element("div", { class: "surface", role: "application", tabindex: "0", "aria-label": label },
      this.#definitions, this.#board.element, this.#speech);
    this.element.addEventListener("pointerdown", (event) => this.#begin(event));
    this.element.addEventListener("pointermove", (event) => this.#drag(event));
    this.element.addEventListener("pointerup", (event) => this.#release(event));
    this.element.addEventListener("pointercancel", () => this.#putBack());
    this.element.addEventListener("keydown", (event) => this.#takeKey(event));
  }

  /** @param {Shown} shown */
  show({ picture, men }) {
    const { drawing, definitions } = unpack(picture);
    [this.#drawing, this.#men] = [drawing, men];
    if (this.#press) this.#press.carried = undefined;
    this.#definitions.replaceChildren(definitions);
    this.#board.show(drawing);
    this.element.classList.toggle("broad", drawing.extent.width > 1.5 * drawing.extent.height);
    if (!drawing.spots.has(this.spot)) this.spot = this.#nearest(centreOf(drawing.extent), () => true);
    this.mark({});
  }

  /** @param {Record<string, string>} marks The class of each spot that has one. */
  mark(marks) {
    this.#marks = marks;
    this.#board.mark(marks);
    this.#board.element.querySelector(".keyed")?.remove();
    const box = this.#drawing?.spots.get(this.spot);
    if (box) this.#board.element.append(Board.svg("rect", { ...box, class: "keyed" }));
  }

  /** @param {string} spot */
  hasMan(spot) { return spot in this.#men; }

  /** @param {PointerEvent} event */
  #begin(event) {
    const from = this.#board.spotAt(event);
    if (!from || event.button !== 0) return;
    this.spot = from;
    this.#press = { from, x: event.clientX, y: event.clientY };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [press, slack] = [this.#press, 5];
    if (!press || !this.#drawing) return;
    if (!press.carried) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < slack || !this.#handlers.lift(press.from)) return;
      const man = this.#board.element.querySelectorAll("use")[symbolOn(this.#drawing, press.from)];
      if (!man) return;
      press.carried = this.#board.element.appendChild(Board.svg("use", { href: man.href.baseVal, class: "carried" }));
      man.classList.add("lifted");
    }
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#board.element.getScreenCTM()?.inverse());
    press.carried.setAttribute("transform", `translate(${x} ${y})`);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const [press, to] = [this.#press, this.#board.spotAt(event) ?? ""];
    this.#putBack();
    if (press?.carried && to !== press.from) this.#handlers.drop(press.from, to);
    else if (press) this.#handlers.pick(press.from);
  }

  #putBack() {
    this.#press = undefined;
    for (const man of this.element.querySelectorAll(".carried")) man.remove();
    this.element.querySelector(".lifted")?.classList.remove("lifted");
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const [direction, here] = [directions[event.key], this.#drawing?.spots.get(this.spot)];
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction) {
      const from = centreOf(here);
      this.spot = this.#nearest(from, ({ x, y }) => (x - from.x) * direction[0] + (y - from.y) * direction[1] > 0.3) || this.spot;
      this.mark(this.#marks);
      const isTarget = /target/.test(this.#marks[this.spot] ?? "");
      this.#speech.textContent = [this.spot.includes(" ") ? "" : this.spot, this.#men[this.spot], isTarget && "legal"].filter(Boolean).join(", ");
    } else if (event.key === "Enter" || event.key === " ") {
      this.#handlers.pick(this.spot);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {{x: number, y: number}} point
   * @param {(centre: {x: number, y: number}) => boolean} qualifies
   */
  #nearest(point, qualifies) {
    let [nearest, least] = ["", Infinity];
    for (const [spot, box] of this.#drawing?.spots ?? []) {
      const centre = centreOf(box);
      const distance = Math.hypot(centre.x - point.x, centre.y - point.y);
      if (distance < least && qualifies(centre)) [nearest, least] = [spot, distance];
    }
    return nearest;
  }
}
