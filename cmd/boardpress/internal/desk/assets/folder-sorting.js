// Reordering a list's movable rows, by dragging them or with Alt and an arrow.

import { attempt } from "./ui.js";

/** How far a pointer moves before a click becomes a drag, and how near an edge it scrolls the list. */
const slack = 5, edge = 24; // px

/**
 * @param {HTMLElement} list
 * @param {(name: string, to: number) => Promise<void>} move
 */
export function makeSortable(list, move) {
  let isDragging = false;
  const movable = () => /** @type {HTMLElement[]} */ ([...list.querySelectorAll(".movable")]);
  /** @param {Event} event */
  const rowOf = (event) => movable().find((row) => row.contains(/** @type {Node} */ (event.target)));

  list.addEventListener("keydown", (event) => {
    const row = rowOf(event);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!row || !step || event.defaultPrevented) return;
    event.preventDefault();
    const to = movable().indexOf(row) + step;
    if (!event.altKey) movable()[to]?.querySelector("button")?.focus();
    else if (movable()[to]) attempt(() => move(row.dataset.name ?? "", to));
  });

  list.addEventListener("pointerdown", (down) => {
    const row = rowOf(down);
    const target = /** @type {Element} */ (down.target);
    // A finger on the rest of a row scrolls the list.
    if (row && down.button === 0 && target.closest(down.pointerType === "touch" ? ".grip" : ".grip, .opener")) drag(row, down);
  });

  /**
   * @param {HTMLElement} row
   * @param {PointerEvent} down
   */
  function drag(row, down) {
    const rows = movable();
    const scroller = /** @type {HTMLElement} */ (list.parentElement);
    const from = rows.indexOf(row);
    const start = down.clientY + scroller.scrollTop;
    const height = row.offsetHeight;
    const listening = new AbortController();
    const { signal } = listening;
    let to = from;
    /** @param {boolean} isTaken */
    const end = (isTaken) => {
      listening.abort();
      isDragging = false;
      row.classList.remove("dragged");
      for (const each of rows) each.style.translate = "";
      if (isTaken && to !== from) attempt(() => move(row.dataset.name ?? "", to));
    };
    addEventListener("pointermove", (event) => {
      if (!isDragging && Math.abs(event.clientY - down.clientY) < slack) return;
      if (!isDragging) list.setPointerCapture(event.pointerId); // so the release is no click on the row
      isDragging = true;
      const { top, bottom } = scroller.getBoundingClientRect();
      scroller.scrollTop += (Math.min(event.clientY - top - edge, 0) + Math.max(event.clientY - bottom + edge, 0)) / 2;
      const shift = Math.min(Math.max(event.clientY + scroller.scrollTop - start, -from * height), (rows.length - 1 - from) * height);
      to = from + Math.round(shift / height);
      rows.forEach((each, i) => { each.style.translate = `0 ${from < i && i <= to ? -height : to <= i && i < from ? height : 0}px`; });
      row.style.translate = `0 ${shift}px`;
      row.classList.add("dragged");
    }, { signal });
    addEventListener("pointerup", () => end(true), { signal });
    addEventListener("pointercancel", () => end(false), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && end(false), { signal });
  }

  return { isDragging: () => isDragging };
}
