// The text editor: a plain text area, over a backdrop that carries the underlines.

import { Backdrop } from "./backdrop.js";
import { Field } from "./field.js";
import { History } from "./history.js";
import { Signal } from "./signal.js";
import { changeBetween, kindsOfLines, offsetsIn, placeAt, shifted } from "./text.js";

/** @typedef {import("./text.js").Span} Span */
/** @typedef {import("./text.js").Change} Change */
/** @typedef {import("./text.js").LineAndColumn} LineAndColumn */
/** @typedef {import("./backdrop.js").Mark} Mark */

const storageKey = `boardpress undo ${location.pathname}`;

export class Editor {
  /** The file that is open, or "" if no text is. */
  name = "";
  /** Sent when the text has changed, by any means but opening a file. @type {Signal<Change>} */
  changed = new Signal();
  /** Sent when the cursor has moved, or the text round it has changed. */
  moved = new Signal();

  #history = new History();
  /** @type {Mark[]} */
  #marks = [];
  #lastSelection = "";
  #field;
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
    this.#field = new Field(area, this.backdrop, () => this.#noticeMove());
    this.mark([]);
    this.#surviveReloads();
    this.#keepCursorInSight();
    area.addEventListener("input", (event) => this.#takeInput(event));
    area.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this.travel(event.inputType === "historyUndo" ? "undo" : "redo");
    });
    // It scrolls by itself when its text outgrows the backdrop, which then catches up.
    area.addEventListener("scroll", () => { area.scrollTop = 0; });
    area.addEventListener("keydown", (event) => /^Page(Up|Down)$/.test(event.key) && !event.ctrlKey && this.#turnPage(event));
    area.addEventListener("keyup", ({ key }) => /^(Home|End|Arrow)/.test(key) && this.reveal(this.#field.selection.head));
  }

  get text() { return this.#field.text; }
  get isMarkdown() { return /\.(md|markdown)$/i.test(this.name); }
  get canUndo() { return this.#history.canUndo; }
  get canRedo() { return this.#history.canRedo; }
  /** @returns {Span} */
  get selection() {
    const { anchor, head } = this.#field.selection;
    return { start: Math.min(anchor, head), end: Math.max(anchor, head) };
  }

  /** The cursor's place, as the server counts. */
  get place() { return { file: this.name, ...placeAt(this.text, this.selection.start) }; }

  /** @param {LineAndColumn} place */
  offsetOf(place) { return offsetsIn(this.text)(place); }

  /**
   * Shows a file, as it was left if it has been open before.
   * @param {string} name
   * @param {string} text
   */
  load(name, text) {
    this.#leave();
    const left = this.#left.get(name);
    this.name = name;
    this.#history = left?.text === text ? left.history : new History();
    this.#marks = [];
    this.#draw(text);
    const body = this.isMarkdown ? /^---\n[^]*?\n---\n+/.exec(text)?.[0].length ?? 0 : 0; // a key at the very start would spoil the front matter
    this.#field.set(text, { anchor: left?.selection.start ?? body, head: left?.selection.end ?? body });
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
    this.#history.record(change, this.text.slice(change.start, change.end), false);
    const end = change.start + change.text.length;
    this.#apply(change, select ?? { start: end, end });
    this.reveal(this.selection.end);
  }

  /**
   * Takes a text from elsewhere, as a step that can be undone, and leaves the cursor by its words.
   * @param {string} text
   */
  adopt(text) {
    if (text === this.text) return;
    const change = changeBetween(this.text, text);
    const { start, end } = this.selection;
    this.#history.record(change, this.text.slice(change.start, change.end), false);
    this.#apply(change, { start: shifted(start, change), end: shifted(end, change) });
  }

  /**
   * Puts lines, between empty ones, after the paragraph or block that the cursor is in.
   * @param {string} block
   * @param {string} [words] of the block, to select
   */
  insertBlock(block, words = "") {
    const lines = this.text.split("\n");
    const kinds = this.isMarkdown ? kindsOfLines(lines) : [];
    const isInBlock = (/** @type {number} */ i) => kinds.slice(0, i + 1).filter((kind) => kind === "fence").length % 2 === 1;
    let last = placeAt(this.text, this.selection.end).line - 1;
    if (isInBlock(last)) {
      last = kinds.indexOf("fence", last + 1);
    } else if (kinds[last] === "front") {
      last = kinds.lastIndexOf("front");
    } else if (!kinds[last]) {
      while (lines[last].trim() && lines[last + 1]?.trim() && !kinds[last + 1]) last++;
    }
    const at = last < 0 ? this.text.length : this.offsetOf({ line: last + 1, column: Infinity });
    const endsBefore = at === 0 ? 2 : (/\n*$/.exec(this.text.slice(Math.max(at - 2, 0), at))?.[0].length ?? 0);
    const rest = this.text.slice(at, at + 2);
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
    this.#field.select({ anchor: start, head: end });
    this.reveal(start);
    this.#noticeMove();
  }

  focus() { this.area.focus({ preventScroll: true }); }

  /**
   * Scrolls to an offset if it is out of sight.
   * @param {number} offset
   * @param {number} [room] the share of the view to show beyond it
   */
  reveal(offset, room = 0.35) {
    const at = this.backdrop.rectAt(offset);
    const view = this.scroller.getBoundingClientRect();
    if (at.top < view.top - 1) this.scroller.scrollTop += at.top - view.top - view.height * room;
    else if (at.bottom > view.bottom + 1) this.scroller.scrollTop += at.bottom - view.bottom + view.height * room;
  }

  /**
   * Underlines spans. They move with their words, and are changed in place as they do.
   * @param {Mark[]} marks
   */
  mark(marks) {
    this.#marks = [...marks].sort((a, b) => a.start - b.start);
    this.#draw(this.text);
  }

  #leave() {
    this.#left.set(this.name, { text: this.text, history: this.#history, selection: this.selection, top: this.scroller.scrollTop });
  }

  #surviveReloads() {
    try {
      for (const [name, left] of JSON.parse(sessionStorage.getItem(storageKey) ?? "[]")) {
        this.#left.set(name, { ...left, history: History.from(left.history) });
      }
      addEventListener("pagehide", () => {
        this.#leave();
        sessionStorage.setItem(storageKey, JSON.stringify([...this.#left].filter(([, { history }]) => history.canUndo || history.canRedo)));
      });
    } catch {
      // The browser keeps nothing for this page, so undoing starts afresh.
    }
  }

  /** A notice or the list of faults may take the room where it was. */
  #keepCursorInSight() {
    let height = 0;
    new ResizeObserver(() => {
      const view = this.scroller.getBoundingClientRect();
      const cursor = this.backdrop.rectAt(this.selection.end);
      if (cursor.top >= view.top && cursor.bottom <= view.top + height) this.reveal(this.selection.end);
      height = view.height;
    }).observe(this.scroller);
  }

  /** @param {string} text */
  #draw(text) { this.backdrop.draw(text, this.#marks, this.isMarkdown); }

  /**
   * The text area has no pages of its own, being as tall as its text.
   * @param {KeyboardEvent} event
   */
  #turnPage(event) {
    event.preventDefault();
    const { anchor, head } = this.#field.selection;
    const step = this.scroller.clientHeight * (event.key === "PageUp" ? -0.85 : 0.85);
    const { left, top, height } = this.backdrop.rectAt(head);
    const to = this.backdrop.offsetAt(left + 1, top + height / 2 + step);
    this.#field.select({ anchor: event.shiftKey ? anchor : to, head: to });
    this.scroller.scrollTop += step;
    this.reveal(to);
  }

  /** @param {Event} event */
  #takeInput(event) {
    const old = this.text;
    this.#field.read();
    if (this.text === old) return;
    const change = changeBetween(old, this.text, this.selection.end);
    const typed = event instanceof InputEvent && /^(insert(Composition)?Text|insertLineBreak|deleteContent)/.test(event.inputType);
    this.#history.record(change, old.slice(change.start, change.end), typed);
    this.#shiftMarks(change);
    this.#draw(this.text);
    this.#field.keepMargins(false);
    this.reveal(this.selection.end, 0);
    this.#announce(change);
  }

  /**
   * @param {Change} change
   * @param {Span} select
   */
  #apply(change, select) {
    const top = this.scroller.scrollTop;
    const text = this.text.slice(0, change.start) + change.text + this.text.slice(change.end);
    this.#shiftMarks(change);
    this.#draw(text);
    this.#field.set(text, { anchor: select.start, head: select.end });
    this.scroller.scrollTop = top;
    this.#announce(change);
  }

  /** @param {Change} change */
  #shiftMarks(change) {
    for (const mark of this.#marks) {
      mark.start = shifted(mark.start + 1, change) - 1;
      mark.end = shifted(mark.end, change);
    }
  }

  /** @param {Change} change */
  #announce(change) {
    this.changed.send(change);
    this.#noticeMove(true);
  }

  #noticeMove(certainly = false) {
    const selection = JSON.stringify(this.selection);
    if (!certainly && selection === this.#lastSelection) return;
    this.#lastSelection = selection;
    this.moved.send();
  }
}
