// Calls to the desk's server.

/** A call that failed. Its message is a sentence for the editor. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} reason "stopped" if no desk answers, or one that the server gives
   */
  constructor(message, reason) {
    super(message);
    this.reason = reason;
  }
}

/**
 * @param {unknown} error
 * @param {string} reason
 * @returns {error is Refusal}
 */
export const isRefusal = (error, reason) => error instanceof Refusal && error.reason === reason;

/**
 * Posts a body, and fails with a Refusal unless the answer is good.
 * @param {string} address relative to the desk
 * @param {BodyInit} body
 * @param {AbortSignal} [signal] stops the server's work too
 */
export async function post(address, body, signal) {
  // Under the page's own policy, which sends no referrer, a browser may call the origin "null".
  const response = await fetch(address, { method: "POST", body, signal, referrer: "", referrerPolicy: "same-origin" }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  if (refusal?.message) throw new Refusal(refusal.message, refusal.reason ?? "");
  throw new Refusal(response?.status === 403 ? "The desk has been started again, so go on at the address that it printed."
    : "The desk has stopped. Start it again with “boardpress edit”, and go on at the new address.", "stopped");
}

/**
 * Calls a function that the server has given to `handle`.
 * @template Answer
 * @param {string} name
 * @param {object} [request]
 * @returns {Promise<Answer>}
 */
export async function call(name, request = {}) {
  return (await post("api/" + name, JSON.stringify(request))).json();
}
