// What lies behind the text area: the same lines unseen, to carry tints and underlines, and to be measured.

import { element } from "../../preview/assets/dom.js";
import { kindsOfLines } from "./text.js";

/** @typedef {import("./text.js").Span & {kind: string}} Mark */
/** @typedef {{text: string, look: string, element: HTMLElement}} Line */

// Lines lie in groups, so that the browser lays out and paints only the one that has changed.
const linesInGroup = 100;

export class Backdrop {
  /** @type {Line[]} */
  #lines = [];
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {boolean} searchable whether the browser's Find looks here too */
  set isSearchable(searchable) { this.#root.inert = !searchable; }

  /**
   * Draws again only the lines that have changed.
   * @param {string} text
   * @param {Mark[]} marks in order of their starts
   * @param {boolean} isMarkdown
   */
  draw(text, marks, isMarkdown) {
    const texts = text.split("\n");
    this.#replaceChanged(texts);
    const kinds = isMarkdown ? kindsOfLines(texts) : [];
    /** @type {Mark[]} */
    let open = [];
    let next = 0;
    let start = 0;
    this.#lines.forEach((line, i) => {
      const end = start + line.text.length;
      if (open.length > 0) open = open.filter((mark) => mark.end > start);
      while (next < marks.length && marks[next].start <= end) open.push(marks[next++]);
      const own = open.map((mark) => ({ start: mark.start - start, end: mark.end - start, kind: mark.kind }));
      const look = (kinds[i] ?? "") + (own.length > 0 ? JSON.stringify(own) : "");
      if (look !== line.look) {
        line.look = look;
        line.element.className = kinds[i] ?? "";
        line.element.replaceChildren(...underlined(line.text, own));
      }
      start = end + 1;
    });
  }

  /** @param {string[]} texts */
  #replaceChanged(texts) {
    const old = this.#lines;
    const shortest = Math.min(old.length, texts.length);
    let head = 0;
    while (head < shortest && old[head].text === texts[head]) head++;
    let tail = 0;
    while (tail < shortest - head && old[old.length - 1 - tail].text === texts[texts.length - 1 - tail]) tail++;
    const fresh = texts.slice(head, texts.length - tail).map((text) => ({ text, look: "", element: element("div", {}, text) }));
    this.#lines = old.slice(0, head).concat(fresh, old.slice(old.length - tail));
    if (old.length > 0 && fresh.length < linesInGroup) {
      const elements = fresh.map((line) => line.element);
      if (head > 0) old[head - 1].element.after(...elements);
      else old[0].element.before(...elements);
      for (const line of old.slice(head, old.length - tail)) line.element.remove();
      return;
    }
    this.#root.replaceChildren();
    for (let i = 0; i < this.#lines.length; i += linesInGroup) {
      this.#root.append(element("div", {}, ...this.#lines.slice(i, i + linesInGroup).map((line) => line.element)));
    }
  }

  /** @param {number} offset */
  #lineAt(offset) {
    let line = this.#lines[0];
    for (line of this.#lines) {
      if (offset <= line.text.length) break;
      offset -= line.text.length + 1;
    }
    return { line, offset };
  }

  /** @param {number} offset */
  lineRectAt(offset) { return this.#lineAt(offset).line.element.getBoundingClientRect(); }

  /**
   * Where the character at an offset is on the screen.
   * @param {number} offsetInText
   */
  rectAt(offsetInText) {
    const found = this.#lineAt(offsetInText);
    const { line } = found;
    let { offset } = found;
    const walker = document.createTreeWalker(line.element, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let node = walker.nextNode(); node instanceof Text && node.length > 0 && offset >= 0; node = walker.nextNode()) {
      range.setStart(node, Math.min(offset, node.length));
      range.setEnd(node, Math.min(offset + 1, node.length));
      offset -= node.length;
    }
    const { left, top, height } = line.element.getBoundingClientRect();
    return [...range.getClientRects()].at(-1) ?? new DOMRect(left, top, 0, height);
  }

  /**
   * The offset of the character at a point of the screen, or of the end of the line there.
   * @param {number} x
   * @param {number} y
   */
  offsetAt(x, y) {
    const halfLine = parseFloat(getComputedStyle(this.#root).lineHeight) / 2;
    let [low, high] = [0, this.#lines.reduce((length, line) => length + line.text.length + 1, -1)];
    while (low < high) {
      const middle = (low + high) >> 1;
      const { top, bottom, right, width } = this.rectAt(middle);
      const below = y - (top + bottom) / 2;
      if (below > halfLine || below >= -halfLine && right <= x && width > 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/**
 * @param {string} text of one line
 * @param {Mark[]} marks which may overlap, and reach beyond it
 * @returns {(Node | string)[]}
 */
function underlined(text, marks) {
  const within = marks.flatMap((mark) => [mark.start, mark.end]).filter((cut) => cut > 0 && cut < text.length);
  const cuts = [...new Set([0, ...within])].sort((a, b) => a - b);
  return cuts.map((start, i) => {
    const words = text.slice(start, cuts[i + 1]);
    const kinds = marks.filter((mark) => mark.start <= start && start < mark.end).map((mark) => mark.kind);
    return kinds.length > 0 ? element("span", { class: kinds.map((kind) => "marked-" + kind).join(" ") }, words) : words;
  });
}
