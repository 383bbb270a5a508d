// Where the pages lie in their scroller, and which part of them is in sight.
//
// A position counts pages from the top of the first: 4.5 is halfway down the
// fifth. It means the same text at any size.

import { element } from "./dom.js";

/** @import { Spot } from "./live.js" */

const pixelsToAPoint = 96 / 72;
const widestFit = 1000; // pixels
const gap = 12; // points, above each page
const underControls = 56; // pixels

export class Viewport {
  stack = element("div", { class: "page-stack" });
  scroller = element("div", {
    class: "page-scroller", tabindex: "0", role: "region", "aria-label": "Pages",
    "aria-description": "Tab goes to a move, and the left and right arrows to the others.",
  }, this.stack);
  /** Of the top edge. It may lie beyond an issue that is short for a moment, as when a file is saved half-written. */
  position = 0;
  /** 1 is the size of the paper, and 0 fits the width. */
  zoom = 0;
  pages = 0;
  #width = 595; // of a page, in points
  #pitch = 842 + gap; // from one page to the next, in points
  #scale = 1; // pixels to a point
  #scrolledTo = 0;

  /** @param {(byReader: boolean) => void} onChange */
  constructor(onChange) {
    this.scroller.addEventListener("scroll", () => onChange(this.catchUp()));
    new ResizeObserver(() => {
      this.resize();
      onChange(false);
    }).observe(this.scroller);
  }

  /** Takes in any scrolling by the reader, and says whether there was some. */
  catchUp() {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    const allowed = Math.min(this.#scrolledTo, scrollHeight - clientHeight); // a taller window cannot scroll so far
    if (!clientHeight || Math.abs(scrollTop - allowed) < 1) return false;
    this.#scrolledTo = scrollTop;
    this.position = scrollTop / this.#pitch / this.#scale;
    return true;
  }

  /** @param {{pages: number, width: number, aspect: number}} paper */
  setPaper({ pages, width, aspect }) {
    this.pages = pages;
    this.#width = width;
    this.#pitch = width / aspect + gap;
    this.resize();
  }

  resize() {
    const { scroller, stack } = this;
    if (!scroller.clientWidth) return; // it is hidden
    const middle = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
    const margins = scroller.clientWidth < 600 ? 8 : 40;
    this.#scale = this.zoom * pixelsToAPoint || Math.min(scroller.clientWidth - margins, widestFit) / this.#width;
    const lengths = { "--point": 1, "--gap": gap, "--pitch": this.#pitch, width: this.#width };
    for (const [name, points] of Object.entries(lengths)) stack.style.setProperty(name, `${points * this.#scale}px`);
    // There is always room to bring the last page to the top.
    const pitch = this.#pitch * this.#scale;
    stack.style.height = `${Math.max(this.pages - 1, 0) * pitch + Math.max(pitch + underControls, scroller.clientHeight)}px`;
    this.#scroll("scrollLeft", middle * scroller.scrollWidth - scroller.clientWidth / 2);
    this.scrollTo(this.position);
  }

  /** @param {number} position */
  scrollTo(position) {
    this.position = Math.max(position, 0);
    this.#scroll("scrollTop", this.position * this.#pitch * this.#scale);
    this.#scrolledTo = this.scroller.scrollTop;
  }

  /**
   * A scroll to where the view already is would halt one that the reader has begun.
   * @param {"scrollTop" | "scrollLeft"} axis
   * @param {number} pixels
   */
  #scroll(axis, pixels) {
    if (Math.abs(this.scroller[axis] - pixels) >= 1) this.scroller[axis] = Math.round(pixels);
  }

  /** The zoom that the pages are shown at. */
  get size() {
    return this.#scale / pixelsToAPoint;
  }

  /** How many pages high the view is. */
  get depth() {
    return this.scroller.clientHeight / this.#pitch / this.#scale;
  }

  /** The position that is really shown. */
  get top() {
    return this.#scrolledTo / this.#pitch / this.#scale;
  }

  /** The index of the page that is being read. */
  get current() {
    return Math.min(Math.floor(this.top + Math.min(this.depth / 2, 0.3)), this.pages - 1);
  }

  /** @param {Spot} spot */
  positionOf({ page, area }) {
    return page + (gap + area[1]) / this.#pitch;
  }

  /**
   * @param {Spot} spot
   * @param {number} [top] a position that the view might have
   */
  isInSight(spot, top = this.top) {
    const line = (Math.min(spot.area[3], gap) + underControls / this.#scale) / this.#pitch;
    return this.positionOf(spot) >= top && this.positionOf(spot) + line <= top + this.depth;
  }

  /**
   * Returns a position from which a spot is in sight: top itself, if that will do.
   * @param {Spot} spot
   * @param {number} [top]
   */
  showing(spot, top = this.top) {
    return this.isInSight(spot, top) ? top : Math.max(this.positionOf(spot) - this.depth / 3, spot.page);
  }

  /** @param {Spot} spot Scrolls sideways to it, if need be. */
  panTo({ area: [x, , width] }) {
    const { scroller } = this;
    const left = this.stack.offsetLeft + x * this.#scale - scroller.scrollLeft;
    const wide = Math.min(width * this.#scale, scroller.clientWidth);
    if (left < 0 || left + wide > scroller.clientWidth) scroller.scrollLeft += left - (scroller.clientWidth - wide) / 2;
  }

  /**
   * Lists the pages from top down that are in sight, or within a margin of it.
   * @param {number} top
   * @param {number} margin in pages
   * @param {number} [pages]
   */
  pagesFrom(top, margin, pages = this.pages) {
    const first = Math.max(Math.min(Math.floor(top - margin), pages - 1), 0);
    const end = Math.min(Math.ceil(top + this.depth + margin), pages);
    return Array.from({ length: Math.max(end - first, 0) }, (_, i) => first + i);
  }

  /**
   * Gives a point of the screen in points from the corner of a page.
   * @param {Element} page
   * @param {MouseEvent} event
   * @returns {[x: number, y: number]}
   */
  pointOn(page, { clientX, clientY }) {
    const { left, top } = page.getBoundingClientRect();
    return [(clientX - left) / this.#scale, (clientY - top) / this.#scale];
  }
}
