import { Controls } from "./controls.js";
import { afterClick, arrange, element, pause } from "./dom.js";
import { locate } from "./live.js";
import { Moves } from "./moves.js";
import { distance, over, Sheet } from "./sheet.js";
import { Viewport } from "./viewport.js";

/** @import { Live, Place, Spot, State } from "./live.js" */
/** @import { Move } from "./sheet.js" */

/**
 * @typedef {object} PageViewOptions
 * @property {(place: Place) => void} [onPlace] hears of a click on a page
 * @property {(key: string) => void} [onFault] hears of a click on a fault's mark
 * @property {(move: Move | null) => void} [onMove] hears of the move that is pointed at or has the focus
 * @property {boolean} [popUpBoards] false if the board is shown elsewhere
 *
 * @typedef {{place: Place, below: number}} Hold Some text, and how many pages below the top edge it is kept.
 */

const nearby = 1; // pages beyond those in sight
const longestWait = 1000; // milliseconds for which old pages stand in for new ones

/** The pages of a live issue. It keeps to the same text, whatever becomes of the pages or the window. */
export class PageView {
  #root;
  #live;
  #options;
  #viewport = new Viewport((byReader) => this.#moved(byReader));
  /** @type {Map<number, Sheet>} */
  #sheets = new Map();
  #controls;
  #moves;
  #marker = element("div", { class: "marker" });
  /** @type {State | undefined} The one whose pages are shown. */
  #shown;
  #generation = 0;
  #isFollowing = false;
  /** @type {Hold | undefined} */
  #hold;
  /** @type {{place: Place, spot: Spot | null} | undefined} What show was last given. */
  #marked;
  /** Whether that is yet to be brought into sight. A reader who has scrolled since is left alone. */
  #isSought = false;

