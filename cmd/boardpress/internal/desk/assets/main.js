// Puts the desk together.

import { FaultList } from "../../preview/assets/faults.js";
import { PageView } from "../../preview/assets/pages.js";
import { showStatus, showTrouble } from "../../preview/assets/status.js";
import { call } from "./api.js";
import { startBoard } from "./board.js";
import { startFolder } from "./folder.js";
import { startKeys } from "./keys.js";
import { startToolbar } from "./markup.js";
import { startNotices } from "./notices.js";
import { editor, goTo, live, movePointedAt, session, showPanel } from "./shell.js";
import { attempt, byId } from "./ui.js";
import { repair, showFault, startUnderlines } from "./underlines.js";

/** @typedef {import("./shell.js").PanelName} PanelName */

function startPanels() {
  for (const tab of byId("panels").querySelectorAll("button")) {
    tab.addEventListener("click", () => showPanel(/** @type {PanelName} */ (tab.value)));
  }
  byId("faults-toggle").addEventListener("click", () => showFaults(byId("faults-toggle").ariaExpanded !== "true"));
  showStatus(byId("status"), live);
  showTrouble(byId("trouble"), live, "These pages no longer follow the text.");
  session.changed.listen(showTitle);
  live.subscribe((state) => {
    showTitle();
    const count = state.errors + state.warnings + state.notes;
    for (const badge of document.querySelectorAll(".fault-count")) {
      badge.textContent = count > 0 ? String(count) : "";
      badge.classList.toggle("has-errors", state.errors > 0);
      badge.classList.toggle("has-warnings", state.warnings > 0);
    }
  });
}

function showTitle() {
  const title = live.state?.title || session.survey.folder;
  if (!title || title === byId("title").textContent) return;
  byId("title").textContent = title;
  document.title = title + " – boardpress";
}

/** @param {boolean} shown */
function showFaults(shown) {
  byId("faults-toggle").ariaExpanded = String(shown);
  document.body.classList.toggle("with-faults", shown);
}

function startPages() {
  const list = new FaultList(byId("fault-list"), live, {
    onChoose: (fault) => attempt(() => showFault(fault)),
    onFix: (fault, fix) => attempt(() => repair(fault, fix)),
  });
  const view = new PageView(byId("page-view"), live, {
    onPlace: (place) => attempt(() => goTo(place).then(() => editor.focus())),
    onFault: (key) => list.choose(key),
    onMove: (move) => movePointedAt.send(move),
    popUpBoards: true,
  });
  // A file that is not text shows its start.
  const follow = () => session.name && session.isDelivered && view.show({ ...editor.place, file: session.name });
  editor.moved.listen(follow);
  session.delivered.listen(follow);
}

/** After a reload, that is the file that was open, with its cursor. */
async function openFirstFile() {
  /** @type {{file?: string, at?: number}} */
  const last = history.state ?? {};
  /** @type {() => Promise<string>} */
  const firstArticle = () => call("marks").then((marks) => /** @type {import("./underlines.js").Marks} */ (marks).first, () => "");
  const remembered = session.survey.files.find(({ name }) => name === last.file)?.name;
  await session.open(remembered || session.unsaved[0] || await firstArticle());
  if (remembered) editor.select(last.at ?? 0);
  editor.focus();
  let timer = 0;
  const remember = () => history.replaceState({ file: session.name, at: editor.selection.start }, "");
  editor.moved.listen(() => {
    clearTimeout(timer); // browsers limit how often that may be done
    timer = setTimeout(remember, history.state?.file === session.name ? 300 : 0);
  });
  remember();
}

await attempt(async () => {
  startPanels();
  startPages();
  startNotices();
  startUnderlines();
  startToolbar();
  startKeys();
  await session.start();
  await attempt(startFolder);
  await attempt(startBoard);
  await openFirstFile();
});
document.body.ariaBusy = null;
