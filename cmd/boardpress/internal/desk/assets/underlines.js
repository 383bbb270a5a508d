// The open file's faults and unchecked moves: their underlines, and the card that explains one.

import { call } from "./api.js";
import { editor, goTo, live, session } from "./shell.js";
import { oneAtATime } from "./signal.js";
import { offsetsIn } from "./text.js";
import { button, byId, controlKey, element, say } from "./ui.js";

/** @typedef {import("../../preview/assets/live.js").Fault} Fault */
/** @typedef {Fault["fixes"][number] & {why?: string}} Fix */
/** @typedef {{line: number, column: number, text: string, reason: string}} UncheckedRun */
/** @typedef {{faults: Fault[], unchecked: UncheckedRun[], inIssue: boolean, first: string}} Marks */
/** @typedef {import("./backdrop.js").Mark & {message: string, fault?: Fault}} Underline */

const card = byId("card");
const toggle = byId("unchecked");
/** @type {Underline[]} */
let underlines = [];
/** Those that the card explains. @type {Underline[]} */
let explained = [];
let hoverTimer = 0;

const visible = () => underlines.filter(({ kind }) => kind !== "unchecked" || toggle.ariaPressed === "true");
/** @param {number} offset */
const at = (offset) => visible().filter(({ start, end }) => start <= offset && offset <= end);

export function startUnderlines() {
  const update = oneAtATime(fetchUnderlines);
  session.delivered.listen(update);
  live.subscribe(update);
  let name = "";
  editor.moved.listen(() => {
    if (name !== editor.name) underlines = [];
    name = editor.name;
    if (!at(editor.selection.start).includes(explained[0])) explain([]);
  });
  editor.changed.listen(() => explain([]));
  new ResizeObserver(placeCard).observe(editor.scroller);
  toggle.addEventListener("click", () => {
    toggle.ariaPressed = String(toggle.ariaPressed !== "true");
    editor.mark(visible());
    const first = underlines.find(({ kind }) => kind === "unchecked");
    if (toggle.ariaPressed === "true" && first) show(first);
    else explain([]);
  });

  const explainAtCursor = () => explain(editor.selection.start === editor.selection.end ? at(editor.selection.start) : []);
  editor.area.addEventListener("click", explainAtCursor);
  editor.area.addEventListener("keyup", ({ key }) => /^Arrow/.test(key) && explainAtCursor());
  editor.scroller.addEventListener("pointermove", ({ target, buttons, clientX, clientY }) => {
    clearTimeout(hoverTimer);
    if (target !== editor.area || buttons) return;
    hoverTimer = setTimeout(() => {
      const offset = editor.backdrop.offsetAt(clientX, clientY);
      const pointedAt = at(offset).filter(({ end }) => end > offset);
      if (pointedAt.length > 0) explain(pointedAt);
      else if (!at(editor.selection.start).includes(explained[0]) && !card.matches(":focus-within")) explain([]);
    }, 250);
  });
  for (const kind of ["pointerleave", "keydown"]) editor.scroller.addEventListener(kind, () => clearTimeout(hoverTimer));
  editor.scroller.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    editor.focus();
    explain([]);
  });
}

async function fetchUnderlines() {
  const { name, text } = editor;
  if (!name || !session.isDelivered) return;
  /** @type {Marks | undefined} */
  const marks = await call("marks", { name }).catch(() => undefined); // the notice, or the pages, say why
  if (!marks || name !== editor.name || text !== editor.text) return;
  const offsetOf = offsetsIn(text);
  const fresh = [
    ...marks.faults.map((fault) => ({
      ...widened(text, offsetOf(fault), offsetOf({ line: fault.endLine, column: fault.endColumn })),
      kind: fault.severity, message: fault.message, fault,
    })),
    ...marks.unchecked.map((run) => ({ ...spanOfRun(text, offsetOf(run), run.text), kind: "unchecked", message: run.reason })),
  ].sort((a, b) => a.start - b.start);
  // Those that have not changed stay, so that an open card does.
  const old = new Map(underlines.map((underline) => [JSON.stringify(underline), underline]));
  underlines = fresh.map((underline) => old.get(JSON.stringify(underline)) ?? underline);
  editor.mark(visible());
  explain(explained.filter((underline) => underlines.includes(underline)));
  toggle.hidden = marks.unchecked.length === 0;
  byId("unused").hidden = marks.inIssue;
}

