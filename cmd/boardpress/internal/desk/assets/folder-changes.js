// Adding, renaming and removing articles, and bringing back what was set aside.

import { call, isRefusal } from "./api.js";
import { change, editor, session } from "./shell.js";
import { button, dialog, element, field, say } from "./ui.js";

/** @typedef {import("./folder-list.js").Shelved} Shelved */
/** @typedef {{name: string}} Named */

export const openSettings = () => session.open(session.survey.files.find(({ name }) => /^issue\.ya?ml$/i.test(name))?.name ?? "");

/**
 * Runs a job, and if that needs issue.yaml to be changed by hand, offers its text and gives no answer.
 * @template Answer
 * @param {Promise<Answer>} job
 */
export function offeringTheText(job) {
  return job.catch((error) => {
    if (!isRefusal(error, "settings")) throw error;
    say(error.message, { isError: true, action: { label: "Open it", act: openSettings } });
  });
}

/**
 * @template [Answer=Named]
 * @param {string} name
 * @param {object} request
 * @returns {Promise<Answer | void>}
 */
export const changeIssue = (name, request) => offeringTheText(change(name, request));

/** @param {string} [value] */
const textField = (value = "") => element("input", { type: "text", value, autocomplete: "off" });

export async function addArticle() {
  const [title, author] = [textField(), textField()];
  const act = async () => {
    const added = await changeIssue("add-article", { title: title.value, author: author.value });
    if (added) await session.open(added.name);
  };
  const body = [field("Title", title), field("Author", author, "It may be left empty.")];
  if (await dialog({ title: "A new article", body, actions: [{ label: "Add", primary: true, act }] })) {
    editor.select(editor.text.length);
    editor.focus();
  }
}

/** @param {Shelved} file */
export function rename(file) {
  const [, oldStem, ending] = /([^/]*?)(\.[^./]*)?$/.exec(file.name) ?? [];
  const isMarkdown = /\.(md|markdown)$/i.test(file.name);
  const oldTitle = file.typed || file.title;
  const [title, stem] = [textField(oldTitle), textField(oldStem)];
  const act = async () => {
    const wasOpen = session.name === file.name;
    const renamed = await changeIssue("rename-article", { name: file.name, title: title.value === oldTitle ? "" : title.value, stem: stem.value });
    if (renamed && wasOpen) await session.open(renamed.name);
  };
  const shown = dialog({
    title: "Rename " + (file.title || file.name),
    body: [
      isMarkdown ? field("Title", title) : element("p", {}, "Its title comes from the file as it was sent. To change that, make a copy in Markdown."),
      field("File", element("span", { class: "with-ending" }, stem, ending), "Readers never see it. Links and the cover still find the article."),
    ],
    actions: [{ label: "Rename", primary: true, act }],
  });
  (isMarkdown ? title : stem).select();
  return shown;
}

/**
 * @param {Shelved} file
 * @param {string} [next] the file to open in its place
 */
export async function remove(file, next = "") {
  const wasOpen = session.name === file.name;
  /** @type {{id: string} | void} */
  const kept = await changeIssue("remove", { name: file.name });
  if (!kept) return;
  if (wasOpen) await session.open(next);
  say(`Removed “${file.title || file.name}”.`, { action: { label: "Undo", act: () => bringBack(kept.id) } });
}

/** @param {string} name */
export async function giveUpTyping(name) {
  await change("give-up", { name });
  say(`${name} is as it was saved. What was typed is set aside.`, { action: { label: "Bring it back", act: showKept } });
}

/** @param {string} id */
async function bringBack(id) {
  const back = await changeIssue("bring-back", { id });
  if (!back) return;
  await session.open(back.name);
  say(session.unsaved.includes(back.name) ? `${back.name} is back, with text that is not saved yet.` : `${back.name} is back.`);
}

export async function showKept() {
  /** @type {{id: string, name: string, why: string, time: string}[]} */
  const kept = await call("kept");
  const rows = kept.map(({ id, name, why, time }) => {
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const back = button({ label: "Bring back", act: () => { shown.close(); return bringBack(id); } });
    back.ariaLabel = `Bring back ${name} of ${when}`;
    return element("li", {}, element("span", {}, name, element("small", {}, `${why} · ${when}`)), back);
  });
  const shown = dialog({
    title: "Set aside",
    body: [element("p", {}, rows.length > 0 ? "Nothing here is ever deleted." : "Whatever is removed, or gives way to another version, is kept here. There is nothing yet."),
      rows.length > 0 ? element("ul", { class: "kept" }, ...rows) : ""],
  });
}
