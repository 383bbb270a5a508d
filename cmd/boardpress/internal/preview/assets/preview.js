// The page that `boardpress serve` shows.

import { setText } from "./dom.js";
import { FaultList } from "./faults.js";
import { Live } from "./live.js";
import { PageView } from "./pages.js";
import { showStatus, showTrouble } from "./status.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const live = new Live();
const view = new PageView(byId("pages"), live, {
  onFault(key) {
    openList(true);
    list.choose(key);
  },
});
const list = new FaultList(byId("faults"), live, { onChoose: (fault) => view.show(fault) });
showStatus(byId("status"), live);
showTrouble(byId("trouble"), live, "The preview has stopped. Run boardpress serve again, and this page will carry on.");

/** @param {boolean} open */
function openList(open) {
  byId("faults").hidden = !open;
  byId("toggle").setAttribute("aria-expanded", String(open));
}

// The list opens by itself only where there is room, and until the reader has had a say.
const isWide = matchMedia("(width > 800px)");
let opensItself = true;
const hasFaults = () => Boolean(live.state?.faults.length);
isWide.addEventListener("change", () => opensItself && openList(isWide.matches && hasFaults()));
byId("toggle").addEventListener("click", () => {
  opensItself = false;
  openList(byId("faults").hidden);
});

live.subscribe((state) => {
  document.title = state.title || "boardpress";
  setText(byId("title"), document.title);
  setText(byId("pdf"), state.draft ? "Draft PDF" : "PDF");
  byId("pdf").title = state.proving ? "It opens when the problems have been proved" : "";
  if (opensItself && isWide.matches && hasFaults()) openList(true);
});
