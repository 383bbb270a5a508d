/**
 * The lines from start up to end give way to others.
 * @typedef {{start: number, end: number, lines: string[]}} Hunk
 */

/**
 * The hunks, in order, that make one text of another.
 * @param {string} before
 * @param {string} after
 */
export const hunksBetween = (before, after) => compare(before.split("\n"), after.split("\n"), 0);

/**
 * @param {string} text
 * @param {Hunk[]} hunks
 */
export function patched(text, hunks) {
  const lines = text.split("\n");
  const kept = (/** @type {number} */ i) => lines.slice(hunks[i - 1]?.end ?? 0, hunks[i]?.start);
  return hunks.flatMap((hunk, i) => kept(i).concat(hunk.lines)).concat(kept(hunks.length)).join("\n");
}

/**
 * Splits both lists at a line that each has just once, until there is no such line.
 * @param {string[]} a
 * @param {string[]} b
 * @param {number} first the number of a's first line
 * @returns {Hunk[]}
 */
function compare(a, b, first) {
  let head = 0;
  while (head < a.length && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  [a, b, first] = [a.slice(head, a.length - tail), b.slice(head, b.length - tail), first + head];
  if (a.length + b.length === 0) return [];
  const [inA, inB] = [a, b].map((lines) => {
    const places = new Map();
    lines.forEach((line, i) => places.set(line, places.has(line) ? -1 : i));
    return places;
  });
  const shared = a.filter((line) => inA.get(line) >= 0 && inB.get(line) >= 0);
  if (shared.length === 0) return [{ start: first, end: first + a.length, lines: b }];
  const middle = shared[shared.length >> 1];
  const [i, j] = [inA.get(middle), inB.get(middle)];
  return compare(a.slice(0, i), b.slice(0, j), first).concat(compare(a.slice(i + 1), b.slice(j + 1), first + i + 1));
}
