// The menu Make: each output is saved for, made and downloaded with one click.

import { count } from "../../preview/assets/dom.js";
import { post } from "./api.js";
import { remarksList } from "./folder-intake.js";
import { live, session, showPanel } from "./shell.js";
import { attempt, byId, dialog, download, element, say } from "./ui.js";

/** @typedef {{kind: string, label: string, hint: string, noun: string, advice?: string}} Output */
/** @typedef {{name: string, size: string, errors: string[], warnings: string[]}} Outcome See folder_outputs.go. */

/** @type {Output[]} */
const kinds = [
  { kind: "print", label: "PDF to print", hint: "full quality", noun: "the PDF" },
  { kind: "e-mail", label: "PDF to e-mail", hint: "a small file", noun: "the PDF" },
  { kind: "booklet", label: "Booklet", hint: "to fold and staple", noun: "the booklet", advice: "Print it on both sides, flipped on the short edge." },
  { kind: "website", label: "Website", hint: "with games to play through", noun: "the website", advice: "Unpack it first." },
  { kind: "e-book", label: "E-book", hint: "EPUB", noun: "the e-book" },
  { kind: "images", label: "Images", hint: "every diagram, as PNG", noun: "the images" },
];

/** A longer list helps nobody, and the panel of faults has them all. */
const mostShown = 50;

export const outputs = () => kinds.map((output) => ({ label: output.label, hint: output.hint, act: () => make(output, false) }));

/**
 * @param {Output} output
 * @param {boolean} isDraft
 */
async function make(output, isDraft) {
  await session.saveAll();
  const answer = await showingProgress(output, `api/output?kind=${output.kind}${isDraft ? "&draft" : ""}`);
  if (!answer) return;
  /** @type {Outcome} */
  const { name, size, errors, warnings } = JSON.parse(String(answer.get("outcome")));
  if (!name) {
    await dialog({
      title: `The issue has ${count(errors.length, "error")}`,
      body: [remarksList(errors.slice(0, mostShown)), element("p", {}, "Nothing was made. Mend what is wrong, or make a draft, which is not for readers.")],
      actions: [{ label: "Make a draft", act: () => { attempt(() => make(output, true)); } }, { label: "Show the faults", primary: true, act: showFaults }],
    });
    return;
  }
  const file = /** @type {File} */ (answer.get("file"));
  download(name, file);
  const weight = file.size < 1e6 ? `${Math.ceil(file.size / 1e3)} kB` : `${(file.size / 1e6).toFixed(1)} MB`;
  const words = `${name} is among your downloads: ${size}, ${weight}. ${output.advice ?? ""}`;
  const again = { label: "Download again", act: () => download(name, file) };
  if (warnings.length === 0) say(words, { action: again });
  else await dialog({ title: `Made, with ${count(warnings.length, "warning")}`, body: [element("p", {}, words), remarksList(warnings.slice(0, mostShown))] });
}

/**
 * Gives the server's answer, or nothing if the editor cancels.
 * @param {Output} output
 * @param {string} address
 */
async function showingProgress(output, address) {
  const work = new AbortController();
  const job = post(address, "", work.signal).then((response) => response.formData());
  const stage = element("p", { role: "status" });
  const tell = () => {
    const proving = live.state?.proving ?? 0;
    const words = proving > 0 ? `Proving ${count(proving, "problem")} first…` : "Setting the issue…";
    if (stage.textContent !== words) stage.textContent = words;
  };
  const timer = setInterval(tell, 250);
  tell();
  const shown = dialog({ title: `Making ${output.noun}`, body: [element("progress", { "aria-label": "At work" }), stage], cancel: "Cancel" });
  try {
    return await Promise.race([job, shown.then(() => undefined)]);
  } finally {
    work.abort();
    clearInterval(timer);
    shown.close();
  }
}

function showFaults() {
  showPanel("faults");
  if (byId("faults-toggle").ariaExpanded !== "true") byId("faults-toggle").click();
}
