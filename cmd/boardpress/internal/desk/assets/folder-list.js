// The list of articles, and of the folder's other files.

import { afterClick, arrange, count } from "../../preview/assets/dom.js";
import { call } from "./api.js";
import { changeIssue, giveUpTyping, remove, rename } from "./folder-changes.js";
import { include, offersForPicture } from "./folder-intake.js";
import { makeSortable } from "./folder-sorting.js";
import { live, session } from "./shell.js";
import { oneAtATime } from "./signal.js";
import { button, element, icon, iconButton, withMenu } from "./ui.js";

/** @typedef {import("./ui.js").Action} Action */
/**
 * A file as the server describes it; see folder_articles.go.
 * @typedef {object} Shelved
 * @property {string} name
 * @property {string} title
 * @property {string} typed
 * @property {"markdown" | "as-sent" | "colophon" | "outside" | "issues" | "picture" | "addable" | ""} role
 * @property {number} errors
 * @property {number} notes
 * @property {number} faults
 * @property {boolean} isAbsent
 */
/** @typedef {Pick<Shelved, "faults" | "errors" | "notes">} Counts */
/** @typedef {{articles: Shelved[], unlisted: Shelved[], others: Shelved[], settings: string}} Shelf */

const refreshDelay = 500; // ms

/** @type {Shelf} */
let shelf = { articles: [], unlisted: [], others: [], settings: "" };
/** How many moves are shown and not yet saved. Meanwhile the server's order is out of date. */
let moving = 0;
/** The rows that are shown, by all that they show. @type {Map<string, HTMLElement>} */
let rows = new Map();
/** The file whose row was last scrolled into sight. */
let revealed = "";

const lists = {
  articles: element("ol", { class: "shelf", "aria-label": "Articles, in the order of printing" }),
  unlisted: element("ul", { class: "shelf" }),
  others: element("ul", { class: "shelf" }),
};
const unlisted = element("div", {}, element("h3", {}, "Not in the issue"), lists.unlisted);
const othersFaults = element("span");
const announcement = element("p", { class: "visually-hidden", role: "status" });
const sorting = makeSortable(lists.articles, move);

/** @param {HTMLElement} panel */
export function startList(panel) {
  panel.append(element("div", { class: "shelves" }, lists.articles, unlisted,
    element("details", {}, element("summary", {}, "Other files", othersFaults), lists.others),
    element("p", { class: "invitation" }, "Drop a Word file, games, results or a picture anywhere on the desk."), announcement));
  let surveyed = "";
  session.changed.listen(() => {
    const now = JSON.stringify(session.survey.files);
    if (now !== surveyed) refresh();
    surveyed = now;
    draw();
  });
  let timer = 0;
  live.subscribe(() => { // not at every key, so that typing has the server to itself
    timer ||= setTimeout(() => {
      timer = 0;
      refresh();
    }, refreshDelay);
  });
}

const refresh = oneAtATime(async () => {
  const answer = await call("articles").catch(() => shelf); // the desk says elsewhere that it has stopped
  await afterClick();
  if (moving === 0) shelf = /** @type {Shelf} */ (answer);
  draw();
});

function draw() {
  if (sorting.isDragging() || document.querySelector("#files .menu")) return; // a row would go from under the pointer
  const focused = document.activeElement?.closest("#files li");
  const wasOnMenu = document.activeElement?.hasAttribute("aria-haspopup");
  const place = [...rows.values()].findIndex((row) => row === focused);
  const earlier = rows;
  rows = new Map();
  for (const kind of /** @type {const} */ (["articles", "unlisted", "others"])) {
    arrange(lists[kind], shelf[kind].map((listed) => {
      const file = withFaultsInPrint(listed);
      const key = JSON.stringify([kind, file]);
      const row = earlier.get(key) ?? rowOf(file, kind);
      rows.set(key, row);
      row.querySelector(".opener")?.setAttribute("aria-current", String(file.name === session.name));
      row.querySelector(".title")?.classList.toggle("unsaved", session.unsaved.includes(file.name));
      return row;
    }));
  }
  unlisted.hidden = shelf.unlisted.length === 0;
  /** @param {keyof Counts} kind */
  const amongOthers = (kind) => shelf.others.reduce((sum, file) => sum + withFaultsInPrint(file)[kind], 0);
  othersFaults.replaceChildren(badge({ faults: amongOthers("faults"), errors: amongOthers("errors"), notes: amongOthers("notes") }));
  const open = [...rows.values()].find((row) => row.dataset.name === session.name);
  if (open && revealed !== session.name) {
    open.scrollIntoView({ block: "nearest" });
    revealed = session.name;
  }
  if (focused instanceof HTMLElement && !focused.contains(document.activeElement)) {
    const shown = [...rows.values()];
    const successor = shown.find((row) => row.dataset.name === focused.dataset.name) ?? shown.slice(0, place + 1).filter((row) => row.checkVisibility()).at(-1);
    [...successor?.querySelectorAll("button") ?? []].at(wasOnMenu ? -1 : 0)?.focus();
  }
}

