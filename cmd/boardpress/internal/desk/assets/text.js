// Offsets count UTF-16 units, as JavaScript does. Places count lines and characters from 1, as the server does.

/** @typedef {{line: number, column: number}} LineAndColumn */
/** @typedef {{start: number, end: number}} Span */
/** @typedef {Span & {text: string}} Change */

/** @param {string} text @param {number} offset */
const splitsPair = (text, offset) => (text.codePointAt(offset - 1) ?? 0) > 0xffff;

/**
 * Returns a function that gives the offsets of places in a text. A column past a line's end gives that end.
 * @param {string} text
 * @returns {(place: LineAndColumn) => number}
 */
export function offsetsIn(text) {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  return ({ line, column }) => {
    let offset = starts[line - 1] ?? text.length;
    for (let n = 1; n < column && offset < text.length && text[offset] !== "\n"; n++) {
      offset += splitsPair(text, offset + 1) ? 2 : 1;
    }
    return offset;
  };
}

/**
 * @param {string} text
 * @param {number} offset
 * @returns {LineAndColumn}
 */
export function placeAt(text, offset) {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { line, column: [...text.slice(start, offset)].length + 1 };
}

/**
 * The whole lines that a span touches, without the last line end.
 * @param {string} text
 * @param {Span} span
 * @returns {Span}
 */
export function linesRound(text, { start, end }) {
  const last = text.indexOf("\n", end > start && text[end - 1] === "\n" ? end - 1 : end);
  return { start: start && text.lastIndexOf("\n", start - 1) + 1, end: last < 0 ? text.length : last };
}

const stride = 1024; // so many units are compared at once

/** @param {string} text @param {number} tail */
const blockBefore = (text, tail) => text.slice(-tail - stride, text.length - tail);

/**
 * The one least change that makes a text into another.
 * @param {string} before
 * @param {string} after
 * @param {number} [caret] where the change ends in the new text, if that is known
 * @returns {Change}
 */
export function changeBetween(before, after, caret = 0) {
  const shortest = Math.min(before.length, after.length);
  let tail = 0;
  const longestTail = Math.min(shortest, after.length - caret);
  while (tail + stride <= longestTail && blockBefore(before, tail) === blockBefore(after, tail)) tail += stride;
  while (tail < longestTail && before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)) tail++;
  if (splitsPair(before, before.length - tail) && tail > 0) tail--;
  let start = 0;
  while (start + stride <= shortest - tail && before.slice(start, start + stride) === after.slice(start, start + stride)) start += stride;
  while (start < shortest - tail && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  if (splitsPair(before, start)) start--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/**
 * Where an offset stands after a change.
 * @param {number} offset
 * @param {Change} change
 */
export function shifted(offset, { start, end, text }) {
  if (offset <= start) return offset;
  return offset >= end ? offset + text.length - (end - start) : Math.min(offset, start + text.length);
}

const noFence = ["", "", ""];

/** @typedef {"" | "front" | "fence" | "block" | "heading"} LineKind */

/**
 * Tells the lines of front matter, of blocks and their fences, and of headings.
 * @param {string[]} lines of Markdown
 * @returns {LineKind[]}
 */
export function kindsOfLines(lines) {
  const frontEnd = lines[0].trimEnd() === "---" ? lines.findIndex((line, i) => i > 0 && /^(---|\.\.\.)\s*$/.test(line)) : -1;
  let fence = "";
  return lines.map((line, i) => {
    if (i <= frontEnd) return "front";
    const [, marks, rest] = /^[ >]*(`{3,}|~{3,})([^`]*)$/.exec(line) ?? noFence;
    if (fence ? marks.startsWith(fence) && !rest.trim() : marks) {
      fence = fence ? "" : marks;
      return "fence";
    }
    if (fence) return "block";
    return /^#{1,6} /.test(line) ? "heading" : "";
  });
}