/**
 * Gives a fault that is only a place a character to underline.
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
function widened(text, start, end) {
  if (end > start) return { start, end };
  const word = /^\S+/.exec(text.slice(start, start + 40))?.[0] ?? "";
  const before = /\S*$/.exec(text.slice(Math.max(start - 40, 0), start))?.[0] ?? "";
  return word || !before ? { start, end: start + (word.length || 1) } : { start: start - before.length, end };
}

/**
 * Finds a run's words one by one, since the text may part them by line ends and markup.
 * @param {string} text
 * @param {number} start
 * @param {string} run
 */
function spanOfRun(text, start, run) {
  let end = start;
  for (const word of run.split(/\s+/)) {
    const found = text.slice(end, end + word.length + 20).indexOf(word);
    if (found >= 0) end += found + word.length;
  }
  return widened(text, start, end);
}

/** @param {Underline[]} list */
function explain(list) {
  if (list.length === explained.length && list.every((underline, i) => underline === explained[i])) return;
  explained = list;
  if (card.matches(":focus-within")) editor.focus();
  card.replaceChildren(...list.map(explanation));
  placeCard();
}

function placeCard() {
  const [first] = explained;
  if (!first) return;
  const cursor = editor.selection.start;
  const word = editor.backdrop.rectAt(first.start <= cursor && cursor < first.end ? cursor : first.start);
  const [sheet, view] = [editor.area, editor.scroller].map((part) => part.getBoundingClientRect());
  const isAbove = word.bottom + card.offsetHeight + 12 > view.bottom && word.top - card.offsetHeight - 12 > view.top;
  card.style.left = Math.max(8, Math.min(word.left - sheet.left - 12, sheet.width - card.offsetWidth - 8)) + "px";
  card.style.top = (isAbove ? word.top - card.offsetHeight - 6 : word.bottom + 6) - sheet.top + "px";
}

/** @param {Underline} underline */
function explanation({ kind, message, fault }) {
  const offered = fault?.fixes.filter((fix) => fault.advice.includes(fix.offer)) ?? [];
  const hints = fault?.advice.filter((line) => !offered.some((fix) => fix.offer === line)) ?? [];
  const repairs = fault ? offered.map((/** @type {Fix} */ fix) => element("div", { class: "repair" },
    button({ label: labelOf(fix), hint: `Repair (${controlKey}.)`, act: () => repair(fault, fix) }), element("span", { class: "advice" }, fix.why ?? ""))) : [];
  return element("div", { class: "about-" + kind },
    element("p", {}, element("strong", {}, kind === "unchecked" ? "Not checked" : kind, ":"), " ", message),
    ...hints.map((hint) => element("p", { class: "advice" }, hint)),
    ...repairs);
}

/** @param {Fix} fix */
function labelOf(fix) {
  const [old, text] = [fix.old.trim(), fix.new.trim()];
  if (old && text) return `Change ${old} to ${text}`;
  return old ? `Remove ${old}` : text ? `Add ${text}` : "Repair";
}

/**
 * @param {Fault} fault
 * @param {Fix} fix
 */
export async function repair(fault, fix) {
  await goTo({ file: fault.file, line: fix.line, column: fix.column });
  if (editor.name !== fault.file) throw new Error(`${fault.file} cannot be changed here.`);
  const start = editor.offsetOf(fix);
  if (!session.isDelivered || !editor.text.startsWith(fix.old, start)) throw new Error("The text has changed since that repair was offered.");
  editor.focus();
  editor.replace({ start, end: start + fix.old.length, text: fix.new });
  const repaired = editor.text;
  const undo = () => {
    if (editor.text !== repaired) throw new Error(`More has been typed since. ${controlKey}Z undoes it step by step.`);
    editor.travel("undo");
    editor.focus();
  };
  say("Repaired.", { action: { label: "Undo", act: undo } });
}

/** @param {Underline} underline */
function show(underline) {
  editor.select(underline.start);
  editor.focus();
  explain(at(underline.start));
}

/**
 * Goes to a fault, and explains it there.
 * @param {Fault} fault
 */
export async function showFault(fault) {
  await goTo(fault);
  await fetchUnderlines();
  const underline = underlines.find((candidate) => candidate.fault?.key === fault.key);
  if (underline) show(underline);
}

/** @param {boolean} backwards */
export function showNextUnderline(backwards) {
  const cursor = editor.selection.start;
  const list = backwards ? visible().reverse() : visible();
  const next = list.find(({ start }) => backwards ? start < cursor : start > cursor) ?? list[0];
  if (next) show(next);
  else say("Nothing is underlined in this file.");
}

/** Puts the focus on the first repair for the words at the cursor. */
export function focusRepair() {
  explain(at(editor.selection.start));
  card.querySelector("button")?.focus();
}
