// A page's moves as a tree, and the ways through it. None leads into a folded solution.
"use strict";
/* exported Lines */

/**
 * @typedef {{start: number, title: string, views: string[], view: number, flipped: boolean}} Game
 *
 * @typedef {object} PageData The fields are explained in data.go.
 * @property {Record<string, string>} words
 * @property {DrawingsData} drawings
 * @property {Game[]} games
 * @property {number[]} diagrams
 * @property {number[]} parents
 * @property {string[]} labels
 * @property {number[]} men
 * @property {number[]} ranks
 * @property {number[]} first
 */

/** A start, or the moment after a move. */
class Moment {
  /** @type {Moment | undefined} */
  parent;
  /** @type {Moment[]} The way on comes first. */
  children = [];
  /** @type {HTMLElement[]} Where the page prints the move. */
  mentions = [];
  address = "";

  /**
   * @param {PageData} data
   * @param {number} index
   * @param {Game} game
   */
  constructor(data, index, game) {
    this.game = game;
    this.label = data.labels[index];
    this.man = data.drawings.texts[data.men[index]];
    this.rank = data.ranks[index];
    this.firstDrawing = data.first[index];
  }

  get unfolded() {
    return this.mentions.filter((mention) => !mention.closest("details:not([open])"));
  }

  get isFolded() {
    return this.mentions.length > 0 && this.unfolded.length === 0;
  }

  /** @returns {Moment[]} */
  get continuations() {
    return this.children.flatMap((child) => (child.isFolded ? child.continuations : [child]));
  }

  /** @returns {Moment | undefined} */
  get previous() {
    return this.parent?.isFolded ? this.parent.previous : this.parent;
  }

  /** @returns {Moment[]} This move among those that could be played instead. */
  get choices() {
    return this.previous?.continuations ?? [this];
  }

  /** @returns {Moment | undefined} The move for which the side line that holds this one stands. */
  get exit() {
    /** @type {Moment | undefined} */
    let at = this;
    while (at && at.choices[0] === at) at = at.previous;
    return at?.choices[0];
  }

  /** @returns {Moment} */
  get end() {
    /** @type {Moment} */
    let at = this;
    while (at.continuations.length > 0) at = at.continuations[0];
    return at;
  }
}

class Lines {
  /** @type {Map<Element, Moment>} Of every mention and diagram. */
  #shown = new Map();
  /** @type {Map<string, Moment>} */
  #addresses = new Map();
  #moments;

  /** @param {PageData} data */
  constructor(data) {
    const games = new Map(data.games.map((game) => [game.start, game]));
    /** @param {number} index */
    const gameOf = (index) => {
      let at = index;
      while (!games.has(at)) at = data.parents[at];
      const game = /** @type {Game} */ (games.get(at));
      games.set(index, game);
      return game;
    };
    const moments = data.parents.map((_, index) => new Moment(data, index, gameOf(index)));
    moments.forEach((moment, index) => {
      moment.parent = moments[data.parents[index]];
      moment.parent?.children.push(moment);
      this.#giveAddress(moment);
    });
    for (const moment of moments) moment.children.sort((a, b) => a.rank - b.rank);
    this.#moments = moments;

    this.mentions = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-move]"))];
    for (const mention of this.mentions) {
      const moment = moments[Number(mention.dataset.move)];
      moment.mentions.push(mention);
      this.#shown.set(mention, moment);
    }
    this.diagrams = [...document.querySelectorAll("[data-diagram]")];
    for (const diagram of this.diagrams) {
      const moment = moments[data.diagrams[Number(diagram.getAttribute("data-diagram"))]];
      if (moment) this.#shown.set(diagram, moment);
    }
  }

  /**
   * An address is made of the move, not of its index, so that it outlives a correction.
   * @param {Moment} moment
   */
  #giveAddress(moment) {
    const move = moment.label.replace(/[^\p{L}\p{N}.@=-]/gu, "") || "start";
    const name = /^\d/.test(move) ? move : `move-${move}`;
    moment.address = name;
    for (let count = 2; this.#addresses.has(moment.address); count++) moment.address = `${name}-${count}`;
    this.#addresses.set(moment.address, moment);
  }

  /** @param {string} address */
  at(address) {
    return this.#addresses.get(address);
  }

  /** @param {Element} element A mention or a diagram. */
  shownBy(element) {
    return this.#shown.get(element);
  }

  /** @param {Game} game */
  startOf(game) {
    return this.#moments[game.start];
  }

  /**
   * The move after a moment. A sentence that repeats a move to go another way is followed.
   * @param {Moment} moment
   * @param {Element} [place] Where the reader is.
   * @returns {Moment | undefined}
   */
  after(moment, place) {
    const { continuations } = moment;
    const repeat = moment.mentions.slice(1).find((mention) => mention === place);
    const next = repeat && this.mentions[this.mentions.indexOf(repeat) + 1];
    if (!next || Lines.#passage(next) !== Lines.#passage(repeat)) return continuations[0];
    return continuations.find((child) => child === this.shownBy(next)) ?? continuations[0];
  }

  /**
   * Where to point at a move: in the passage being read, or else in a score, or else nearest.
   * @param {Moment} moment
   * @param {Element} [place]
   * @returns {HTMLElement | undefined}
   */
  mentionOf(moment, place) {
    const here = this.mentions.findIndex((mention) => mention === place);
    const many = this.mentions.length;
    /** @param {HTMLElement} mention */
    const cost = (mention) => Math.abs(this.mentions.indexOf(mention) - here) +
      (mention.closest(".score") ? 0 : many) + (place && Lines.#passage(mention) === Lines.#passage(place) ? 0 : 2 * many);
    return moment.unfolded.sort((a, b) => cost(a) - cost(b))[0];
  }

  /** @param {Element} element */
  static #passage(element) {
    return element.closest("p, li, table, figure");
  }
}
