// The form for issue.yaml. The server says what fields it has.

import { call } from "./api.js";
import { offeringTheText, openSettings } from "./folder-changes.js";
import { choosePictures, upload } from "./folder-intake.js";
import { change, session } from "./shell.js";
import { button, dialog, element, field } from "./ui.js";

/** @typedef {{value: string, label: string, group: string, colour: string}} Choice */
/** @typedef {{key: string, label: string, example: string, kind: "" | "wide" | "colour" | "ticks", choices: Choice[] | null, value: string}} Field */
/** @typedef {{title: string, fields: Field[]}} Section See folder_form.go. */
/** @typedef {(value: string) => void} Setter */

export async function showForm() {
  await session.flush();
  /** @type {Section[] | void} */
  const sections = await offeringTheText(call("form"));
  if (!sections) return;
  const fields = sections.flatMap((section) => section.fields);
  /** What has been entered, by key. @type {Map<string, string>} */
  const entered = new Map();
  const form = element("div", { class: "settings" }, ...sections.map((section) => element("fieldset", {}, element("legend", {}, section.title),
    ...section.fields.map((f) => {
      const made = controlFor(f, (value) => entered.set(f.key, value));
      made.dataset.key = f.key;
      made.classList.toggle("wide", f.kind === "wide" || f.kind === "ticks");
      return made;
    }))));
  relate(form, fields);
  const save = () => change("fill-in", fields.filter((f) => (entered.get(f.key) ?? f.value) !== f.value)
    .map((f) => ({ key: f.key, value: entered.get(f.key), was: f.value })));
  const hasText = session.survey.files.some(({ name }) => /^issue\.ya?ml$/i.test(name));
  await dialog({
    title: "Title and look", body: [form], wide: true,
    actions: [...hasText ? [{ label: "Open as text", act: openSettings }] : [], { label: "Save", primary: true, act: save }],
  });
}

/**
 * @param {Field} f
 * @param {Setter} set
 */
function controlFor(f, set) {
  if (f.kind === "ticks") return ticks(f, set);
  if (f.kind === "colour") return colour(f, set);
  const control = f.choices ? menu(f.choices) : element("input", { type: "text", placeholder: f.example, autocomplete: "off" });
  // A menu with no choice for a missing key starts with the default.
  if (f.value || !f.choices) control.value = f.value;
  control.addEventListener("input", () => set(control.value));
  return f.key === "cover" ? withNewPicture(field(f.label, control), /** @type {HTMLSelectElement} */ (control)) : field(f.label, control);
}

/** @param {Choice[]} choices */
function menu(choices) {
  const select = element("select");
  for (const { value, label, group } of choices) {
    if (group && select.lastElementChild?.getAttribute("label") !== group) select.append(element("optgroup", { label: group }));
    (group ? select.lastElementChild : select)?.append(new Option(label, value));
  }
  return select;
}

/**
 * @param {HTMLElement} labelled
 * @param {HTMLSelectElement} select
 */
function withNewPicture(labelled, select) {
  const trouble = element("p", { class: "refused", role: "alert" });
  const act = async () => {
    try {
      for (const file of await choosePictures()) {
        const { name } = await upload(file);
        select.append(new Option(name, "image:" + name, false, true));
        select.dispatchEvent(new Event("input", { bubbles: true }));
      }
      trouble.textContent = "";
    } catch (error) {
      trouble.textContent = /** @type {Error} */ (error).message;
    }
  };
  return element("div", { class: "beside" }, labelled, button({ label: "New picture…", act }), trouble);
}

/**
 * Those that are ticked keep their order, and a new one goes last.
 * @param {Field} f
 * @param {Setter} set
 */
function ticks(f, set) {
  const ticked = new Set(f.value.split("\n").filter(Boolean));
  return element("fieldset", { class: "ticks" }, element("legend", {}, f.label), element("div", {}, ...(f.choices ?? []).map(({ value, label }) => {
    const box = element("input", { type: "checkbox" });
    box.checked = ticked.has(value);
    box.addEventListener("input", () => {
      if (box.checked) ticked.add(value);
      else ticked.delete(value);
      set([...ticked].join("\n"));
    });
    return element("label", {}, box, element("span", {}, label));
  })));
}

/**
 * @param {Field} f
 * @param {Setter} set
 */
function colour(f, set) {
  const well = element("input", { type: "color", value: f.example });
  const reset = button({ label: "Reset", hint: "Use the theme’s own colour", act: () => {
    set("");
    reset.disabled = true;
    well.focus();
    well.dispatchEvent(new Event("change", { bubbles: true }));
  } });
  reset.disabled = !f.value;
  well.addEventListener("input", () => {
    set(well.value);
    reset.disabled = false;
  });
  return element("div", { class: "beside" }, field(f.label, well), reset);
}

/**
 * Makes the colour follow the theme until it is chosen, and the teasers wait for a cover.
 * @param {HTMLElement} form
 * @param {Field[]} fields
 */
function relate(form, fields) {
  /** @param {string} key @param {string} [part] */
  const control = (key, part = "") => /** @type {HTMLInputElement} */ (form.querySelector(`[data-key="${key}"] ${part}`));
  const follow = () => {
    control("cover.teasers").disabled = control("cover", "select").value === "none";
    const theme = fields.find(({ key }) => key === "theme")?.choices?.find(({ value }) => value === control("theme", "select").value);
    if (theme?.colour && control("theme.accent", "button").disabled) control("theme.accent", "input").value = theme.colour;
  };
  for (const event of ["input", "change"]) form.addEventListener(event, follow);
  follow();
}
