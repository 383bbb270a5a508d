/**
 * Something that happens, and those who want to hear of it.
 * @template [Value=void]
 */
export class Signal {
  /** @type {((value: Value) => void)[]} */
  #listeners = [];

  /** @param {(value: Value) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Value} value */
  send(value) {
    for (const listener of this.#listeners) {
      try {
        listener(value);
      } catch (error) { // one panel's failure must not keep typing from being stored
        reportError(error);
      }
    }
  }
}

/**
 * Returns a function that runs a job, and once more afterwards if it is called meanwhile.
 * @param {() => Promise<void>} job
 */
export function oneAtATime(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}
