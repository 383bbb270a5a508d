// The board that follows the cursor, and on which moves are played into the text.

import { isRefusal } from "./api.js";
import { Cursor } from "./board-cursor.js";
import { setUpPosition } from "./board-setup.js";
import { loadBoardScript, Surface } from "./board-surface.js";
import { editor, insertions, live, places, session } from "./shell.js";
import { oneAtATime } from "./signal.js";
import { attempt, button, element, iconButton } from "./ui.js";

/**
 * @typedef {object} View As in view.go.
 * @property {import("./board-surface.js").Shown | null} shown
 * @property {string} title
 * @property {string} words
 * @property {string} fen
 * @property {{text: string, ways: string[][]}[]} moves
 * @property {string[]} sides
 * @property {number} previous
 * @property {number} next
 */

/** @param {string} words @returns {View} */
const noPosition = (words) => ({ shown: null, title: "", words, fen: "", moves: [], sides: [], previous: -1, next: -1 });

class Panel {
  /** @type {import("./board-surface.js").Look} */
  look = { flip: false, view: 0 };

  #view = noPosition("");
  /** Where the view is of. @type {Cursor | undefined} */
  #cursor;
  /** The spots of the move that is being made. @type {string[]} */
  #picked = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Whether the panel was last used with a mouse, so that the keys are free for the text. */
  #isMouseInUse = false;

