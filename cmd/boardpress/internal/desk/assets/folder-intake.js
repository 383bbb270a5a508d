// Files that are dropped on the desk, or chosen.

import { post } from "./api.js";
import { changeIssue, offeringTheText } from "./folder-changes.js";
import { editor, insertions, offersForFile, session } from "./shell.js";
import { attempt, dialog, element, say } from "./ui.js";

/** @typedef {import("./ui.js").Action} Action */
/** @typedef {{name: string, isPicture: boolean, original: string, remarks: string[]}} Arrival See folder_intake.go. */

const largestFile = 64; // MB. The server's refusal may not reach a browser that is still sending.
const pictureEndings = ".jpg,.jpeg,.jfif,.png,.gif,.tif,.tiff,.webp,.bmp,.svg,.pdf";

/** @param {string} name */
const isPicture = (name) => pictureEndings.split(",").some((ending) => name.toLowerCase().endsWith(ending));

export function startIntake() {
  insertions.push({ label: "Picture…", act: async () => takeIn(await choosePictures()) });
  offersForFile.push((name) => {
    if (/\.(docx|odt)$/i.test(name)) return [{ label: "Make a copy in Markdown", act: () => include(name) }];
    return isPicture(name) ? offersForPicture(name) : [];
  });
  const veil = element("div", { id: "veil", hidden: "" }, element("p", {}, "Drop it, and it becomes part of the issue"));
  document.querySelector("main")?.append(veil);
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  /** @param {DragEvent} event */
  const invite = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault(); // or the browser would show the file in place of the desk
    veil.hidden = Boolean(document.querySelector("dialog[open]"));
  };
  addEventListener("dragenter", invite); // a quick drop follows the entry into the veil at once
  addEventListener("dragover", invite);
  veil.addEventListener("dragleave", () => { veil.hidden = true; });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    veil.hidden = true;
    const files = [...event.dataTransfer?.files ?? []];
    if (document.querySelector("dialog[open]")) say("Close the dialog, and then drop the file again.");
    else attempt(() => takeIn(files));
  });
}

/**
 * @param {Record<string, string>} attributes of the chooser
 * @returns {Promise<File[]>}
 */
function choose(attributes) {
  const chooser = element("input", { type: "file", ...attributes });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) chooser.addEventListener(event, () => resolve([...chooser.files ?? []]));
    chooser.click();
  });
}

export const choosePictures = () => choose({ accept: pictureEndings });

export const addFiles = async () => takeIn(await choose({ multiple: "" }));

/**
 * @param {File} file
 * @returns {Promise<Arrival>}
 */
export async function upload(file) {
  if (file.size > largestFile << 20) throw new Error(`${file.name} is larger than the limit of ${largestFile} MB.`);
  const content = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it is a folder, drop the files that are in it.`);
  });
  return session.change(async () => (await post("api/upload?" + new URLSearchParams({ name: file.name }), content)).json());
}

/** @param {File[]} files */
async function takeIn(files) {
  /** @type {Arrival[]} */
  const arrivals = [];
  /** @type {string[]} */
  const refusals = [];
  // Pictures go first, since an article that comes with them may name them.
  for (const file of [...files.filter(({ name }) => isPicture(name)), ...files.filter(({ name }) => !isPicture(name))]) {
    const progress = say(`Reading ${file.name}…`, { stays: true });
    try {
      const arrival = await (files.length === 1 ? offeringTheText(upload(file)) : upload(file));
      if (arrival) arrivals.push(arrival);
    } catch (error) {
      if (files.length === 1) throw error;
      const { message } = /** @type {Error} */ (error);
      refusals.push(message.includes(file.name) ? message : `${file.name}: ${message}`);
    } finally {
      progress.remove();
    }
  }
  await welcome(arrivals, refusals);
}

/** @param {string} name of a file in the folder */
export async function include(name) {
  /** @type {Arrival | void} */
  const arrival = await changeIssue("include", { name });
  if (arrival) await welcome([arrival], []);
}

/**
 * @param {Arrival[]} arrivals
 * @param {string[]} refusals
 */
async function welcome(arrivals, refusals) {
  const articles = arrivals.filter((arrival) => !arrival.isPicture);
  const names = new Intl.ListFormat("en-GB").format(arrivals.map(({ name }) => name));
  const original = articles.length === 1 && articles[0].original ? ` The original is kept as ${articles[0].original}.` : "";
  const remarks = [...refusals, ...arrivals.flatMap((arrival) => arrival.remarks)];
  if (articles.length > 0) {
    await session.open(articles[0].name);
    say(`Added ${names}.${original}`);
  } else if (arrivals.length > 0) {
    placePictures(arrivals.map(({ name }) => name));
  }
  if (remarks.length > 0) {
    await dialog({
      title: refusals.length > 0 ? "Not everything could be added" : "Added, with something to look at",
      body: [remarksList(remarks), original ? element("p", {}, original) : ""],
    });
  }
}

/** @param {string[]} remarks */
export const remarksList = (remarks) => element("ul", { class: "remarks", tabindex: "0" }, ...remarks.map((words) => element("li", {}, words)));

/** @param {string[]} names */
function placePictures(names) {
  const article = editor.name;
  if (!article || !editor.isMarkdown) {
    say(`${names.join(", ")}: now in the issue’s folder.`, { action: offersForPicture(names[0]).at(-1) });
    return;
  }
  insertPictures(names);
  const withPicture = editor.text;
  const act = () => {
    if (editor.name === article && editor.text === withPicture) editor.travel("undo");
    return useAsCover(names[0]);
  };
  say("The picture is in the article. Type its caption.", names.length === 1 ? { action: { label: "Put it on the cover instead", act } } : {});
}

/** @param {string[]} names */
function insertPictures(names) {
  const toFolder = "../".repeat(editor.name.split("/").length - 1);
  const address = (/** @type {string} */ name) => /[ ()]/.test(name) ? `<${toFolder}${name}>` : toFolder + name;
  editor.insertBlock(names.map((name) => `![Caption](${address(name)})`).join("\n\n"), "Caption");
  editor.focus();
}

/** @param {string} name */
async function useAsCover(name) {
  if (await changeIssue("fill-in", [{ key: "cover", value: "image:" + name }])) say(`${name} is on the cover.`);
}

/**
 * @param {string} name
 * @returns {Action[]}
 */
export function offersForPicture(name) {
  const cover = { label: "Put it on the cover", act: () => useAsCover(name) };
  return editor.name && editor.isMarkdown ? [{ label: "Put it in the open article", act: () => insertPictures([name]) }, cover] : [cover];
}
