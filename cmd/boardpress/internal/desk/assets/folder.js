// The files.

import { places, session } from "./shell.js";
import { button } from "./ui.js";

export function startFolder() {
  let shown = "";
  session.changed.listen(() => {
    const names = session.survey.files.map(({ name }) => name);
    if (shown === names.join("/")) return;
    shown = names.join("/");
    places.files.replaceChildren(...names.map((name) => button({ label: name, act: () => session.open(name) })));
  });
}
