// The page counter, go-to and zoom.

import { element, setText } from "./dom.js";

const zooms = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];

export class Controls {
  #number = element("input", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": "Page" });
  #last = element("span", { class: "last" });
  #size = element("button", { type: "button", class: "plain size", title: "Fit the width" });
  #shown = { number: 0, zoom: 1 };
  #isTyped = false;

  /**
   * @param {(number: number) => void} goTo takes the number that a page prints
   * @param {(zoom: number) => void} zoomTo takes 1 for the size of the paper, and 0 to fit the width
   */
  constructor(goTo, zoomTo) {
    /** @type {(name: string, sign: string, act: () => void) => HTMLElement} */
    const button = (name, sign, act) => {
      const made = element("button", { type: "button", class: "plain", "aria-label": name, title: name }, sign);
      made.addEventListener("click", act);
      return made;
    };
    this.element = element("div", { class: "page-controls", role: "group", "aria-label": "Page and zoom", hidden: "" },
      button("Previous page", "‹", () => goTo(this.#shown.number - 1)), this.#number, this.#last,
      button("Next page", "›", () => goTo(this.#shown.number + 1)), element("span", { class: "divider" }),
      button("Zoom out", "−", () => zoomTo(zooms.filter((zoom) => zoom < this.#shown.zoom - 0.02).at(-1) ?? zooms[0])), this.#size,
      button("Zoom in", "+", () => zoomTo(zooms.find((zoom) => zoom > this.#shown.zoom + 0.02) ?? this.#shown.zoom)));
    this.#size.addEventListener("click", () => zoomTo(0));
    this.#number.addEventListener("focus", () => this.#number.select());
    this.#number.addEventListener("input", () => (this.#isTyped = true));
    this.#number.addEventListener("blur", () => this.#reset());
    this.#number.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      const number = Number.parseInt(this.#number.value, 10);
      if (event.key === "Enter" && !Number.isNaN(number)) goTo(number);
      this.#reset();
      this.#number.select();
    });
  }

  /**
   * @param {number} number
   * @param {number} last
   * @param {number} zoom
   */
  show(number, last, zoom) {
    const isNew = number !== this.#shown.number;
    this.#shown = { number, zoom };
    this.element.hidden = false;
    if (isNew && !this.#isTyped) this.#reset();
    setText(this.#last, `of ${last}`);
    setText(this.#size, `${Math.round(100 * zoom)}%`);
    this.#size.setAttribute("aria-label", `${this.#size.textContent}: fit the width`);
  }

  #reset() {
    this.#isTyped = false;
    this.#number.value = String(this.#shown.number);
  }
}
