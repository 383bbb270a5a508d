// The text editor: a plain text area, over a backdrop that carries the underlines.

import { Backdrop } from "./backdrop.js";
import { History } from "./history.js";
import { Signal } from "./signal.js";
import { changeBetween, kindsOfLines, offsetsIn, placeAt, shifted } from "./text.js";

/** @typedef {import("./text.js").Span} Span */
/** @typedef {import("./text.js").Change} Change */
/** @typedef {import("./text.js").LineAndColumn} LineAndColumn */
/** @typedef {import("./backdrop.js").Mark} Mark */

const longText = 50_000;
const shortChange = 200;

export class Editor {
  /** The file that is open, or "" if no text is. */
  name = "";
  /** Sent when the text has changed, by any means but opening a file. @type {Signal<Change>} */
  changed = new Signal();
  /** Sent when the cursor has moved, or the text round it has changed. */
  moved = new Signal();

  #text = "";
  #history = new History();
  /** @type {Mark[]} */
  #marks = [];
  #lastSelection = "";
  #isApplying = false;
  /** How each file was left. @type {Map<string, {text: string, history: History, selection: Span, top: number}>} */
  #left = new Map();

  /**
   * @param {HTMLElement} scroller
   * @param {HTMLTextAreaElement} area
   * @param {HTMLElement} backdrop
   */
  constructor(scroller, area, backdrop) {
    this.scroller = scroller;
    this.area = area;
    this.backdrop = new Backdrop(backdrop);
    area.addEventListener("input", (event) => this.#takeInput(event));
    area.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this.travel(event.inputType === "historyUndo" ? "undo" : "redo");
    });
    // It scrolls by itself when its text outgrows the backdrop, which then catches up.
    area.addEventListener("scroll", () => {
      if (area.scrollTop === 0) return;
      area.scrollTop = 0;
      this.reveal(area.selectionEnd);
    });
    area.addEventListener("keydown", (event) => /^Page(Up|Down)$/.test(event.key) && !event.ctrlKey && this.#turnPage(event));
    for (const kind of ["selectionchange", "keyup", "pointerup"]) area.addEventListener(kind, () => this.#noticeMove());
  }

  get text() { return this.#text; }
  get isMarkdown() { return /\.(md|markdown)$/i.test(this.name); }
  get canUndo() { return this.#history.canUndo; }
  get canRedo() { return this.#history.canRedo; }
  /** @returns {Span} */
  get selection() { return { start: this.area.selectionStart, end: this.area.selectionEnd }; }
  /** The cursor's place, as the server counts. */
  get place() { return { file: this.name, ...placeAt(this.#text, this.area.selectionStart) }; }

  /** @param {LineAndColumn} place */
  offsetOf(place) { return offsetsIn(this.#text)(place); }

  /**
   * Shows a file, as it was left if it has been open before.
   * @param {string} name
   * @param {string} text
   */
  load(name, text) {
    this.#left.set(this.name, { text: this.#text, history: this.#history, selection: this.selection, top: this.scroller.scrollTop });
    const left = this.#left.get(name);
    this.name = name;
    this.area.value = text;
    this.#text = this.area.value;
    this.#history = left?.text === text ? left.history : new History();
    this.mark([]);
    this.area.setSelectionRange(left?.selection.start ?? 0, left?.selection.end ?? 0);
    this.scroller.scrollTop = left?.top ?? 0;
    this.#noticeMove(true);
  }

  /**
   * Replaces a span as one step that can be undone. The cursor goes to its end, and the focus stays where it is.
   * @param {Change} change
   * @param {Span} [select] what to select instead, in the new text
   */
  replace(change, select) {
    if (!this.name) return;
    change = { ...change, text: change.text.replace(/\r\n?/g, "\n") };
    this.#history.record(change, this.#text.slice(change.start, change.end), false);
    const end = change.start + change.text.length;
    this.#apply(change, select ?? { start: end, end });
    this.reveal(this.area.selectionEnd);
  }

  /**
   * Takes a text from elsewhere, as a step that can be undone, and leaves the cursor by its words.
   * @param {string} text
   */
  adopt(text) {
    if (text === this.#text) return;
    const change = changeBetween(this.#text, text);
    const { start, end } = this.selection;
    this.#history.record(change, this.#text.slice(change.start, change.end), false);
    this.#apply(change, { start: shifted(start, change), end: shifted(end, change) });
  }

  /**
   * Puts lines, between empty ones, after the paragraph or block that the cursor is in.
   * @param {string} block
   * @param {string} [words] of the block, to select
   */
  insertBlock(block, words = "") {
    const lines = this.#text.split("\n");
    const kinds = this.isMarkdown ? kindsOfLines(lines) : [];
    const isInBlock = (/** @type {number} */ i) => kinds.slice(0, i + 1).filter((kind) => kind === "fence").length % 2 === 1;
    let last = placeAt(this.#text, this.area.selectionEnd).line - 1;
    if (isInBlock(last)) {
      last = kinds.indexOf("fence", last + 1);
    } else if (kinds[last] === "front") {
      last = kinds.lastIndexOf("front");
    } else if (!kinds[last]) {
      while (lines[last].trim() && lines[last + 1]?.trim() && !kinds[last + 1]) last++;
    }
    const at = last < 0 ? this.#text.length : this.offsetOf({ line: last + 1, column: Infinity });
    const endsBefore = at === 0 ? 2 : (/\n*$/.exec(this.#text.slice(Math.max(at - 2, 0), at))?.[0].length ?? 0);
    const rest = this.#text.slice(at, at + 2);
    const lead = "\n".repeat(2 - endsBefore);
    const trail = rest === "\n" || rest === "\n\n" ? "" : "\n";
    block = block.trim();
    const start = at + lead.length + (words ? block.indexOf(words) : block.length);
    this.replace({ start: at, end: at, text: lead + block + trail }, { start, end: start + words.length });
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const change = this.#history[way]();
    if (!change) return;
    const end = change.start + change.text.length;
    this.#apply(change, { start: end, end });
    this.reveal(end);
  }

  /**
   * Selects a span, and scrolls to it if it is out of sight. The focus stays where it is.
   * @param {number} start
   * @param {number} [end]
   */
  select(start, end = start) {
    this.area.setSelectionRange(start, end);
    this.reveal(start);
    this.#noticeMove();
  }

  focus() { this.area.focus({ preventScroll: true }); }

  /** @param {number} offset */
  reveal(offset) {
    const at = this.backdrop.rectAt(offset);
    const view = this.scroller.getBoundingClientRect();
    if (at.top < view.top || at.bottom > view.bottom) this.scroller.scrollTop += at.top - view.top - view.height / 3;
  }

  /**
   * Underlines spans. They move with their words, and are changed in place as they do.
   * @param {Mark[]} marks
   */
  mark(marks) {
    this.#marks = [...marks].sort((a, b) => a.start - b.start);
    this.backdrop.draw(this.#text, this.#marks, this.isMarkdown);
  }

  /**
   * The text area has no pages of its own, being as tall as its text.
   * @param {KeyboardEvent} event
   */
  #turnPage(event) {
    event.preventDefault();
    const { start, end } = this.selection;
    const [anchor, head] = this.area.selectionDirection === "backward" ? [end, start] : [start, end];
    const step = this.scroller.clientHeight * (event.key === "PageUp" ? -0.85 : 0.85);
    const { left, top, height } = this.backdrop.rectAt(head);
    const to = this.backdrop.offsetAt(left + 1, top + height / 2 + step);
    const from = event.shiftKey ? anchor : to;
    this.area.setSelectionRange(Math.min(from, to), Math.max(from, to), to < from ? "backward" : "forward");
    this.scroller.scrollTop += step;
    this.reveal(to);
  }

  /** @param {Event} event */
  #takeInput(event) {
    const text = this.area.value;
    if (this.#isApplying || text === this.#text) return;
    const change = changeBetween(this.#text, text, this.area.selectionEnd);
    const typed = event instanceof InputEvent && /^(insert(Composition)?Text|insertLineBreak|deleteContent)/.test(event.inputType);
    this.#history.record(change, this.#text.slice(change.start, change.end), typed);
    this.#follow(change, text);
  }

  /**
   * @param {Change} change
   * @param {Span} select
   */
  #apply(change, select) {
    const top = this.scroller.scrollTop;
    const text = this.#text.slice(0, change.start) + change.text + this.#text.slice(change.end);
    this.#isApplying = true;
    // Setting the value lays a long text out afresh, which typing into it does not.
    if (text.length > longText && change.text.length < shortChange && document.activeElement === this.area) {
      this.area.setSelectionRange(change.start, change.end);
      document.execCommand("insertText", false, change.text);
    }
    if (this.area.value !== text) this.area.value = text;
    this.#isApplying = false;
    this.area.setSelectionRange(select.start, select.end);
    this.#follow(change, this.area.value);
    this.scroller.scrollTop = top;
  }

  /**
   * @param {Change} change
   * @param {string} text
   */
  #follow(change, text) {
    this.#text = text;
    for (const mark of this.#marks) {
      mark.start = shifted(mark.start + 1, change) - 1;
      mark.end = shifted(mark.end, change);
    }
    this.changed.send(change);
    this.mark(this.#marks);
    this.#noticeMove(true);
  }

  #noticeMove(certainly = false) {
    const selection = `${this.area.selectionStart} ${this.area.selectionEnd}`;
    if (!certainly && selection === this.#lastSelection) return;
    this.#lastSelection = selection;
    this.moved.send();
  }
}
