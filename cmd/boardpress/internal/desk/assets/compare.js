// The choice between two versions of a text.

import { hunksBetween } from "./diff.js";
import { changeBetween } from "./text.js";
import { dialog, element } from "./ui.js";

/** @typedef {{heading: string, text: string, label: string, act: () => unknown}} Side */

const mostShown = 200;

/**
 * Shows where two versions differ, and lets the editor choose. The caller sets the other aside.
 * @param {string} title
 * @param {Side} mine
 * @param {Side} theirs
 */
export function chooseVersion(title, mine, theirs) {
  const lines = mine.text.split("\n");
  const hunks = hunksBetween(mine.text, theirs.text);
  const rows = hunks.slice(0, mostShown).map((hunk) => {
    const [own, other] = [lines.slice(hunk.start, hunk.end).join("\n"), hunk.lines.join("\n")];
    return element("tr", {}, element("th", { scope: "row" }, String(hunk.start + 1)), cell(own, other), cell(other, own));
  });
  const heads = ["Line", mine.heading, theirs.heading].map((words) => element("th", { scope: "col" }, words));
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...heads)), element("tbody", {}, ...rows));
  return dialog({
    title, wide: true, cancel: "Decide later", actions: [mine, theirs],
    body: [
      element("p", {}, "The one that you do not choose is set aside, and can be brought back."),
      element("div", { class: "differences", tabindex: "0", role: "group", "aria-label": "Differences" }, table),
      hunks.length > mostShown ? element("p", {}, `There are ${hunks.length - mostShown} more differences.`) : "",
    ],
  });
}

/**
 * @param {string} own
 * @param {string} other
 */
function cell(own, other) {
  if (!own.trim()) return element("td", { class: "lacking" }, "Nothing");
  const { start, end } = changeBetween(own, other);
  return element("td", {}, own.slice(0, start), element("mark", {}, own.slice(start, end)), own.slice(end));
}
