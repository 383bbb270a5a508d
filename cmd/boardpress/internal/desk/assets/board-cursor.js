// Questions to the server about the cursor's place, and the edits that come back.

import { call } from "./api.js";
import { editor, session } from "./shell.js";

/** @typedef {{start: number, end: number, text: string, cursor: number}} Edit */

/** The cursor in the text, as both stood at one moment. */
export class Cursor {
  #name = editor.name;
  #text = editor.text;
  #offset = editor.selection.start;

  get hasSameText() { return editor.name === this.#name && editor.text === this.#text; }
  get isCurrent() { return this.hasSameText && editor.selection.start === this.#offset; }

  /**
   * @template Answer
   * @param {string} name
   * @param {object} request
   * @returns {Promise<Answer>}
   */
  async ask(name, request) {
    if (!session.isDelivered) await session.flush();
    this.#insistOnText();
    return call("board/" + name, { ...request, name: this.#name, revision: session.known?.revision, cursor: this.#offset });
  }

  /**
   * Makes the edit that the server answers with, as one step that can be undone.
   * @param {string} name
   * @param {object} request
   */
  async edit(name, request) {
    /** @type {Edit} */
    const { start, end, text, cursor } = await this.ask(name, request);
    this.#insistOnText();
    if (text) editor.replace({ start, end, text }, { start: cursor, end: cursor });
    else editor.select(cursor);
  }

  #insistOnText() {
    if (!this.hasSameText) throw new Error("The text has changed meanwhile, so nothing was written.");
  }
}
