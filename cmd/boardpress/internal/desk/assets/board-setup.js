// The dialog in which a position is set up, for a diagram, a problem or a game.

import { Cursor } from "./board-cursor.js";
import { Surface, symbolOn, unpack } from "./board-surface.js";
import { editor } from "./shell.js";
import { button, dialog, element, field, iconButton } from "./ui.js";

/**
 * @typedef {import("./board-surface.js").Shown} Shown
 * @typedef {import("./board-surface.js").Look} Look
 * @typedef {{act?: string, man?: number, from?: string, to?: string}} Change As in setup.go, like the two below.
 * @typedef {Shown & {fen: string, turn: number, defects: string[], mayCastle: boolean, castles: boolean}} Arrangement
 *
 * @typedef {object} Kit
 * @property {string} variant
 * @property {string[]} sides
 * @property {Shown} palette
 * @property {string[]} spots
 * @property {boolean} hands
 * @property {boolean} prisons
 * @property {string} fen
 * @property {string} changes
 * @property {string[]} inserts
 */

/** A board with its palette, and the controls for what the men do not show. */
class Arranger {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Cursor} */
  #cursor;
  #fen = "";
  /** Whether the FEN that was typed could not be read. */
  #isRefused = false;
  /** The palette's man that a click puts down, or else what it does. @type {number | "carry" | "remove"} */
  #tool = "carry";
  /** The spot of the man who is being moved. */
  #picked = "";
  /** @type {Map<number | "carry" | "remove", HTMLElement>} */
  #tools = new Map();

  /** @type {Surface} */
  #surface = new Surface("Board. The arrow keys choose a square, Enter puts the chosen man on it, and Delete empties it.", {
    pick: (spot) => this.#pick(spot),
    lift: (spot) => this.#surface.hasMan(spot),
    drop: (from, to) => this.#change({ act: "carry", from, to }),
  });
  #turn = element("select");
  #castles = element("input", { type: "checkbox" });
  #castling = element("label", {}, this.#castles, " May castle");
  #typed = element("input", { spellcheck: "false", autocomplete: "off" });
  #defects = element("div", { class: "defects", role: "status" });
  /** @type {HTMLButtonElement[]} */
  #reserves = [];

  /**
   * @param {Cursor} cursor
   * @param {Kit} kit
   * @param {Look} look
   */
  constructor(cursor, kit, look) {
    [this.#cursor, this.#fen, this.look] = [cursor, kit.fen, look];
    this.#turn.append(...kit.sides.map((side) => element("option", {}, `${side} to move`)));
    this.#turn.ariaLabel = "Side to move";
    this.#turn.addEventListener("change", () => this.#change({ act: "turn" }));
    this.#castles.addEventListener("change", () => this.#change({ act: "castling" }));
    this.#typed.addEventListener("input", () => this.#change({}, this.#typed.value));
    this.#surface.element.addEventListener("keydown", ({ key }) =>
      (key === "Delete" || key === "Backspace") && this.#change({ act: "carry", from: this.#surface.spot }));
    const keep = (/** @type {string} */ label, /** @type {string} */ act) =>
      button({ label, hint: "For the man who is chosen above", act: () => typeof this.#tool === "number" && this.#change({ act, man: this.#tool }) });
    if (kit.hands) this.#reserves.push(keep("Add to hand", "hold"));
    if (kit.prisons) this.#reserves.push(keep("Add to prison", "imprison"));

    this.board = element("div", { class: "board-frame" }, this.#surface.element);
    this.controls = [
      this.#palette(kit),
      element("div", { class: "actions" }, ...this.#reserves,
        button({ label: "Clear", act: () => this.#change({ act: "clear" }) }),
        button({ label: "Start position", act: () => this.#change({ act: "start" }) }),
        button({ label: "Flip", act: () => { this.look = { ...this.look, flip: !this.look.flip }; this.#change({}); } })),
      element("div", { class: "actions" }, this.#turn, this.#castling),
      field("FEN", this.#typed), this.#defects,
    ];
    this.#choose("carry");
    this.#change({});
  }

  /** Returns the position, once every change has been made. */
  async fen() {
    await this.#queue;
    if (this.#isRefused) throw new Error(this.#defects.textContent ?? "");
    return this.#fen;
  }

  /** @param {Kit} kit */
  #palette({ palette, spots }) {
    const { drawing, definitions } = unpack(palette.picture);
    const men = spots.map((spot, index) => {
      const made = iconButton("", { label: palette.men[spot], act: () => this.#choose(index) });
      made.replaceChildren(Board.svg("svg", { viewBox: "-0.5 -0.5 1 1", "aria-hidden": "true" },
        Board.svg("use", { href: "#" + drawing.symbols[symbolOn(drawing, spot)]?.id })));
      made.className = "man";
      this.#tools.set(index, made);
      return made;
    });
    const carry = iconButton("M5 3l10 7-4.5 1L8 15.5z", { label: "Move men", act: () => this.#choose("carry") });
    const remove = iconButton("M5 5l10 10M15 5L5 15", { label: "Remove men", act: () => this.#choose("remove") });
    this.#tools.set("carry", carry).set("remove", remove);
    return element("div", { class: "palette", role: "group", "aria-label": "Men" }, definitions,
      element("div", {}, carry, ...men.slice(0, men.length / 2)), element("div", {}, remove, ...men.slice(men.length / 2)));
  }

  /** @param {number | "carry" | "remove"} tool */
  #choose(tool) {
    this.#tool = tool;
    for (const [each, made] of this.#tools) made.ariaPressed = String(each === tool);
    for (const made of this.#reserves) made.disabled = typeof tool !== "number";
    this.#hold("");
  }

  /** @param {string} spot */
  #hold(spot) {
    this.#picked = spot;
    this.#surface.mark({ [spot]: "picked" });
  }

  /** @param {string} spot */
  #pick(spot) {
    if (this.#tool === "remove") this.#change({ act: "carry", from: spot });
    else if (this.#tool !== "carry") this.#change({ act: "put", man: this.#tool, to: spot });
    else if (this.#picked) this.#change({ act: "carry", from: this.#picked, to: spot });
    else if (this.#surface.hasMan(spot)) this.#hold(spot);
  }

  /**
   * @param {Change} change
   * @param {string} [typed] a FEN, in place of the position so far
   */
  #change(change, typed) {
    this.#hold("");
    this.#queue = this.#queue.then(async () => {
      /** @type {Arrangement} */
      const now = await this.#cursor.ask("arrange", { fen: typed ?? this.#fen, change, look: this.look });
      [this.#fen, this.#isRefused] = [now.fen, false];
      this.#surface.show(now);
      [this.#turn.selectedIndex, this.#castles.checked, this.#castling.hidden] = [now.turn, now.castles, !now.mayCastle];
      if (typed === undefined) this.#typed.value = now.fen;
      this.#defects.replaceChildren(...now.defects.map((words) => element("p", {}, words)));
    }).catch((error) => {
      this.#isRefused = true;
      this.#defects.replaceChildren(element("p", {}, error.message));
    });
  }
}

/** @param {Look} look */
export async function setUpPosition(look) {
  if (!editor.name) throw new Error("Open an article first.");
  const cursor = new Cursor();
  /** @type {Kit} */
  const kit = await cursor.ask("kit", {});
  const arranger = new Arranger(cursor, kit, look);

  const use = element("select");
  if (kit.changes) use.append(element("option", { value: "in-place" }, `The position of this ${kit.changes}`));
  use.append(...kit.inserts.map((kind) => element("option", { value: kind }, `A new ${kind}`)));
  const [caption, stipulation, composer] = [element("input"), element("input", { placeholder: "#2, h#3, Mate in two" }), element("input")];
  /** @type {Record<string, HTMLElement>} */
  const details = {
    diagram: field("Caption", caption),
    problem: element("div", { class: "pair" }, field("Stipulation", stipulation), field("Composer", composer)),
  };
  const showDetails = () => Object.entries(details).forEach(([kind, fields]) => { fields.hidden = kind !== use.value; });
  use.addEventListener("change", showDetails);
  showDetails();

  const write = async () => cursor.edit("place", {
    placing: { use: use.value, fen: await arranger.fen(), caption: caption.value, stipulation: stipulation.value, composer: composer.value },
    look: arranger.look,
  });
  await dialog({
    title: `Set up a position: ${kit.variant}`, wide: true,
    body: [element("div", { class: "setup" }, arranger.board,
      element("div", { class: "setup-controls" },
        element("div", {}, ...arranger.controls), element("div", {}, field("Make it", use), ...Object.values(details))))],
    actions: [{ label: "Write it in", primary: true, act: write }],
  });
}
