// The folder: its articles, what is added to it, its settings and its outputs.

import { addArticle, showKept } from "./folder-changes.js";
import { showForm } from "./folder-form.js";
import { addFiles, startIntake } from "./folder-intake.js";
import { startList } from "./folder-list.js";
import { outputs } from "./folder-outputs.js";
import { places } from "./shell.js";
import { button, element, iconButton, icon, menuButton, withMenu } from "./ui.js";

export function startFolder() {
  const add = withMenu(element("button", { type: "button", class: "plain" }, icon("M10 4.5v11M4.5 10h11"), element("span", {}, "Add")), () => [
    { label: "A new article…", act: addArticle },
    { label: "From a file…", hint: "Word, PGN, results, a picture", act: addFiles },
  ]);
  const kept = iconButton("M3.5 4.5h13v3h-13zM4.5 7.5v8h11v-8M8.25 10.5h3.5", { label: "Bring back what was removed", act: showKept });
  places.files.append(element("div", { class: "bar" }, element("h2", {}, "Articles"), element("span", { class: "gap" }), add, kept));
  places.header.append(button({ label: "Title and look", hint: "Title, number, cover, paper and theme", act: showForm }), menuButton("Make", outputs));
  startIntake();
  startList(places.files);
}