  /**
   * @param {HTMLElement} root It must be given a height.
   * @param {Live} live
   * @param {PageViewOptions} [options]
   */
  constructor(root, live, options = {}) {
    const viewport = this.#viewport;
    this.#root = root;
    this.#live = live;
    this.#options = options;
    this.#controls = new Controls((number) => this.goTo(number), (zoom) => {
      viewport.zoom = zoom;
      viewport.resize();
      this.#moved(false);
    });
    this.#moves = new Moves(viewport.scroller, {
      sheets: this.#sheets, onMove: options.onMove, popsUp: options.popUpBoards ?? true,
      load: (index) => this.#load(index), isInSight: (spot) => viewport.isInSight(spot), reveal: (spot) => this.#reveal(spot),
    });
    root.classList.add("page-view");
    root.replaceChildren(viewport.scroller, this.#controls.element, this.#moves.board);
    viewport.stack.addEventListener("click", (event) => this.#click(event));
    this.#surviveReloads();
    live.subscribe(() => this.#keepUp());
  }

  /**
   * Marks a place, and scrolls to it if it is out of sight.
   * @param {Place} place
   */
  show(place) {
    this.#noticeScrolling();
    this.#isSought = true;
    return this.#mark(place);
  }

  /** @param {Place} place */
  async #mark(place) {
    const asked = { place, spot: null };
    const generation = this.#generation;
    this.#marked = asked;
    const found = await locate(place);
    if (this.#marked !== asked) return;
    this.#marked = found;
    this.#noticeScrolling();
    if (generation !== this.#generation) {
      await this.#mark(found.place); // the answer may be of the pages before
    } else if (found.spot && this.#shown && this.#isSought) {
      this.#reveal(found.spot);
    } else {
      this.#moved(false);
    }
  }

  /** @param {number} number The one that the page prints. */
  goTo(number) {
    if (!this.#shown) return;
    this.#viewport.scrollTo(Math.min(number - this.#shown.firstPage, this.#shown.pages - 1));
    this.#moved(true);
  }

  // The browser tells of scrolling only at its next frame.
  #noticeScrolling() {
    if (this.#viewport.catchUp()) this.#moved(true);
  }

  /** @param {Spot} spot */
  #reveal(spot) {
    const viewport = this.#viewport;
    const isInSight = viewport.isInSight(spot);
    if (!isInSight) viewport.scrollTo(viewport.showing(spot));
    viewport.panTo(spot);
    this.#moved(!isInSight);
  }

  #surviveReloads() {
    const key = `boardpress view ${location.pathname}`;
    const viewport = this.#viewport;
    try {
      const kept = JSON.parse(sessionStorage.getItem(key) ?? "{}");
      [viewport.position, viewport.zoom, this.#hold] = [kept.position ?? 0, kept.zoom ?? 0, kept.hold];
      addEventListener("pagehide", () =>
        sessionStorage.setItem(key, JSON.stringify({ position: viewport.position, zoom: viewport.zoom, hold: this.#hold })));
    } catch {
      // The browser keeps nothing for this page, so a reload starts at the top.
    }
  }

  async #keepUp() {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    try {
      for (let state; (state = this.#live.state)?.layout && state.layout !== this.#shown?.layout;) await this.#turnTo(state);
    } finally {
      this.#isFollowing = false;
    }
  }

  /**
   * Finds the same text in a new layout, fetches its pages, and only then changes the screen.
   * @param {State} state
   */
  async #turnTo(state) {
    const viewport = this.#viewport;
    if (!this.#shown) viewport.setPaper(state);
    const start = viewport.position;
    const [hold, marked, focused] = [this.#hold, this.#marked, this.#moves.focused()];
    const [held, mark, focus] = await Promise.all([hold, marked, focused?.move].map((one) => one && locate(one.place)));

    let top = hold && held?.spot ? viewport.positionOf(held.spot) - hold.below : start;
    const heldTop = top;
    const markWasInSight = marked?.spot ? viewport.isInSight(marked.spot) : this.#isSought;
    if (mark?.spot && markWasInSight && marked === this.#marked) top = viewport.showing(mark.spot, top);
    if (focus?.spot && focused && viewport.isInSight({ page: focused.sheet.index, area: focused.move.area })) top = viewport.showing(focus.spot, top);
    const sheets = viewport.pagesFrom(top, 0, state.pages).map((index) => this.#sheetAt(index));
    await Promise.race([Promise.all(sheets.map((sheet) => sheet.prepare(this.#generation + 1))), pause(longestWait)]);
    await afterClick();

    const keepsFocus = focused && focused.move === this.#moves.focused()?.move;
    this.#noticeScrolling();
    if (viewport.position !== start) top = heldTop + viewport.position - start; // the reader has moved meanwhile
    if (top !== heldTop) this.#hold = undefined;
    if (marked === this.#marked && marked?.place.version !== undefined) this.#marked = mark;
    this.#shown = state;
    this.#root.dataset.layout = state.layout;
    this.#generation++;
    viewport.position = top;
    viewport.setPaper(state);
    this.#fill();
    if (keepsFocus && focus?.spot) {
      await Promise.race([this.#sheets.get(focus.spot.page)?.show(this.#generation), pause(longestWait)]);
      if (viewport.scroller.contains(document.activeElement)) this.#moves.focusAt(focus.spot);
    }
  }

  /** @param {boolean} isElsewhere The reader has gone to other text. */
  #moved(isElsewhere) {
    if (isElsewhere) [this.#hold, this.#isSought] = [undefined, false];
    this.#fill();
    this.#takeHold();
  }

  // Only pages near the view are kept, so a volume is as light as a leaflet.
  #fill() {
    const viewport = this.#viewport;
    const shown = this.#shown;
    if (!shown) return;
    const near = viewport.pagesFrom(viewport.top, nearby).map((index) => this.#sheetAt(index));
    this.#keepingFocus(() => {
      for (const sheet of this.#sheets.values()) {
        if (near.includes(sheet)) continue;
        sheet.drop();
        this.#sheets.delete(sheet.index);
      }
      arrange(viewport.stack, near.map((sheet) => sheet.element));
    });
    for (const sheet of near.sort((a, b) => Math.abs(a.index - viewport.current) - Math.abs(b.index - viewport.current))) {
      sheet.element.setAttribute("aria-label", `Page ${shown.firstPage + sheet.index}`);
      sheet.show(this.#generation);
    }
    this.#placeMarker();
    this.#controls.show(shown.firstPage + viewport.current, shown.firstPage + shown.pages - 1, viewport.size);
    this.#moves.refresh();
  }

  #placeMarker() {
    const spot = this.#marked?.spot;
    const page = spot && this.#sheets.get(spot.page)?.element;
    if (!page) {
      this.#marker.remove();
    } else if (over(this.#marker, spot.area).parentElement !== page) {
      page.append(this.#marker);
    }
  }

  /** @param {number} index */
  #sheetAt(index) {
    const sheet = this.#sheets.get(index) ?? new Sheet(index, {
      followLink: (spot) => {
        this.#viewport.scrollTo(Math.max(this.#viewport.positionOf(spot) - 0.03, spot.page));
        this.#moved(true);
      },
      replace: (change) => {
        this.#keepingFocus(change);
        this.#takeHold();
        this.#moves.refresh();
      },
    });
    this.#sheets.set(index, sheet);
    return sheet;
  }

  /** @param {number} index */
  async #load(index) {
    if (index < 0 || index >= this.#viewport.pages) return undefined;
    const sheet = this.#sheetAt(index);
    await sheet.show(this.#generation);
    return sheet;
  }

  /** @param {() => void} change If it removes what has the focus, the nearest move takes that, or else the view. */
  #keepingFocus(change) {
    const { scroller } = this.#viewport;
    const [hadFocus, was] = [scroller.contains(document.activeElement), this.#moves.focused()];
    change();
    if (!hadFocus || scroller.contains(document.activeElement)) return;
    if (!was || !this.#moves.focusAt({ page: was.sheet.index, area: was.move.area })) scroller.focus({ preventScroll: true });
  }

  // The hold is kept until the reader moves, so that text which is lost for a moment is found again.
  #takeHold() {
    const viewport = this.#viewport;
    const { current, position, top } = viewport;
    const content = this.#sheets.get(current)?.content;
    const isPastTheEnd = position - top > 0.01;
    if (this.#hold || !content || content.layout !== this.#shown?.layout || position === 0 || isPastTheEnd) return;
    const first = content.holds.find(({ area }) => viewport.isInSight({ page: current, area })) ?? content.holds.at(-1);
    this.#hold = first && { place: first.place, below: viewport.positionOf(first.spot) - position };
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = /** @type {Element} */ (event.target);
    const sheet = [...this.#sheets.values()].find((one) => one.element.contains(target));
    if (!sheet || target.matches("a")) return;
    const move = event.detail === 0 ? this.#moves.focused()?.move : undefined; // pressed by a key
    const [x, y] = move ? [move.area[0], move.area[1] + move.area[3] / 2] : this.#viewport.pointOn(sheet.element, event);
    const mark = sheet.content?.marks.find(({ area }) => distance(area, x, y) < 1);
    const place = move?.place ?? sheet.placeAt(x, y);
    if (mark) this.#options.onFault?.(mark.key);
    if (place?.line) this.#options.onPlace?.(place);
  }
}
