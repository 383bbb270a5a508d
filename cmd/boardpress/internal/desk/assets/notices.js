// What the desk says of the open file: its name, whether it is saved, and what stands in the way.

import { editor, offersForFile, session } from "./shell.js";
import { attempt, button, byId, controlKey, download, element } from "./ui.js";

/** @typedef {import("./ui.js").Action} Action */
/** @typedef {{words: string, actions: Action[]}} Notice */

export function startNotices() {
  const save = byId("save");
  save.title = `Save every file (${controlKey}S)`;
  save.addEventListener("click", () => attempt(() => session.saveAll()));
  let shown = "";
  session.changed.listen(() => {
    const { name, known, unsaved } = session;
    const notice = noticeNow();
    const now = JSON.stringify([name, session.unreadable, known?.encoding, unsaved, notice]);
    if (now === shown) return;
    shown = now;
    save.textContent = unsaved.length > 1 ? `Save ${unsaved.length} files` : unsaved.length > 0 ? "Save" : "Saved";
    save.className = unsaved.length > 0 ? "primary" : "plain";
    byId("file-name").textContent = name;
    byId("file-name").classList.toggle("unsaved", unsaved.includes(name));
    byId("encoding").textContent = known && known.encoding !== "UTF-8" ? known.encoding : "";
    editor.area.ariaLabel = "Text of " + name;
    document.body.dataset.open = known ? (editor.isMarkdown ? "markdown" : "text") : "other";
    if (!known) byId("other").replaceChildren(...aboutOtherFile(name));
    // Left alone while it is the same, so that it is not read out again.
    if (byId("notice").firstChild?.textContent !== notice?.words) {
      byId("notice").replaceChildren(...notice ? [element("p", {}, notice.words), ...notice.actions.map(button)] : []);
    }
  });
}

/** @returns {Notice | undefined} */
function noticeNow() {
  const { name, known, refusal } = session;
  const copy = { label: "Download a copy", act: () => download(name, new Blob([editor.text], { type: "text/plain" })) };
  const held = session.isHeld ? "This browser keeps what you type." : "This browser has no room for what you type, so download a copy.";
  if (refusal?.reason === "typed-elsewhere") {
    return { words: refusal.message, actions: [{ label: "Compare and choose", act: () => session.chooseAgainstTab() }] };
  }
  if (refusal) return { words: known ? `${refusal.message} ${held}` : refusal.message, actions: known ? [copy] : [] };
  if (!known) return undefined;
  const { movedTo } = known;
  const saveAgain = { label: `Save it as ${name} again`, act: () => session.saveAgain() };
  if (movedTo) {
    return { words: `${name} has been renamed to ${movedTo}.`, actions: [{ label: `Go on in ${movedTo}`, act: () => session.followRename(movedTo) }, saveAgain] };
  }
  if (known.disk === "removed") {
    const close = { label: "Close it", act: () => session.giveUp().then(() => session.open("")) };
    return { words: `${name} is no longer in the folder.`, actions: [saveAgain, copy, close] }; // the folder may have gone too
  }
  if (known.disk === "changed") {
    return { words: `${name} has been changed on the disk since you began typing.`, actions: [{ label: "Compare and choose", act: () => session.chooseAgainstDisk() }] };
  }
  if (known.trouble) return { words: `Your typing cannot be put on the disk (${known.trouble.replace(/.*: |\.$/g, "")}). ${held}`, actions: [copy] };
  if (known.readOnly) return { words: `${name} is read-only. What you type is kept, but cannot be saved until that is changed.`, actions: [copy] };
  return undefined;
}

/** @param {string} name */
function aboutOtherFile(name) {
  /** @type {[RegExp, string][]} */
  const kinds = [
    [/^$/, "Choose an article, or click on a page."],
    [/\.(docx|odt)$/i, "This is a word processor’s file. It is checked and printed as it is, but the desk never changes it. " +
      "Edit it in Word or LibreOffice, and the pages follow each save; or make a copy in Markdown, and edit that here."],
    [/\.(jpe?g|png|gif|tiff?|webp|bmp|svg|pdf)$/i, `This is a picture. To print it, write ![Its caption](${name}) in an article.`],
    [/./, "This is not a kind of file that the desk edits."],
  ];
  const words = session.unreadable || (kinds.find(([pattern]) => pattern.test(name))?.[1] ?? "");
  return [element("p", {}, words), element("div", { class: "actions" }, ...offersForFile.flatMap((offers) => offers(name)).map(button))];
}
