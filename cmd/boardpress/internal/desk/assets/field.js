// The text area. A browser lays all of one out at every key, so of a long text it holds only
// the lines round the selection, unseen, and the backdrop shows the words.

import { linesRound } from "./text.js";

/** @typedef {{anchor: number, head: number}} Selection The head is the end that moves. */

const longText = 60_000;
const margin = 8_000;

export class Field {
  text = "";
  #area;
  #backdrop;
  /** The span of the text that the area holds. */
  #held = { start: 0, end: 0 };
  #isPointing = false;
  #isComposing = false;

  /**
   * @param {HTMLTextAreaElement} area
   * @param {import("./backdrop.js").Backdrop} backdrop
   * @param {() => void} onMove called when the selection may have changed
   */
  constructor(area, backdrop, onMove) {
    this.#area = area;
    this.#backdrop = backdrop;
    const sheet = /** @type {HTMLElement} */ (area.parentElement);
    new ResizeObserver(() => this.#place()).observe(sheet);
    // Not only on selectionchange, which may come after the next key.
    for (const kind of ["selectionchange", "keydown", "keyup", "copy", "cut", "paste"]) {
      area.addEventListener(kind, () => {
        this.keepMargins(true);
        onMove();
      });
    }
    area.addEventListener("compositionstart", () => { this.#isComposing = true; });
    area.addEventListener("compositionend", () => { this.#isComposing = false; });
    area.addEventListener("mousedown", () => { this.#isPointing = true; });
    for (const kind of ["mouseup", "contextmenu", "dragend", "keydown"]) {
      addEventListener(kind, () => {
        if (!this.#isPointing) return;
        this.#isPointing = false;
        this.keepMargins(false);
        onMove();
      }, { capture: true });
    }
    sheet.addEventListener("mousedown", (event) => event.target === sheet && this.#pointBeyond(event, onMove));
  }

  /** @returns {Selection} */
  get selection() {
    const [start, end] = [this.#area.selectionStart + this.#held.start, this.#area.selectionEnd + this.#held.start];
    return this.#area.selectionDirection === "backward" ? { anchor: end, head: start } : { anchor: start, head: end };
  }

  /** @param {Selection} selection */
  select({ anchor, head }) {
    const within = (/** @type {number} */ offset) => Math.min(Math.max(offset, 0), this.text.length);
    const [start, end] = [within(Math.min(anchor, head)), within(Math.max(anchor, head))];
    if (!this.#hasMargins(start, end)) this.#hold(start, end);
    this.#area.setSelectionRange(start - this.#held.start, end - this.#held.start, head < anchor ? "backward" : "forward");
  }

  /**
   * @param {string} text which the backdrop has already
   * @param {Selection} selection
   */
  set(text, selection) {
    this.text = text;
    this.#held = { start: Infinity, end: Infinity };
    this.select(selection);
  }

  /** Takes in what has been typed. */
  read() {
    const { value } = this.#area;
    this.text = this.text.slice(0, this.#held.start) + value + this.text.slice(this.#held.end);
    this.#held.end = this.#held.start + value.length;
  }

  /** @param {number} start @param {number} end */
  #wanted(start, end) {
    const { length } = this.text;
    return length <= longText ? { start: 0, end: length }
      : linesRound(this.text, { start: Math.max(start - margin, 0), end: Math.min(end + margin, length + 1) });
  }

  /** @param {number} start @param {number} end */
  #hasMargins(start, end) {
    const [held, wanted] = [this.#held, this.#wanted(start, end)];
    return (held.start === 0 || start - held.start > margin / 2) && (held.end === this.text.length || held.end - end > margin / 2) &&
      held.end - held.start < wanted.end - wanted.start + longText;
  }

  /** @param {number} start @param {number} end */
  #hold(start, end) {
    this.#held = this.#wanted(start, end);
    this.#area.value = this.text.slice(this.#held.start, this.#held.end);
    this.#place();
  }

  /** @param {boolean} edgesAreEnds Only Select all, Ctrl+End and their like leap a margin, and they mean the whole text. */
  keepMargins(edgesAreEnds) {
    if (this.#isPointing || this.#isComposing) return;
    const [anchor, head] = Object.values(this.selection).map((offset) => {
      if (edgesAreEnds && offset === this.#held.start) return 0;
      return edgesAreEnds && offset === this.#held.end ? this.text.length : offset;
    });
    if (!this.#hasMargins(Math.min(anchor, head), Math.max(anchor, head))) this.select({ anchor, head });
  }

  #place() {
    const sheet = /** @type {HTMLElement} */ (this.#area.parentElement);
    const isPart = this.#held.end - this.#held.start < this.text.length;
    sheet.classList.toggle("in-part", isPart);
    this.#backdrop.isSearchable = isPart;
    const [first, last] = isPart ? [this.#held.start, this.#held.end].map((offset) => this.#backdrop.lineRectAt(offset)) : [];
    this.#area.style.top = isPart ? `${first.top - sheet.getBoundingClientRect().top}px` : "";
    this.#area.style.height = isPart ? `${last.bottom - first.top}px` : "";
  }

  /**
   * Selects with the mouse, from a point that the area does not cover.
   * @param {MouseEvent} event
   * @param {() => void} onMove
   */
  #pointBeyond(event, onMove) {
    event.preventDefault();
    const offsetOf = (/** @type {MouseEvent} */ at) => this.#backdrop.offsetAt(at.clientX + 4, at.clientY);
    const anchor = event.shiftKey ? this.selection.anchor : offsetOf(event);
    const extend = (/** @type {MouseEvent} */ at) => {
      this.select({ anchor, head: offsetOf(at) });
      onMove();
    };
    extend(event);
    this.#area.focus({ preventScroll: true });
    addEventListener("mousemove", extend);
    addEventListener("mouseup", () => removeEventListener("mousemove", extend), { once: true });
  }
}
