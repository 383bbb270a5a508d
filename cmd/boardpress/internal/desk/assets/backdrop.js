// What lies behind the text area: the same lines unseen, to carry tints and underlines, and to be measured.

import { kindsOfLines } from "./text.js";

/** @typedef {import("./text.js").Span & {kind: string}} Mark */
/** @typedef {{text: string, look: string, element: HTMLElement}} Line */

export class Backdrop {
  /** @type {Line[]} */
  #lines = [];
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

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
    for (const line of old.slice(head, old.length - tail)) line.element.remove();
    const fragment = new DocumentFragment();
    const fresh = texts.slice(head, texts.length - tail).map((text) => {
      const element = fragment.appendChild(document.createElement("div"));
      element.textContent = text;
      return { text: element.textContent, look: "", element };
    });
    this.#element.insertBefore(fragment, old[old.length - tail]?.element ?? null);
    this.#lines = old.slice(0, head).concat(fresh, old.slice(old.length - tail));
  }

  /**
   * Where the character at an offset is on the screen.
   * @param {number} offset
   */
  rectAt(offset) {
    let line = this.#lines[0];
    for (line of this.#lines) {
      if (offset <= line.text.length) break;
      offset -= line.text.length + 1;
    }
    offset = Math.min(offset, line.text.length - 1);
    const walker = document.createTreeWalker(line.element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node instanceof Text && offset >= 0; node = walker.nextNode()) {
      if (offset < node.length) {
        const range = new Range();
        range.setStart(node, offset);
        range.setEnd(node, offset + 1);
        return range.getBoundingClientRect();
      }
      offset -= node.length;
    }
    return line.element.getBoundingClientRect();
  }

  /**
   * The offset of the underlined words at a point of the screen.
   * @param {number} x
   * @param {number} y
   */
  underlinedAt(x, y) {
    const found = document.elementsFromPoint(x, y).find((element) => element.matches(".backdrop span"));
    if (!(found instanceof HTMLElement)) return undefined;
    let offset = Number(found.dataset.start);
    for (const line of this.#lines) {
      if (line.element === found.parentElement) break;
      offset += line.text.length + 1;
    }
    return offset;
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
    if (kinds.length === 0) return words;
    const span = document.createElement("span");
    span.className = kinds.map((kind) => "marked-" + kind).join(" ");
    span.dataset.start = String(start);
    span.textContent = words;
    return span;
  });
}
