// The desk's keys, and the help that lists them.

import { emphasise } from "./markup.js";
import { editor, session } from "./shell.js";
import { attempt, byId, controlKey, dialog, element, iconButton } from "./ui.js";
import { focusRepair, showNextUnderline } from "./underlines.js";

/** @type {{keys: string[], does: string, act: () => unknown}[]} */
const shortcuts = [
  { keys: ["Ctrl+S"], does: "Save", act: () => session.saveAll() },
  { keys: ["Ctrl+Z"], does: "Undo", act: () => editor.travel("undo") },
  { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], does: "Redo", act: () => editor.travel("redo") },
  { keys: ["Ctrl+B"], does: "Bold", act: () => editor.isMarkdown && emphasise("**") },
  { keys: ["Ctrl+I"], does: "Italic", act: () => editor.isMarkdown && emphasise("*") },
  { keys: ["F8"], does: "The next underline", act: () => showNextUnderline(false) },
  { keys: ["Shift+F8"], does: "The one before", act: () => showNextUnderline(true) },
  { keys: ["Ctrl+."], does: "The repairs at the cursor", act: focusRepair },
];

const markup = [
  ["An empty line", "A new paragraph"],
  ["*italic*  **bold**", "Emphasis"],
  ["## Words", "A heading"],
  ["7 Nf3 or 7...Nf6", "A move, checked by its number"],
  ["![Caption](photo.jpg)", "A picture"],
  ["Words[^1]\n[^1]: The note.", "A footnote"],
  ["<!-- Words -->", "A remark that is not printed"],
];

export function startKeys() {
  addEventListener("keydown", (event) => {
    // On a keyboard of another alphabet, the key's place tells which it is.
    const key = /^[ -~]+$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    const chord = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + (event.shiftKey && key !== "." ? "Shift+" : "") + key;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(chord));
    const inOtherField = event.target !== editor.area && event.target instanceof Element && event.target.matches("input, textarea");
    if (!shortcut || event.altKey || event.isComposing || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (inOtherField && chord !== "Ctrl+S") return;
    event.preventDefault();
    attempt(shortcut.act);
  });
  byId("save").before(iconButton("M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M7.8 8a2.2 2.2 0 1 1 3.2 2c-.7.4-1 .8-1 1.5M10 14v.1", { label: "Help", act: showHelp }));
}

function showHelp() {
  /** @param {string} caption @param {string[][]} rows */
  const table = (caption, rows) => element("table", {}, element("caption", {}, caption), ...rows.map(([typed, result]) =>
    element("tr", {}, element("th", { scope: "row" }, typed), element("td", {}, result))));
  return dialog({
    title: "Writing at the desk", wide: true,
    body: [
      element("p", {}, "Type, and the pages follow. Nothing is lost if you close the tab, but the files change only when you save. " +
        "Click on a page to find its words in the text."),
      element("div", { class: "help", tabindex: "0", role: "group", "aria-label": "Text and keys" }, table("Text", markup),
        table("Keys", shortcuts.map(({ keys, does }) => [keys[0].replace("Ctrl+", controlKey), does]))),
    ],
  });
}
