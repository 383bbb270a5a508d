// Keeps the editor's text and the server's alike. Requests go one at a time, so that no answer overtakes another.

import { call, isRefusal } from "./api.js";
import { chooseVersion } from "./compare.js";
import { Rescue } from "./rescue.js";
import { Signal, oneAtATime } from "./signal.js";
import { changeBetween } from "./text.js";
import { dialog, element, say } from "./ui.js";

/** @typedef {import("./rescue.js").Typing} Typing */
/** @typedef {{name: string, isText: boolean, unsaved: boolean, stamp: string}} File */
/** @typedef {{id: string, folder: string, files: File[]}} Survey */
/**
 * A file as the server has it; see texts.go.
 * @typedef {object} Text
 * @property {string} name
 * @property {string} text
 * @property {string} revision
 * @property {string} base
 * @property {string} saved
 * @property {boolean} unsaved
 * @property {string} trouble
 * @property {"" | "changed" | "removed"} disk
 * @property {string} movedTo
 * @property {boolean} readOnly
 * @property {string} encoding
 */

const pollInterval = 600; // ms

export class Session {
  /** The file that is open, which may not be text. */
  name = "";
  /** Why that file is not in the editor, if it should be. */
  unreadable = "";
  /** The open text, as the server last had it. @type {Text | undefined} */
  known;
  /** @type {Survey} */
  survey = { id: "", folder: "", files: [] };
  /** Why typing does not reach the server. @type {import("./api.js").Refusal | undefined} */
  refusal;
  /** Whether the browser had room for what the server has not stored. */
  isHeld = true;

  /** Sent when any of the above may have changed. */
  changed = new Signal();
  /** Sent when the server has come to have the editor's text. */
  delivered = new Signal();

