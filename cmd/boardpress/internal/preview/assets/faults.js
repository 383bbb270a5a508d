import { arrange, count, element, setText } from "./dom.js";

/** @import { Fault, Fix, Live, State } from "./live.js" */

/**
 * @typedef {object} FaultListOptions
 * @property {(fault: Fault) => void} [onChoose]
 * @property {(fault: Fault, fix: Fix) => void} [onFix] With it, repairs are buttons.
 *
 * @typedef {{fault: Fault, looks: string, item: HTMLElement}} Entry
 */

/** The faults of a live issue. It is one stop for Tab, and the arrow keys move within it. */
export class FaultList {
  #root;
  #options;
  #list = element("ol");
  #remark = element("p", { class: "remark", tabindex: "-1" });
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  #chosen = "";

  /**
   * @param {HTMLElement} root
   * @param {Live} live
   * @param {FaultListOptions} [options]
   */
  constructor(root, live, options = {}) {
    this.#root = root;
    this.#options = options;
    root.classList.add("fault-list");
    root.replaceChildren(this.#remark, this.#list);
    this.#list.addEventListener("keydown", (event) => this.#step(event));
    live.subscribe((state) => this.#show(state));
  }

  /** @param {string} key The fault to mark and bring into sight. */
  choose(key) {
    this.#chosen = key;
    this.#markChosen();
    this.#entries.get(key)?.item.scrollIntoView({ block: "nearest" });
  }

  /** @param {State} state */
  #show(state) {
    const before = [...this.#entries.values()];
    const focused = before.findIndex(({ item }) => item.contains(document.activeElement));
    this.#entries = new Map(state.faults.map((fault) => [fault.key, this.#entryFor(fault)]));
    const items = [...this.#entries.values()].map(({ item }) => item);
    arrange(this.#list, items);
    setText(this.#remark, remarkOn(state));
    this.#markChosen();
    if (focused >= 0 && !this.#root.contains(document.activeElement)) {
      const heir = this.#entries.get(before[focused].fault.key)?.item ?? items[Math.min(focused, items.length - 1)];
      (heir?.querySelector("button") ?? this.#remark).focus({ preventScroll: true });
    }
  }

  /** @param {Fault} fault */
  #entryFor(fault) {
    const looks = JSON.stringify([fault.severity, fault.message, fault.before, fault.after, fault.advice, fault.fixes.length]);
    const old = this.#entries.get(fault.key);
    const entry = old?.looks === looks ? old : { fault, looks, item: this.#itemFor(fault) };
    entry.fault = fault;
    setText(/** @type {Element} */ (entry.item.querySelector(".where")), fault.where);
    return entry;
  }

  /** @param {Fault} fault */
  #itemFor(fault) {
    const { onChoose, onFix } = this.#options;
    const present = () => this.#entries.get(fault.key)?.fault ?? fault; // it may have moved since
    const heading = element("button", { type: "button", class: "heading" },
      element("span", { class: "severity" }, fault.severity), " ", element("span", { class: "where" }), " ",
      element("span", { class: "message" }, fault.message));
    const item = element("li", { class: fault.severity }, heading);
    if (fault.before || fault.fault || fault.after) {
      item.append(element("p", { class: "source" }, fault.before, element("mark", {}, fault.fault), fault.after));
    }
    for (const line of fault.advice) {
      const index = fault.fixes.findIndex((fix) => fix.offer === line);
      if (!onFix || index < 0) {
        item.append(element("p", { class: "advice" }, line));
        continue;
      }
      const repair = element("button", { type: "button", class: "repair" }, line);
      repair.addEventListener("click", (event) => {
        event.stopPropagation();
        onFix(present(), present().fixes[index]);
      });
      item.append(repair);
    }
    item.addEventListener("click", () => {
      this.choose(fault.key);
      onChoose?.(present());
    });
    return item;
  }

  #markChosen() {
    const stop = this.#entries.get(this.#chosen) ?? this.#entries.values().next().value;
    for (const [key, entry] of this.#entries) {
      entry.item.classList.toggle("chosen", key === this.#chosen);
      for (const button of entry.item.querySelectorAll("button")) button.tabIndex = entry === stop ? 0 : -1;
    }
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const entries = [...this.#entries.values()];
    const at = entries.findIndex(({ item }) => item.contains(document.activeElement));
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: entries.length - 1 }[event.key];
    if (to === undefined || !entries[to]) return;
    event.preventDefault();
    this.choose(entries[to].fault.key);
    entries[to].item.querySelector("button")?.focus();
  }
}

/** @param {State} state */
function remarkOn(state) {
  if (state.stopped || state.trouble) return "This list is out of date.";
  if (!state.revision) return "Reading the issue…";
  const remarks = [];
  if (state.omitted) {
    remarks.push(`Only ${state.faults.length} of the ${count(state.faults.length + state.omitted, "fault")} are listed. The rest will follow as these are mended.`);
  }
  if (state.proving) remarks.push(`${count(state.proving, "problem")} still to prove, so there may be ${state.faults.length ? "more " : ""}faults to come.`);
  return remarks.join(" ") || (state.faults.length ? "" : "Nothing to mend.");
}
