// What the server knows of the issue. Every address is relative to the page.

import { afterClick, pause } from "./dom.js";

/**
 * @typedef {object} Place Lines and columns count from 1, columns in code points.
 * @property {string} file its path from the folder
 * @property {number} line
 * @property {number} column
 * @property {string} [version] the text that it counts in; without one, the present text
 *
 * @typedef {[x: number, y: number, width: number, height: number]} Area in points
 * @typedef {{page: number, area: Area}} Spot Pages count from 0.
 *
 * @typedef {object} Fix
 * @property {number} line
 * @property {number} column
 * @property {string} old
 * @property {string} new
 * @property {string} offer
 * @property {boolean} [sure]
 *
 * @typedef {object} Fault
 * @property {string} key it stays the same through edits
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {string} version
 * @property {number} endLine
 * @property {number} endColumn
 * @property {string} where
 * @property {string} before
 * @property {string} fault
 * @property {string} after
 * @property {string[]} advice the hints, and then the offers of the first fixes
 * @property {Fix[]} fixes
 *
 * @typedef {object} State
 * @property {string} edition
 * @property {string} title
 * @property {string} summary
 * @property {string} trouble why the rest is of an earlier text
 * @property {boolean} [stopped] the server does not answer
 * @property {number} revision of the faults; 0 before the first check
 * @property {number} proving how many problems have no verdict yet
 * @property {number} errors
 * @property {number} warnings
 * @property {number} notes
 * @property {{checked: number, unchecked: number}} moves
 * @property {boolean} draft
 * @property {Fault[]} faults
 * @property {number} omitted how many more there are
 * @property {string} layout it changes whenever the pages may have; empty before the first
 * @property {number} pagesRevision
 * @property {boolean} rough the pages were set in haste, and will be again
 * @property {number} pages
 * @property {number} firstPage
 * @property {number} width of a page, in points
 * @property {number} aspect
 */

const patience = 30_000; // milliseconds

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {AbortSignal} [signal]
 */
export async function ask(route, query, signal = AbortSignal.timeout(patience)) {
  const response = await fetch(`${route}?${new URLSearchParams(query)}`, { signal });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Finds a place in the latest pages, and gives it a version if it has none.
 * @param {Place} place
 * @returns {Promise<{place: Place, spot: Spot | null}>}
 */
export function locate(place) {
  const { file, line, column, version } = place;
  const query = { file, line: String(line), column: String(column), ...(version === undefined ? {} : { version }) };
  return ask("place", query).catch(() => ({ place, spot: null })); // Live tells of a server that has stopped
}

/** Follows the state of the issue. */
export class Live {
  /** @type {State | undefined} */
  state;
  /** @type {((state: State) => void)[]} */
  #listeners = [];

  constructor() {
    this.#follow();
  }

  /** @param {(state: State) => void} listener It hears of the state now, if that is known, and at every change. */
  subscribe(listener) {
    this.#listeners.push(listener);
    if (this.state) listener(this.state);
  }

  // The server holds each request until there is news. A browser allows only a
  // few such at once, so a tab that is out of sight gives its own up.
  async #follow() {
    let waiting = new AbortController();
    document.addEventListener("visibilitychange", () => waiting.abort());
    for (;;) {
      waiting = new AbortController();
      if (document.hidden && this.state) {
        await new Promise((resume) => waiting.signal.addEventListener("abort", resume));
        continue;
      }
      try {
        const state = await ask("state", { after: this.state?.edition ?? "" }, waiting.signal);
        await afterClick();
        this.#publish(state);
      } catch {
        if (waiting.signal.aborted) continue;
        if (this.state && !this.state.stopped) this.#publish({ ...this.state, edition: "", stopped: true });
        await pause(1000);
      }
    }
  }

  /** @param {State} state */
  #publish(state) {
    this.state = state;
    // Each on its own, so that one that fails neither stops the rest nor looks like a lost server.
    for (const listener of this.#listeners) queueMicrotask(() => listener(state));
  }
}
