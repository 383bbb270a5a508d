// A board that shows drawings made by boardpress. It knows no rules, and nothing of the page round it.
"use strict";
/* exported Drawings, Board */

/**
 * @typedef {object} DrawingsData The encoding is explained in drawings.go.
 * @property {string} prefix
 * @property {string[]} texts
 * @property {number[][]} boxes
 * @property {number[]} bases
 * @property {number[][]} edits
 *
 * @typedef {{x: number, y: number, width: number, height: number}} Box In squares, from the board's corner.
 *
 * @typedef {object} Drawing
 * @property {Box} extent
 * @property {{id: string, box: Box}[]} symbols In the order of painting. The page must define them.
 * @property {Map<string, Box>} spots Squares ("e4", "e4B") and men held ("hand white N", "prison black Q").
 * @property {string} description
 */

class Drawings {
  static #kinds = { copied: 0, extent: 1, symbol: 2, spot: 3, word: 4, count: 5 };

  #data;
  /** @type {number[][][]} */
  #items = [];

  /** @param {DrawingsData} data */
  constructor(data) {
    this.#data = data;
  }

  /**
   * @param {number} index
   * @returns {Drawing}
   */
  get(index) {
    const { prefix, texts, boxes } = this.#data;
    const kinds = Drawings.#kinds;
    const items = this.#itemsOf(index);
    /** @param {number} wanted */
    const all = (wanted) => items.filter(([kind]) => kind === wanted).map(([, what, where]) => {
      const [x, y, width, height] = boxes[where].map((thousandths) => thousandths / 1000);
      return { what, box: { x, y, width, height } };
    });
    return {
      extent: all(kinds.extent)[0].box,
      symbols: all(kinds.symbol).map(({ what, box }) => ({ id: prefix + what, box })),
      spots: new Map(all(kinds.spot).map(({ what, box }) => [texts[what], box])),
      description: all(kinds.word).map(({ what }) => texts[what]).join(" "),
    };
  }

  /** @param {number} index */
  #itemsOf(index) {
    const { bases } = this.#data;
    const missing = [];
    for (let at = index; !this.#items[at]; at -= bases[at]) {
      missing.push(at);
      if (bases[at] === 0) break;
    }
    for (const at of missing.reverse()) this.#items[at] = this.#edited(this.#items[at - bases[at]], at);
    return this.#items[index];
  }

  /**
   * @param {number[][]} base
   * @param {number} index
   */
  #edited(base, index) {
    const { copied, count } = Drawings.#kinds;
    const numbers = this.#data.edits[index];
    const items = [];
    let reached = 0;
    for (let i = 0; i < numbers.length; i += 2) {
      const [kind, what, where] = [numbers[i] % count, Math.floor(numbers[i] / count), numbers[i + 1]];
      if (kind === copied) {
        reached += where + what;
        items.push(...base.slice(reached - what, reached));
      } else {
        items.push([kind, what, where]);
      }
    }
    return items;
  }
}

class Board {
  #ground = Board.svg("rect", { class: "board-ground", rx: 0.1 });
  #symbols = Board.svg("g");
  #marks = Board.svg("g");
  /** @type {Map<string, Box>} */
  #spots = new Map();

  element = Board.svg("svg", { role: "img", lang: "en" }, this.#ground, this.#symbols, this.#marks);

  /**
   * Shows a drawing, without marks.
   * @param {Drawing} drawing
   */
  show({ extent, symbols, spots, description }) {
    const margin = 0.16;
    const paper = {
      x: extent.x - margin, y: extent.y - margin, width: extent.width + 2 * margin, height: extent.height + 2 * margin,
    };
    Board.#set(this.#ground, paper);
    Board.#set(this.element, { viewBox: Object.values(paper).join(" "), "aria-label": description });
    this.#symbols.replaceChildren(...symbols.map(({ id, box }) =>
      Board.svg("use", { href: `#${id}`, transform: `translate(${box.x} ${box.y}) scale(${box.width})` })));
    this.#spots = spots;
    this.mark({});
  }

  /**
   * Names the square, or the man in a hand or a prison, at a point of the window.
   * @param {{clientX: number, clientY: number}} point A pointer's event will do.
   */
  spotAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    for (const [name, box] of this.#spots) {
      if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height) return name;
    }
    return undefined;
  }

  /**
   * Replaces the marks: each is a rectangle over a spot, for a style sheet to colour.
   * @param {Record<string, string>} classes By the spot's name.
   */
  mark(classes) {
    this.#marks.replaceChildren(...Object.entries(classes).flatMap(([name, className]) => {
      const box = this.#spots.get(name);
      return box ? [Board.svg("rect", { ...box, class: className })] : [];
    }));
  }

  /**
   * @template {keyof SVGElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string | number>} attributes
   * @param {...Element} children
   */
  static svg(tag, attributes = {}, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Board.#set(element, attributes);
    element.append(...children);
    return element;
  }

  /**
   * @param {Element} element
   * @param {Record<string, string | number>} attributes
   */
  static #set(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  }
}
