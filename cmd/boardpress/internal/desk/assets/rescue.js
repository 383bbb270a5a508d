// Typing that the server has not stored waits in the browser. Local storage has it whole, but only for this port.
// So the changed lines also go in cookies, which every port shares, under a path that only this folder's desk knows.

import { call } from "./api.js";
import { hunksBetween, patched } from "./diff.js";

/** @typedef {import("./session.js").Text} Text */
/** @typedef {{name: string, text: string, tab: string, over: string, base: string}} Typing */
/** @typedef {Typing & {hunks: import("./diff.js").Hunk[]}} Patch */

const cookieLength = 3800;
const mostCookies = 24;
const year = 365 * 24 * 60 * 60;
const taken = "taken";

export class Rescue {
  /** @type {Map<string, Patch>} */
  #held = new Map();
  #hadRoom = true;
  #folder;
  #tab;

  /**
   * @param {string} folder its id
   * @param {string} tab
   */
  constructor(folder, tab) {
    this.#folder = folder;
    this.#tab = tab;
  }

  /**
   * Holds a text, and reports whether the browser had room for it.
   * @param {Typing} typing
   * @param {string} stored the text that it is typed over
   */
  hold(typing, stored) {
    const held = this.#held.get(typing.name);
    // Not the same again: a later desk may have taken it, and gone on from there.
    if (held?.text !== typing.text || held.over !== typing.over) {
      this.#held.set(typing.name, { ...typing, hunks: hunksBetween(stored, typing.text) });
      this.#hadRoom = this.#write();
    }
    return this.#hadRoom;
  }

  /** @param {string} name */
  release(name) {
    if (this.#held.delete(name)) this.#write();
  }

  #write() {
    const patches = [...this.#held.values()];
    this.#setCookies(this.#tab, patches.length > 0 ? JSON.stringify(patches.map((patch) => ({ ...patch, text: "" }))) : "");
    try {
      if (patches.length > 0) localStorage.setItem(this.#key(this.#tab), JSON.stringify(patches.map((patch) => ({ ...patch, hunks: [] }))));
      else localStorage.removeItem(this.#key(this.#tab));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} tab */
  #key(tab) { return `boardpress ${this.#folder} ${tab}`; }

  /**
   * @param {string} tab
   * @param {string} value
   */
  #setCookies(tab, value) {
    const encoded = encodeURIComponent(value);
    const fits = encoded.length <= cookieLength * mostCookies;
    for (let i = 0; i < mostCookies; i++) {
      const part = fits ? encoded.slice(i * cookieLength, (i + 1) * cookieLength) : "";
      document.cookie = `${tab}.${i}=${part}; path=/${this.#folder}; max-age=${part ? year : 0}; samesite=strict`;
    }
  }

  /** What each tab has left in cookies. */
  async #readCookies() {
    const header = await (await fetch("/" + this.#folder)).text();
    /** @type {Map<string, string[]>} */
    const parts = new Map();
    for (const [, tab, i, part] of header.matchAll(/(?:^|; )(tab\w+)\.(\d+)=([^;]*)/g)) {
      parts.set(tab, Object.assign(parts.get(tab) ?? [], { [i]: part }));
    }
    return new Map([...parts].map(([tab, own]) => [tab, own.join("")]));
  }

  /**
   * Hands over what other tabs have left, and forgets it once it is safe.
   * @param {(typing: Typing) => Promise<boolean>} deliver
   * @param {(name: string, lines: string) => Promise<boolean>} setAside for lines whose text has changed meanwhile
   */
  async collect(deliver, setAside) {
    const cookies = await this.#readCookies();
    const local = localEntries(this.#key(""));
    for (const tab of new Set([...local.keys(), ...cookies.keys()])) {
      const [whole, cookie] = [local.get(tab), cookies.get(tab)];
      if (tab === this.#tab || cookie === taken && !whole) continue;
      let safe = true;
      for (const patch of cookie === taken ? [] : patchesIn(() => whole ?? decodeURIComponent(cookie ?? ""))) {
        const text = whole ? patch.text : await completed(patch);
        const lines = patch.hunks.map((hunk) => hunk.lines.join("\n")).join("\n\n");
        safe = await (text === undefined ? setAside(patch.name, lines) : deliver({ ...patch, text })) && safe;
      }
      if (!safe) continue;
      // The mark tells a desk on the old port that its local storage is out of date.
      this.#setCookies(tab, whole ? "" : taken);
      if (whole) localStorage.removeItem(this.#key(tab));
    }
  }
}

/** @param {string} prefix */
function localEntries(prefix) {
  try {
    return new Map(Object.keys(localStorage).filter((key) => key.startsWith(prefix))
      .map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
  } catch { // storage is switched off
    return new Map();
  }
}

/**
 * @param {() => string} read
 * @returns {Patch[]}
 */
function patchesIn(read) {
  try {
    return JSON.parse(read());
  } catch { // the browser has dropped some of the cookies
    return [];
  }
}

/**
 * The whole text, if the server still has the one that the patch is for.
 * @param {Patch} patch
 */
async function completed({ name, over, hunks }) {
  for (const route of ["look", "saved"]) {
    /** @type {Text} */
    const known = await call(route, { name });
    if (known.revision === over) return patched(known.text, hunks);
  }
  return undefined;
}
