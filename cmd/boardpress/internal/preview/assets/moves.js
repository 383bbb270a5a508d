// The moves on the pages: pointing at them, stepping through them, and the board that pops up.

import { element } from "./dom.js";
import { nearest } from "./sheet.js";

/** @import { Area, Spot } from "./live.js" */
/** @import { Move, Sheet } from "./sheet.js" */

/**
 * @typedef {object} MovesOwner
 * @property {Map<number, Sheet>} sheets
 * @property {(index: number) => Promise<Sheet | undefined>} load
 * @property {(spot: Spot) => boolean} isInSight
 * @property {(spot: Spot) => void} reveal
 * @property {(move: Move | null) => void} [onMove]
 * @property {boolean} popsUp
 *
 * @typedef {{sheet: Sheet, move: Move, button: HTMLElement}} Found
 */

export class Moves {
  board = element("img", { class: "pop-up-board", alt: "", hidden: "" });
  #owner;
  /** @type {{x: number, y: number} | undefined} */
  #pointer;
  /** @type {"pointer" | "focus" | undefined} Whichever was used last has the board. */
  #leader;
  /** @type {Found | undefined} */
  #active;

  /**
   * @param {HTMLElement} scroller
   * @param {MovesOwner} owner
   */
  constructor(scroller, owner) {
    this.#owner = owner;
    scroller.addEventListener("pointermove", (event) => {
      // A browser repeats the last move of a resting pointer whenever the page scrolls.
      if (event.pointerType === "touch" || (event.clientX === this.#pointer?.x && event.clientY === this.#pointer.y)) return;
      this.#pointer = { x: event.clientX, y: event.clientY };
      this.#lead("pointer");
    });
    scroller.addEventListener("pointerleave", () => {
      this.#pointer = undefined;
      this.refresh();
    });
    scroller.addEventListener("focusin", () => this.#lead("focus"));
    scroller.addEventListener("focusout", () => queueMicrotask(() => this.refresh()));
    scroller.addEventListener("keydown", (event) => this.#press(event));
    this.board.addEventListener("load", () => this.#placeBoard());
    this.board.addEventListener("error", () => (this.board.hidden = true));
  }

  /** The move that has the focus. */
  focused() {
    return this.#find(document.activeElement);
  }

  /**
   * Gives the focus to the move nearest to a spot, and says whether there was one.
   * @param {Spot} spot
   */
  focusAt({ page, area: [x, y, width, height] }) {
    const sheet = this.#owner.sheets.get(page);
    const moves = sheet?.content?.moves ?? [];
    const move = nearest(moves, x + width - 1, y + height / 2); // a word may start with the move's number
    if (move) sheet?.buttons[moves.indexOf(move)].focus({ preventScroll: true });
    return Boolean(move);
  }

  /** Catches up after the pages have scrolled or changed. */
  refresh() {
    this.#setTabStops();
    const pointed = this.#pointer && this.#find(document.elementFromPoint(this.#pointer.x, this.#pointer.y));
    const found = this.#leader && (this.#leader === "focus" ? this.focused() ?? pointed : pointed);
    const was = this.#active;
    this.#active = found;
    if (found?.move !== was?.move) {
      this.#owner.onMove?.(found?.move ?? null);
      if (found && this.#owner.popsUp) {
        if (found.move.label !== was?.move.label) this.board.hidden = true;
        this.board.alt = `The position after ${found.move.label}`;
        this.board.src = `boards/${found.move.board}?layout=${found.sheet.content?.layout}`;
      }
    }
    this.#placeBoard();
  }

  /** @param {"pointer" | "focus"} [leader] */
  #lead(leader) {
    this.#leader = leader;
    this.refresh();
  }

  /**
   * @param {Element | null} target
   * @returns {Found | undefined}
   */
  #find(target) {
    for (const sheet of this.#owner.sheets.values()) {
      const index = sheet.buttons.findIndex((button) => button === target);
      if (sheet.content && index >= 0) return { sheet, move: sheet.content.moves[index], button: sheet.buttons[index] };
    }
  }

  // Tab stops at the links in sight, and at one move: the one with the focus, or else the first in sight.
  #setTabStops() {
    /** @type {(control: HTMLElement, stops: boolean) => void} */
    const set = (control, stops) => {
      if ((control.tabIndex === 0) !== stops) control.tabIndex = stops ? 0 : -1;
    };
    let stop = this.focused()?.button;
    for (const { index, content, buttons, anchors } of [...this.#owner.sheets.values()].sort((a, b) => a.index - b.index)) {
      /** @param {{area: Area}} thing */
      const isInSight = ({ area }) => this.#owner.isInSight({ page: index, area });
      stop ??= buttons[content?.moves.findIndex(isInSight) ?? -1];
      for (const button of buttons) set(button, button === stop);
      content?.links.forEach((link, i) => set(anchors[i], isInSight(link)));
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const from = this.focused();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Escape") {
      this.#lead();
    } else if (from && step && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.#stepFrom(from, step);
    }
  }

  /**
   * @param {Found} from
   * @param {number} step
   */
  async #stepFrom(from, step) {
    /** @type {Sheet | undefined} */
    let sheet = from.sheet;
    let index = sheet.buttons.findIndex((button) => button === from.button) + step;
    while (sheet && !sheet.buttons[index]) {
      sheet = await this.#owner.load(sheet.index + step);
      if (document.activeElement !== from.button) return;
      index = step > 0 ? 0 : (sheet?.buttons.length ?? 0) - 1;
    }
    if (!sheet?.content) return;
    this.#owner.reveal({ page: sheet.index, area: sheet.content.moves[index].area });
    sheet.buttons[index].focus({ preventScroll: true });
  }

  #placeBoard() {
    const { board } = this;
    const active = this.#active;
    if (!active || !this.#owner.isInSight({ page: active.sheet.index, area: active.move.area })) {
      board.hidden = true;
    } else if (board.complete && board.naturalWidth > 0) {
      const gap = 8;
      const move = active.button.getBoundingClientRect();
      board.hidden = false;
      const fitsBelow = move.bottom + gap + board.offsetHeight <= innerHeight;
      board.style.left = `${Math.max(0, Math.min(move.left, innerWidth - board.offsetWidth - gap))}px`;
      board.style.top = `${fitsBelow ? move.bottom + gap : Math.max(0, move.top - gap - board.offsetHeight)}px`;
    }
  }
}