  #editor;
  #tab = "tab" + crypto.getRandomValues(new Uint32Array(2)).join("");
  /** The latest text that is known to be on the server's disk. @type {Text | undefined} */
  #stored;
  /** @type {Rescue | undefined} */
  #rescue;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    const deliver = oneAtATime(() => this.#inTurn(() => this.#deliver()).catch(() => {})); // refusal says why
    editor.changed.listen(() => {
      if (this.refusal) this.#hold();
      this.changed.send();
      deliver();
    });
    addEventListener("pagehide", () => this.#hold());
    document.addEventListener("visibilitychange", () => document.hidden ? this.#hold() : this.#catchUp());
    addEventListener("beforeunload", (event) => {
      this.#hold();
      if (!this.isHeld) event.preventDefault();
    });
  }

  /** Whether the server has all that has been typed. */
  get isDelivered() { return !this.known || this.known.text === this.#editor.text; }

  /** The files that have unsaved text. */
  get unsaved() {
    const names = this.survey.files.filter((file) => file.unsaved && file.name !== this.name).map((file) => file.name);
    return this.known?.unsaved || !this.isDelivered ? [this.name, ...names] : names;
  }

  async start() {
    this.survey = await call("survey");
    this.#rescue = new Rescue(this.survey.id, this.#tab);
    await this.#catchUp();
    await this.refresh();
    const poll = oneAtATime(() => this.refresh().catch(() => {})); // refusal says why
    setInterval(() => document.hidden || poll(), pollInterval);
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} job
   */
  #inTurn(job) {
    const result = this.#queue.then(job).finally(() => this.changed.send());
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Waits until the server has what has been typed. */
  flush() { return this.#inTurn(() => this.#deliver()); }

  /**
   * Runs a call that changes files, with the typing delivered before it and the folder surveyed after.
   * @template Result
   * @param {() => Promise<Result>} job
   */
  change(job) {
    return this.#inTurn(async () => {
      await this.#deliver();
      try {
        return await job();
      } finally {
        await this.#look(true).catch(() => {}); // the job's own failure matters more
      }
    });
  }

  /** Looks for changes on the disk and in other tabs. */
  refresh() {
    return this.#inTurn(async () => {
      await this.#deliver();
      await this.#look(false);
    });
  }

  /** @param {string} name of a file, or "" for none */
  open(name) {
    return this.#inTurn(async () => {
      await this.#deliver();
      this.survey = await call("survey");
      /** @type {Text | undefined} */
      let text;
      let unreadable = "";
      try {
        if (name && this.survey.files.find((file) => file.name === name)?.isText !== false) text = await call("look", { name });
      } catch (error) {
        if (!isRefusal(error, "")) throw error;
        unreadable = error.message;
      }
      while (!this.isDelivered) await this.#deliver(); // keys may have been pressed meanwhile
      if (name === this.name && text && this.known) return;
      [this.name, this.unreadable, this.known, this.#stored] = [name, unreadable, text, text];
      this.#editor.load(text ? name : "", text?.text ?? "");
      this.delivered.send();
    });
  }

  /** @param {Text} over */
  #typing(over) {
    return { name: over.name, text: this.#editor.text, tab: this.#tab, over: over.revision, base: over.base };
  }

  async #deliver(insist = false) {
    if (!this.known || this.isDelivered && !insist) return;
    const typing = this.#typing(this.known);
    const { start, end, text } = changeBetween(this.known.text, typing.text);
    const within = { start, end, length: this.known.text.length };
    try {
      /** @type {Text} */
      const answer = await call("type", { ...typing, insist, text, within }).catch((error) => {
        if (!isRefusal(error, "needs-whole")) throw error;
        return call("type", { ...typing, insist });
      });
      this.refusal = undefined;
      this.#know({ ...answer, text: typing.text });
    } catch (error) {
      this.refusal = /** @type {import("./api.js").Refusal} */ (error);
      this.#hold();
      throw error;
    }
  }

  /** @param {Text} text */
  #know(text) {
    const isNew = text.revision !== this.known?.revision;
    // Of a file that has gone, the editor may have the only copy.
    this.known = this.known && text.disk === "removed" && !text.unsaved ? { ...this.known, ...lossOf(text) } : text;
    if (!text.trouble) this.#stored = this.known;
    if (text.trouble || this.isDelivered) this.#hold();
    if (isNew && this.known === text) this.delivered.send();
  }

  /** Has the browser hold the text, if the server's disk lacks it. */
  #hold() {
    if (!this.#stored || !this.#rescue) return;
    if (this.#editor.text !== this.#stored.text) {
      this.isHeld = this.#rescue.hold(this.#typing(this.#stored), this.#stored.text);
    } else {
      this.#rescue.release(this.name);
      this.isHeld = true;
    }
  }

  /** @param {boolean} isExpected whether this tab has just asked for a change */
  async #look(isExpected) {
    try {
      this.survey = await call("survey");
      this.refusal = undefined;
      for (const file of this.survey.files) if (!file.unsaved && file.name !== this.name) this.#rescue?.release(file.name);
      const { known } = this;
      if (!known) return;
      /** @type {Text} */
      const now = await call("look", { name: known.name, has: known.revision, base: known.base });
      if (!this.isDelivered) return; // the server will see that the two have parted
      const differs = now.revision !== known.revision && (now.unsaved || now.disk !== "removed");
      if (differs) this.#editor.adopt(now.text);
      this.#know({ ...now, text: this.#editor.text });
      if (differs && !isExpected) {
        say(`${now.name} was changed ${now.unsaved ? "in another tab" : "outside this tab"}, and this is the new text.`,
          { action: { label: "Undo", act: () => this.#editor.name === now.name && this.#editor.travel("undo") } });
      }
    } catch (error) {
      this.refusal = /** @type {import("./api.js").Refusal} */ (error);
      throw error;
    }
  }

  /** Saves every file that has unsaved text, and fails if one is left. */
  async saveAll() {
    await this.refresh();
    /** @type {unknown[]} */
    const failures = [];
    for (const name of this.unsaved) await this.#save(name).catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  /** @param {string} name */
  async #save(name) {
    /** @type {Text} */
    const { disk } = await call("look", { name });
    if (!disk) return this.#write(name);
    await this.open(name);
    if (disk === "changed" && await this.chooseAgainstDisk()) return undefined;
    throw new Error(`${name} was not saved, because it has been ${disk} on the disk.`);
  }

  /**
   * @param {string} name
   * @param {string} [over] the version on the disk that is to be set aside
   */
  async #write(name, over) {
    try {
      await this.change(() => call("save", { name, over }));
    } catch (error) {
      if (!isRefusal(error, "encoding")) throw error;
      const saved = await dialog({
        title: "Save as UTF-8?",
        body: [element("p", {}, error.message),
          element("p", {}, "UTF-8 has every character, but some old programs cannot read it. The file as it is now will be set aside.")],
        actions: [{ label: "Save as UTF-8", primary: true, act: () => this.change(() => call("save", { name, over, asUTF8: true })) }],
      });
      if (!saved) throw error;
    }
  }

  /** Lets the editor choose between the open text and a newer one on the disk. */
  async chooseAgainstDisk() {
    const { name } = this;
    /** @type {Text} */
    const disk = await call("saved", { name });
    return chooseVersion(`Two versions of ${name}`,
      { heading: "Typed here", text: this.#editor.text, label: "Save what I typed", act: () => this.#write(name, disk.saved) },
      { heading: "On the disk", text: disk.text, label: "Use the one on the disk", act: () => this.giveUp() });
  }

  /** Lets the editor choose between the open text and another tab's. */
  async chooseAgainstTab() {
    const { name } = this;
    const takeTheirs = () => this.#inTurn(async () => {
      await call("keep", { name, text: this.#editor.text });
      /** @type {Text} */
      const theirs = await call("look", { name });
      this.refusal = undefined;
      this.#editor.adopt(theirs.text);
      this.#know(theirs);
    });
    return chooseBetweenTabs(name, this.#editor.text, () => this.#inTurn(() => this.#deliver(true)), takeTheirs);
  }

  /** Sets the unsaved text aside, and goes back to the file as it is saved. */
  giveUp() { return this.change(() => call("give-up", { name: this.name })); }

  /** Writes the open text again, after its file has gone. */
  async saveAgain() {
    await this.#inTurn(() => this.#deliver(true));
    await this.#write(this.name, "");
  }

  /** @param {string} moveTo the name that the open file now has */
  async followRename(moveTo) {
    await this.change(() => call("give-up", { name: this.name, moveTo }));
    await this.open(moveTo);
  }

  /** Takes up the typing that closed tabs, and tabs of an earlier desk, could not deliver. */
  #catchUp = oneAtATime(async () => {
    /** @param {Typing} typing */
    const deliver = async (typing) => {
      try {
        return !(/** @type {Text} */ (await call("type", typing))).trouble;
      } catch (error) {
        if (!isRefusal(error, "typed-elsewhere")) return false;
        return chooseBetweenTabs(typing.name, typing.text, () => call("type", { ...typing, insist: true }), () => call("keep", typing));
      }
    };
    /** @param {string} name @param {string} text */
    const setAside = async (name, text) => {
      await call("keep", { name, text });
      say(`${name} changed while the desk was stopped. The lines that you typed meanwhile are set aside, and can be brought back.`, { isError: true });
      return true;
    };
    await this.#rescue?.collect(deliver, setAside).catch(() => {}); // it stays in the browser for the next time
  });
}

/** @param {Text} text */
const lossOf = ({ disk, movedTo, unsaved, saved, trouble }) => ({ disk, movedTo, unsaved, saved, trouble });

/**
 * @param {string} name
 * @param {string} text
 * @param {() => unknown} takeMine
 * @param {() => unknown} takeTheirs
 */
async function chooseBetweenTabs(name, text, takeMine, takeTheirs) {
  /** @type {Text} */
  const theirs = await call("look", { name });
  return chooseVersion(`Two versions of ${name}`,
    { heading: "Typed here", text, label: "Use what I typed here", act: takeMine },
    { heading: "Typed in another tab", text: theirs.text, label: "Use the other tab’s", act: takeTheirs });
}
