// The toolbar, which writes Markdown for those who do not know it.

import { editor, insertions, session } from "./shell.js";
import { linesRound } from "./text.js";
import { byId, controlKey, iconButton, menuButton } from "./ui.js";

const fence = "```";

/** Each has a label, its lines, and the words to type over first. Untouched, none has a fault. */
const blocks = [
  ["Game", `${fence}game\nwhite: Player A\nblack: Player B\nevent: Club championship\n1 e4 e5\n${fence}`, "Player A"],
  ["More moves of the game", `${fence}moves\n\n${fence}`, "\n" + fence],
  ["Problem", `${fence}problem\nauthor: Its composer\nsetup: Kc8/Ra1/Pb6 v Ka8/Bb8/Pa7/Pb7\nstipulation: #2\n1 Ra6! bxa6 2 b7#\n${fence}`, "Its composer"],
  ["Solutions to the problems", `${fence}solutions\n${fence}`, ""],
  ["Results", `${fence}crosstable\nPlayer A - Player B 1-0\nPlayer C - Player A 1/2-1/2\nPlayer B - Player C 0-1\n${fence}`, "Player A"],
  ["Table", "| Heading | Heading |\n| --- | --- |\n| Text | Text |\n| Text | Text |", "Heading"],
  ["Box", "::: box\nWords in a frame.\n:::", "Words in a frame."],
  ["Contents", `${fence}contents\n${fence}`, ""],
];

export function startToolbar() {
  insertions.unshift(...blocks.map(([label, lines, words]) => ({ label, act: () => insert(lines, words) })));
  const undo = iconButton("M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9", { label: "Undo", hint: `Undo (${controlKey}Z)`, act: () => editor.travel("undo") });
  const redo = iconButton("M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3", { label: "Redo", act: () => editor.travel("redo") });
  session.changed.listen(() => {
    undo.ariaDisabled = String(!editor.canUndo);
    redo.ariaDisabled = String(!editor.canRedo);
  });
  byId("history-tools").append(undo, redo);
  const menu = menuButton("Insert", () => insertions);
  menu.className = "plain";
  byId("markup-tools").append(
    iconButton("M6 4h5a3 3 0 0 1 0 6H6zM6 10h5.5a3 3 0 0 1 0 6H6z", { label: "Bold", hint: `Bold (${controlKey}B)`, act: () => emphasise("**") }),
    iconButton("M9 4h6M5 16h6M12 4L8 16", { label: "Italic", hint: `Italic (${controlKey}I)`, act: () => emphasise("*") }),
    iconButton("M5 4v12M15 4v12M5 10h10", { label: "Heading", act: () => startLines("## ") }),
    iconButton("M8 5h9M8 10h9M8 15h9M3.5 5h.5M3.5 10h.5M3.5 15h.5", { label: "List", act: () => startLines("- ") }),
    menu);
}

/**
 * @param {string} lines
 * @param {string} words
 */
function insert(lines, words) {
  editor.insertBlock(lines, words);
  if (words.startsWith("\n")) editor.select(editor.selection.start);
  editor.focus();
}

/**
 * Puts stars round the selection, or the word at the cursor, or takes them off.
 * @param {"*" | "**"} stars
 */
export function emphasise(stars) {
  const { text } = editor;
  let { start, end } = editor.selection;
  if (start === end) {
    while (/[^\s*"“(]/.test(text.charAt(start - 1))) start--;
    while (/[^\s*"”),;:]/.test(text.charAt(end)) && !/^\.(\s|$)/.test(text.slice(end, end + 2))) end++;
  }
  // Markdown takes no notice of a star that has a space on its inner side.
  while (start < end && /[\s*]/.test(text[start])) start++;
  while (start < end && /[\s*]/.test(text[end - 1])) end--;
  let round = 0;
  while (round < 3 && text[start - 1 - round] === "*" && text[end + round] === "*") round++;
  const [words, n] = [text.slice(start, end), stars.length];
  if (round === n || round === 3) {
    editor.replace({ start: start - n, end: end + n, text: words }, { start: start - n, end: end - n });
  } else {
    const marked = words.replace(/\s*\n\s*\n\s*/g, (gap) => stars + gap + stars);
    editor.replace({ start, end, text: stars + marked + stars }, { start: start + n, end: start + n + marked.length });
  }
  editor.focus();
}

/**
 * Starts the selected lines with a mark, or takes it off if all have it.
 * @param {string} mark
 */
function startLines(mark) {
  const span = linesRound(editor.text, editor.selection);
  const lines = editor.text.slice(span.start, span.end).split("\n");
  const isMarked = lines.some((line) => line) && lines.every((line) => !line || line.startsWith(mark));
  const text = lines.map((line) => (isMarked || !line && lines.length > 1 ? "" : mark) + line.replace(/^(#{1,6}|-) /, "")).join("\n");
  editor.replace({ ...span, text });
  editor.focus();
}
