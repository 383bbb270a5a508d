// Undo and redo. The browser's own would forget all at a repair, and at a change of file.

/** @typedef {import("./text.js").Change} Change */
/** @typedef {{start: number, old: string, text: string, typedAt: number}} Step */

const pauseInTyping = 1500; // ms

export class History {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];

  /** @param {{done: Step[], undone: Step[]}} steps as toJSON gave them */
  static from({ done, undone }) {
    const history = new History();
    history.#done = done.map((step) => ({ ...step, typedAt: -Infinity })); // the clock has started again
    history.#undone = undone;
    return history;
  }

  toJSON() { return { done: this.#done, undone: this.#undone }; }

  get canUndo() { return this.#done.length > 0; }
  get canRedo() { return this.#undone.length > 0; }

  /**
   * @param {Change} change
   * @param {string} old what it replaced
   * @param {boolean} typed whether it is a key's, and may join the keys before it
   */
  record({ start, end, text }, old, typed) {
    const last = this.#done.at(-1);
    const now = performance.now();
    const goesOn = typed && last && now - last.typedAt < pauseInTyping && this.#undone.length === 0;
    this.#undone = [];
    if (goesOn && end === last.start + last.text.length && !(/^\s/.test(text) && /\S$/.test(last.text))) {
      if (start < last.start) last.old = old.slice(0, last.start - start) + last.old;
      last.text = last.text.slice(0, Math.max(start - last.start, 0)) + text;
      last.start = Math.min(start, last.start);
      last.typedAt = now;
    } else {
      // Copies, since a slice would keep the whole of an old text in memory.
      this.#done.push(structuredClone({ start, old, text, typedAt: typed ? now : -Infinity }));
    }
  }

  /** @returns {Change | undefined} */
  undo() {
    const step = this.#done.pop();
    if (!step) return undefined;
    this.#undone.push(step);
    return { start: step.start, end: step.start + step.text.length, text: step.old };
  }

  /** @returns {Change | undefined} */
  redo() {
    const step = this.#undone.pop();
    if (!step) return undefined;
    this.#done.push({ ...step, typedAt: -Infinity });
    return { start: step.start, end: step.start + step.old.length, text: step.text };
  }
}
