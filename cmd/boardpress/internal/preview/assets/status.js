import { count, element, setText } from "./dom.js";

/** @import { Live, State } from "./live.js" */

/**
 * Says in a few words what the check has found. It never passes an issue that is not wholly checked.
 * @param {State} state
 * @returns {[kind: string, words: string]}
 */
function verdictOf(state) {
  if (state.stopped || state.trouble) return ["error", "Out of date"];
  if (!state.revision) return ["busy", "Reading the issue…"];
  const found = [[state.errors, "error"], [state.warnings, "warning"], [state.notes, "note"]]
    .filter(([n]) => n).map(([n, noun]) => count(Number(n), String(noun)));
  if (state.proving) found.push(`${found.length ? "proving" : "Proving"} ${count(state.proving, "problem")}…`);
  else if (!state.layout) found.push(`${found.length ? "setting" : "Setting"} the pages…`);
  const unfinished = state.proving || !state.layout;
  return [state.errors ? "error" : state.warnings ? "warning" : unfinished ? "busy" : "good", found.join(", ") || "No faults"];
}

/**
 * Keeps one line on the state of the issue in an element.
 * @param {HTMLElement} root
 * @param {Live} live
 */
export function showStatus(root, live) {
  const verdict = element("span", { class: "verdict busy", role: "status" }, "Reading the issue…");
  const detail = element("span", { class: "detail" });
  const behind = element("span", { class: "behind", hidden: "" }, "Setting the pages…");
  root.classList.add("status");
  root.replaceChildren(verdict, detail, behind);
  live.subscribe((state) => {
    const [kind, words] = verdictOf(state);
    const { checked, unchecked } = state.moves;
    const isPresent = state.revision > 0 && !state.stopped && !state.trouble;
    verdict.className = `verdict ${kind}`;
    setText(verdict, words);
    setText(detail, isPresent ? `${count(checked, "move")} checked${unchecked ? `, ${unchecked.toLocaleString("en")} unchecked` : ""}` : "");
    behind.hidden = !isPresent || !state.layout || state.pagesRevision === state.revision;
  });
}

/**
 * Makes an element say why the pages are out of date, and hides it when they are not.
 * @param {HTMLElement} root
 * @param {Live} live
 * @param {string} whenStopped what to say if the server does not answer
 */
export function showTrouble(root, live, whenStopped) {
  root.classList.add("trouble");
  root.setAttribute("role", "alert");
  root.hidden = true;
  live.subscribe((state) => {
    setText(root, state.stopped ? whenStopped : state.trouble);
    root.hidden = !root.textContent;
  });
}
