// One page in the view: its picture, and the moves and links that lie on it.

import { afterClick, element, pause } from "./dom.js";
import { ask } from "./live.js";

/** @import { Area, Place, Spot } from "./live.js" */

/**
 * @typedef {{area: Area, place: Place, length: number}} Word
 * @typedef {{area: Area, place: Place, label: string, board: number}} Move
 *
 * @typedef {object} Content
 * @property {string} layout
 * @property {string} picture
 * @property {string} [svg]
 * @property {Word[]} words
 * @property {Word[]} blocks
 * @property {Move[]} moves
 * @property {{area: Area, label: string, url?: string, to?: Spot}[]} links
 * @property {{area: Area, key: string, message: string}[]} marks
 * @property {(Word & {spot: Spot})[]} holds
 *
 * @typedef {{content: Content, image: HTMLImageElement}} Loaded
 *
 * @typedef {object} SheetOwner
 * @property {(spot: Spot) => void} followLink
 * @property {(change: () => void) => void} replace It must call change at once.
 */

/**
 * Lays an element over an area of its page.
 * @template {HTMLElement} E
 * @param {E} overlay
 * @param {Area} area
 */
export function over(overlay, area) {
  ["left", "top", "width", "height"].forEach((side, i) => overlay.style.setProperty(side, `calc(${area[i]} * var(--point))`));
  return overlay;
}

/**
 * How far a point is from an area; 0 within it.
 * @param {Area} area
 * @param {number} x
 * @param {number} y
 */
export const distance = ([left, top, width, height], x, y) =>
  Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));

/**
 * @template {{area: Area}} T
 * @param {T[]} things
 * @param {number} x
 * @param {number} y
 * @returns {T | undefined}
 */
export const nearest = (things, x, y) =>
  things.reduce((best, one) => (distance(one.area, x, y) < distance(best.area, x, y) ? one : best), things[0]);

export class Sheet {
  /** @type {Content | undefined} */
  content;
  /** @type {HTMLButtonElement[]} One for each of the content's moves. */
  buttons = [];
  /** @type {HTMLAnchorElement[]} Likewise for its links. */
  anchors = [];
  #owner;
  #image = element("img", { alt: "", hidden: "" });
  #overlays = element("div", { class: "overlays" });
  #failure = element("p", { class: "failure", role: "alert" });
  #generation = -1;
  /** @type {Promise<Loaded | undefined>} */
  #loading = Promise.resolve(undefined);

  /**
   * @param {number} index
   * @param {SheetOwner} owner
   */
  constructor(index, owner) {
    this.index = index;
    this.#owner = owner;
    this.element = element("div", { class: "page", role: "group" }, this.#image, this.#overlays);
    this.element.style.setProperty("--index", String(index));
  }

  /**
   * Fetches the page, unless it has been for this generation of the view. Nothing changes on the screen.
   * @param {number} generation
   */
  prepare(generation) {
    if (generation > this.#generation) {
      this.#generation = generation;
      this.#loading = this.#loadPatiently(generation);
    }
    return this.#loading;
  }

  /** @param {number} generation */
  async show(generation) {
    const loading = this.prepare(generation);
    const loaded = await loading;
    if (this.content) await afterClick();
    if (loaded && loading === this.#loading && loaded.content !== this.content) this.#owner.replace(() => this.#put(loaded));
  }

  drop() {
    this.#generation = Infinity;
    this.element.remove();
  }

  /**
   * Returns where what is printed at a point was typed.
   * @param {number} x
   * @param {number} y
   * @returns {Place | undefined}
   */
  placeAt(x, y) {
    const close = 4; // points
    const word = nearest(this.content?.words ?? [], x, y);
    const block = this.content?.blocks.find(({ area }) => distance(area, x, y) === 0);
    if (!word || distance(word.area, x, y) > close) return block?.place;
    const along = Math.min(Math.max((x - word.area[0]) / (word.area[2] || 1), 0), 1);
    return { ...word.place, column: word.place.column + Math.round(along * word.length) };
  }

  /** @param {number} generation */
  async #loadPatiently(generation) {
    for (let wait = 200; generation === this.#generation; wait = Math.min(2 * wait, 3000)) {
      try {
        return await this.#load();
      } catch {
        // The first failure may be only that the issue has just grown shorter.
        if (wait > 200 && generation === this.#generation) this.#showFailure();
        await pause(wait);
      }
    }
  }

  /** @returns {Promise<Loaded>} */
  async #load() {
    let image = this.#image;
    /** @type {Content} */
    const content = await ask(`sheets/${this.index + 1}`, { has: this.content?.picture ?? "" });
    if (content.svg) {
      // As an image, nothing in a page can run or reach the network.
      image = element("img", { alt: "", draggable: "false", src: URL.createObjectURL(new Blob([content.svg], { type: "image/svg+xml" })) });
      delete content.svg;
      await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() => URL.revokeObjectURL(image.src));
    }
    return { content, image };
  }

  #showFailure() {
    this.#failure.textContent = `This page could not be loaded${this.content ? ", so it may be out of date" : ""}. Trying again…`;
    if (!this.#failure.isConnected) this.element.append(this.#failure);
  }

  /** @param {Loaded} loaded */
  #put({ content, image }) {
    if (image !== this.#image) this.#image.replaceWith(image);
    this.#image = image;
    this.content = content;
    this.#failure.remove();
    this.buttons = content.moves.map(({ area, label }) =>
      over(element("button", { type: "button", class: "move", tabindex: "-1", "aria-label": label }), area));
    const marks = content.marks.map(({ area, message }) => over(element("div", { class: "mark", title: message }), area));
    const focusedLink = this.anchors.findIndex((anchor) => anchor === document.activeElement);
    this.anchors = content.links.map((link) => this.#anchorFor(link));
    this.#overlays.replaceChildren(...marks, ...this.buttons, ...this.anchors);
    this.anchors[Math.min(focusedLink, this.anchors.length - 1)]?.focus({ preventScroll: true });
  }

  /** @param {Content["links"][number]} link */
  #anchorFor({ area, label, url, to }) {
    const anchor = over(element("a", { href: url ?? "#", "aria-label": label || "Link" }), area);
    if (to) {
      anchor.addEventListener("click", (event) => {
        event.preventDefault();
        this.#owner.followLink(to);
      });
    } else {
      Object.assign(anchor, { target: "_blank", rel: "noreferrer", title: url });
    }
    return anchor;
  }
}