  #surface = new Surface("Board. The arrow keys choose a square, and Enter takes or places a man. Page Up and Page Down step through the moves.", {
    pick: (spot) => this.#inTurn(() => this.#pick(spot)),
    lift: (spot) => this.#lift(spot),
    drop: (from, to) => this.#inTurn(() => this.#drop(from, to)),
  });
  #title = element("strong");
  #words = element("span");
  #chooser = element("div", { class: "chooser", role: "group", "aria-label": "Which move?" });
  #previous = iconButton("M12 4l-6 6 6 6", { label: "Previous move", act: () => this.#step("previous") });
  #next = iconButton("M8 4l6 6-6 6", { label: "Next move", act: () => this.#step("next") });
  #diagram = button({ label: "Diagram", hint: "Insert a diagram of this position", act: () => this.insertDiagram() });
  #pass = button({ label: "Pass", act: () => this.#inTurn(() => this.#play(this.#passIndex())) });
  #views = element("select", { "aria-label": "Whose view" });

  constructor() {
    const flip = iconButton("M7 16V4M4 7l3-3 3 3M13 4v12M10 13l3 3 3-3", { label: "Flip the board", act: () => this.#see({ flip: !this.look.flip }) });
    this.#views.addEventListener("change", () => this.#see({ view: this.#views.selectedIndex }));
    this.#surface.element.addEventListener("keydown", (event) => {
      this.#isMouseInUse = false;
      if (event.key !== "PageUp" && event.key !== "PageDown") return;
      event.preventDefault();
      this.#step(event.key === "PageUp" ? "previous" : "next");
    });
    places.board.addEventListener("pointerdown", ({ pointerType }) => { this.#isMouseInUse = pointerType === "mouse"; }, { capture: true });
    places.board.addEventListener("keydown", (event) => event.key === "Escape" && this.#mark([]));
    places.board.append(element("div", { class: "board-panel" },
      element("div", { class: "bar" }, element("h2", {}, "Board"), element("span", { class: "gap" }), this.#previous, this.#next, flip),
      element("div", { class: "board-frame" }, this.#surface.element, this.#chooser),
      element("p", { class: "board-words" }, this.#title, this.#words),
      element("div", { class: "actions" }, this.#diagram, button({ label: "Set up…", hint: "Set up a position", act: () => this.setUp() }), this.#pass, this.#views)));
    this.#show(this.#view);
  }

  /** Brings the board up to date. Until it is, it is faint, and plays nothing. */
  follow() {
    if (!this.#cursor?.isCurrent) places.board.classList.add("stale");
    if (session.isDelivered) this.#refreshSoon();
  }

  insertDiagram() { return this.#inTurn(() => this.#write("diagram", { look: this.look })); }

  setUp() { return setUpPosition(this.look); }

  #refreshSoon = oneAtATime(() => this.#refresh());

  async #refresh() {
    const [cursor, look] = [new Cursor(), this.look];
    let view = noPosition("Open an article, and the board follows its moves.");
    try {
      if (editor.name) view = await cursor.ask("view", { look });
    } catch (error) {
      if (isRefusal(error, "stale")) return; // the session will bring the newer text
      view = noPosition(error instanceof Error ? error.message : String(error));
    }
    if (!cursor.isCurrent || look !== this.look) return;
    this.#cursor = cursor;
    places.board.classList.remove("stale");
    if (JSON.stringify(view) !== JSON.stringify(this.#view)) this.#show(view);
  }

  /**
   * Does something after all that was asked before it, and with the position that the cursor then has.
   * @param {() => unknown} act
   */
  #inTurn(act) {
    this.#queue = this.#queue.then(() => attempt(async () => {
      if (!this.#cursor?.isCurrent) await this.#refresh();
      if (this.#cursor?.isCurrent) await act();
    }));
    return this.#queue;
  }

  /** @param {View} view */
  #show(view) {
    this.#view = view;
    if (view.shown) this.#surface.show(view.shown);
    this.#surface.element.classList.toggle("unknown", !view.shown);
    this.#title.textContent = view.title;
    this.#words.textContent = view.words;
    this.#previous.ariaDisabled = String(view.previous < 0);
    this.#next.ariaDisabled = String(view.next < 0);
    this.#diagram.ariaDisabled = String(!view.shown);
    this.#pass.hidden = this.#passIndex() < 0;
    this.#views.hidden = view.sides.length === 0;
    this.#views.replaceChildren(...["umpire", ...view.sides].map((name) => element("option", {}, `As ${name}`)));
    this.#views.selectedIndex = this.look.view;
    this.#mark([]);
  }

  /** @param {Partial<import("./board-surface.js").Look>} change */
  #see(change) {
    this.look = { ...this.look, ...change };
    this.follow();
  }

  /** @param {"previous" | "next"} way */
  #step(way) { return this.#inTurn(() => this.#view[way] >= 0 && editor.select(this.#view[way])); }

  #passIndex() { return this.#view.moves.findIndex(({ ways }) => ways.length === 0); }

  /**
   * Returns the moves that start with some spots, each with the spots that it still needs.
   * @param {string[]} spots
   */
  #fitting(spots) {
    return this.#view.moves.flatMap(({ ways }, index) =>
      ways.filter((way) => spots.every((spot, i) => way[i] === spot)).map((way) => ({ index, rest: way.slice(spots.length) })));
  }

  /** @param {string} spot */
  #lift(spot) {
    if (!this.#cursor?.isCurrent || this.#fitting([spot]).length === 0) return false;
    this.#mark(this.#fitting([...this.#picked, spot]).length > 0 && spot.includes(" ") ? [...this.#picked, spot] : [spot]);
    return true;
  }

  /** @param {string} from @param {string} to */
  #drop(from, to) {
    const isLegal = this.#picked.at(-1) === from && this.#fitting([...this.#picked, to]).length > 0;
    return isLegal ? this.#pick(to) : this.#mark([]);
  }

  /** @param {string} spot */
  async #pick(spot) {
    const startsAnew = this.#picked.at(-1) === spot ? [] : [[spot]];
    const spots = [[...this.#picked, spot], ...startsAnew].find((tried) => this.#fitting(tried).length > 0) ?? [];
    this.#mark(spots);
    if (spots.length === 0) return;
    const fitting = this.#fitting(spots);
    const complete = [...new Set(fitting.filter(({ rest }) => rest.length === 0).map(({ index }) => index))];
    // One click may be a stray one, so a move that needs no more is only offered.
    if (spots.length > 1 && fitting.every(({ index }) => index === fitting[0].index)) await this.#play(fitting[0].index);
    else if (complete.length > 0) this.#offer(complete);
  }

  /**
   * Marks the spots that have been picked, and those that may come next.
   * @param {string[]} spots
   */
  #mark(spots) {
    this.#picked = spots;
    if (this.#chooser.contains(document.activeElement)) this.#surface.element.focus();
    this.#chooser.replaceChildren();
    const targets = spots.length > 0 ? this.#fitting(spots).flatMap(({ rest }) => rest.slice(0, 1)) : [];
    this.#surface.mark(Object.fromEntries([
      ...spots.map((spot) => [spot, "picked"]),
      ...targets.map((spot) => [spot, this.#surface.hasMan(spot) ? "target taken" : "target"]),
    ]));
  }

  /** @param {number[]} indexes */
  #offer(indexes) {
    const view = this.#view;
    const choices = indexes.map((index) => button({ label: view.moves[index].text, act: () => this.#inTurn(() => view === this.#view && this.#play(index)) }));
    this.#chooser.replaceChildren(...choices, iconButton("M6 6l8 8M14 6l-8 8", { label: "Cancel", act: () => this.#mark([]) }));
    choices[0].focus();
  }

  /** @param {number} index */
  async #play(index) {
    this.#mark([]);
    await this.#write("play", { fen: this.#view.fen, move: index });
  }

  /**
   * @param {string} name
   * @param {object} request
   */
  async #write(name, request) {
    await this.#cursor?.edit(name, request);
    if (this.#isMouseInUse && this.#picked.length === 0) editor.focus();
  }
}

export async function startBoard() {
  await loadBoardScript();
  const panel = new Panel();
  insertions.push({ label: "Diagram of this move", act: () => panel.insertDiagram() }, { label: "Position…", act: () => panel.setUp() });
  const follow = () => panel.follow();
  editor.moved.listen(follow);
  session.delivered.listen(follow);
  let revision = 0;
  live.subscribe((state) => { // another file may define the variant, or bring this one into the issue
    if (state.revision !== revision) follow();
    revision = state.revision;
  });
}
