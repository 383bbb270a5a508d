// What the desk's panels share. Each imports what it needs from here.

import { Live } from "../../preview/assets/live.js";
import { call } from "./api.js";
import { Editor } from "./editor.js";
import { Session } from "./session.js";
import { Signal } from "./signal.js";
import { byId } from "./ui.js";

/** @typedef {import("./ui.js").Action} Action */
/** @typedef {"pages" | "board" | "faults" | "files"} PanelName */

export const live = new Live();
export const editor = new Editor(byId("scroller"), /** @type {HTMLTextAreaElement} */ (byId("text")), byId("backdrop"));
export const session = new Session(editor);

/** The places that panels may fill. */
export const places = { files: byId("files"), board: byId("board"), header: byId("header-tools"), toolbar: byId("text-tools") };

/** The items of the menu Insert. @type {Action[]} */
export const insertions = [];

/** What can be done with a file that is not text. @type {((name: string) => Action[])[]} */
export const offersForFile = [];

/** Sent as a move on the pages is pointed at, and with null as it is left. @type {Signal<{board: number, label: string} | null>} */
export const movePointedAt = new Signal();

/**
 * Calls a function of the server's that changes files. Typing is delivered before, and the editor is up to date after.
 * @template Answer
 * @param {string} name
 * @param {object} [request]
 * @returns {Promise<Answer>}
 */
export const change = (name, request) => session.change(() => call(name, request));

/**
 * Brings a panel forward, in a window too narrow for them all.
 * @param {PanelName} name
 */
export function showPanel(name) {
  document.body.dataset.panel = name;
  for (const tab of byId("panels").querySelectorAll("button")) tab.ariaPressed = String(tab.value === name);
}

/**
 * Opens a file, and puts the cursor at a place in it.
 * @param {{file: string, line: number, column: number}} place
 */
export async function goTo(place) {
  if (place.file !== session.name) await session.open(place.file);
  if (editor.name === place.file) editor.select(editor.offsetOf(place));
}