/**
 * The live list has the faults that show only on the pages, but may be cut short.
 * @param {Shelved} file
 */
function withFaultsInPrint(file) {
  const own = live.state?.faults.filter((fault) => fault.file === file.name) ?? [];
  if (own.length < file.faults) return file;
  /** @param {string} severity */
  const countOf = (severity) => own.filter((fault) => fault.severity === severity).length;
  return { ...file, faults: own.length, errors: countOf("error"), notes: countOf("note") };
}

/** @param {Counts} counts */
function badge({ faults, errors, notes }) {
  const kinds = Object.entries({ error: errors, warning: faults - errors - notes, note: notes }).filter(([, n]) => n > 0);
  if (kinds.length === 0) return "";
  const words = kinds.map(([kind, n]) => count(n, kind)).join(", ");
  return element("span", { class: `tally has-${kinds[0][0]}s`, role: "img", "aria-label": words, title: words }, String(faults));
}

/**
 * @param {Shelved} file
 * @param {keyof typeof lists} kind
 */
function rowOf(file, kind) {
  const title = file.title || file.name;
  const isMovable = kind === "articles" && file.role !== "colophon";
  const canOpen = !file.isAbsent && file.role !== "issues" && file.role !== "outside";
  const opener = button({ label: "", hint: file.name, act: () => canOpen && session.open(file.name) });
  const remark = file.isAbsent ? "missing" : { colophon: "colophon", outside: "elsewhere" }[/** @type {string} */ (file.role)];
  opener.className = "opener";
  opener.append(element("span", { class: "title" }, element("span", {}, title)), remark ? element("span", { class: "tag" }, remark) : "", badge(file));
  const row = element("li", { "data-name": file.name }, element("span", { class: "grip" }), opener);
  if (isMovable) {
    row.classList.add("movable");
    row.firstElementChild?.append(icon("M8 6h.01M12 6h.01M8 10h.01M12 10h.01M8 14h.01M12 14h.01"));
    opener.setAttribute("aria-keyshortcuts", "Alt+ArrowUp Alt+ArrowDown");
  }
  if (kind === "unlisted") row.appendChild(button({ label: "Add", act: () => include(file.name) })).ariaLabel = `Add ${file.name} to the issue`;
  if (file.name !== shelf.settings) {
    const more = iconButton("M5 10h.01M10 10h.01M15 10h.01", { label: `More for ${title}`, act: () => {} });
    row.append(withMenu(more, () => [...isMovable ? moves(file) : [], ...actionsFor(file, canOpen)]));
  }
  return row;
}

/**
 * @param {Shelved} file
 * @returns {Action[]}
 */
function moves({ name }) {
  const order = shelf.articles.filter((file) => file.role !== "colophon");
  const at = order.findIndex((file) => file.name === name);
  return [{ label: "Move up", hint: "Alt+↑", to: at - 1 }, { label: "Move down", hint: "Alt+↓", to: at + 1 }]
    .filter(({ to }) => order[to]).map(({ label, hint, to }) => ({ label, hint, act: () => move(name, to) }));
}

/**
 * @param {Shelved} file
 * @param {boolean} isHere
 * @returns {Action[]}
 */
function actionsFor(file, isHere) {
  if (file.role === "issues") return [];
  if (!isHere) return [{ label: "Take it off the list", act: () => remove(file) }];
  const renaming = { label: "Rename…", act: () => rename(file) };
  /** @type {Partial<Record<Shelved["role"], Action[]>>} */
  const byRole = {
    markdown: [renaming],
    colophon: [renaming],
    "as-sent": [renaming, { label: "Make a copy in Markdown", hint: "to write in", act: () => include(file.name) }],
    picture: offersForPicture(file.name),
    addable: [{ label: "Add to the issue", act: () => include(file.name) }],
  };
  const removeAndGoOn = () => {
    const at = shelf.articles.findIndex(({ name }) => name === file.name);
    const neighbours = [...shelf.articles.slice(at + 1), ...shelf.articles.slice(0, Math.max(at, 0)).reverse()];
    return remove(file, neighbours.find((other) => other.role === "markdown" && !other.isAbsent)?.name);
  };
  const goBack = { label: "Go back to the saved text", hint: "sets the typing aside", act: () => giveUpTyping(file.name) };
  return [...byRole[file.role] ?? [], ...session.unsaved.includes(file.name) ? [goBack] : [], { label: "Remove", hint: "can be brought back", act: removeAndGoOn }];
}

/**
 * Shows an article in its new place at once, and then saves the order.
 * @param {string} name
 * @param {number} to
 */
async function move(name, to) {
  const moved = shelf.articles.filter((file) => file.name === name);
  const rest = shelf.articles.filter((file) => file.name !== name);
  const before = rest[to]?.role === "colophon" ? "" : rest[to]?.name ?? "";
  shelf.articles = [...rest.slice(0, to), ...moved, ...rest.slice(to)];
  announcement.textContent = `${moved[0].title || name} is now number ${to + 1}.`;
  moving++;
  draw();
  try {
    await changeIssue("move-article", { name, before });
  } finally {
    moving--;
    refresh();
  }
}
