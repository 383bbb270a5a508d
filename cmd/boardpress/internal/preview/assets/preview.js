// Everything that comes from the editor's files is set with textContent or
// append, so it can only ever be text.

// This makes it a module to tsc, as it is to the browser.
export {};

/**
 * @typedef {object} Fault
 * @property {string} severity
 * @property {string} place
 * @property {string} message
 * @property {string} before
 * @property {string} fault
 * @property {string} after
 * @property {string[]} advice
 *
 * @typedef {object} State
 * @property {string} edition
 * @property {string} title
 * @property {string} summary
 * @property {string} trouble
 * @property {boolean} draft
 * @property {number} pages
 * @property {number} aspect
 * @property {Fault[]} faults
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const pages = byId("pages");
const sheets = /** @type {HTMLCollectionOf<HTMLElement>} */ (pages.children);
const board = /** @type {HTMLImageElement} */ (byId("board"));

let edition = "";

// The reader's place outlives an edition that is too short to hold it, as when
// a file is saved half-written.
let place = 0;
let scrolledTo = 0;
pages.addEventListener("scroll", () => {
  if (pages.scrollTop !== scrolledTo) place = scrolledTo = pages.scrollTop;
  board.hidden = true;
});

// Only pages near the window are fetched, so a volume refreshes as fast as a leaflet.
/** @type {Set<Element>} */
const nearby = new Set();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) {
      nearby.add(target);
      paint(target);
    } else {
      nearby.delete(target);
    }
  }
}, { root: pages, rootMargin: "100% 0px" });

/** @param {Element} page */
async function paint(page) {
  const wanted = edition;
  if (page.getAttribute("data-edition") === wanted) return;
  const response = await fetch(`/pages/${page.getAttribute("data-number")}`).catch(() => null);
  if (!response?.ok) return;
  const svg = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  if (wanted !== edition || page.getAttribute("data-edition") === wanted) return;
  page.replaceChildren(svg.documentElement);
  page.setAttribute("data-edition", wanted);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {State} state */
function showPages(state) {
  for (const page of [...sheets].slice(state.pages)) {
    watcher.unobserve(page);
    nearby.delete(page);
    page.remove();
  }
  while (sheets.length < state.pages) {
    const page = element("div", "page");
    page.dataset.number = String(sheets.length + 1);
    pages.append(page);
    watcher.observe(page);
  }
  for (const page of sheets) page.style.aspectRatio = String(state.aspect);
  pages.scrollTop = place;
  scrolledTo = pages.scrollTop;
  nearby.forEach(paint);
}

/**
 * @param {Fault} fault
 * @param {number} index
 */
function faultItem(fault, index) {
  const item = element("li", fault.severity,
    element("p", "place", `${fault.severity} · ${fault.place}`),
    element("p", "message", fault.message));
  if (fault.before || fault.fault || fault.after) {
    item.append(element("p", "source", fault.before, element("mark", "", fault.fault), fault.after));
  }
  item.append(...fault.advice.map((line) => element("p", "advice", line)));
  item.tabIndex = 0;
  item.addEventListener("click", () => goToFault(index));
  item.addEventListener("keydown", (event) => event.key === "Enter" && goToFault(index));
  return item;
}

/** @param {...(Element | undefined)} chosen */
function choose(...chosen) {
  document.querySelectorAll(".chosen").forEach((old) => old.classList.remove("chosen"));
  chosen.forEach((one) => one?.classList.add("chosen"));
}

/** @param {number} index */
async function goToFault(index) {
  for (const page of [...sheets]) {
    await paint(page);
    const mark = page.querySelector(`[data-fault="${index}"]`);
    if (mark) {
      mark.scrollIntoView({ block: "center" });
      choose(mark, byId("faults").children[index]);
      return;
    }
  }
}

/** @param {string} text */
function showTrouble(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
  byId("desk").hidden = !text && byId("faults").children.length === 0;
}

/** @param {State} state */
function show(state) {
  edition = state.edition;
  document.title = byId("title").textContent = state.title || "boardpress";
  byId("summary").textContent = state.summary;
  byId("pdf").textContent = state.draft ? "Draft PDF" : "PDF";
  byId("faults").replaceChildren(...state.faults.map(faultItem));
  showTrouble(state.trouble);
  showPages(state);
}

/**
 * @param {MouseEvent} event
 * @param {string} selector
 */
const under = (event, selector) =>
  document.elementsFromPoint(event.clientX, event.clientY).find((one) => one.matches(selector));

pages.addEventListener("click", (event) => {
  const mark = under(event, "[data-fault]");
  const item = mark && byId("faults").children[Number(mark.getAttribute("data-fault"))];
  item?.scrollIntoView({ block: "nearest" });
  choose(mark, item);
});

/** @type {Element | undefined} */
let pointedMove;

function placeBoard() {
  if (!pointedMove || !board.complete || board.naturalWidth === 0) return;
  board.hidden = false;
  const move = pointedMove.getBoundingClientRect();
  const below = move.bottom + 8 + board.offsetHeight <= innerHeight;
  board.style.left = `${Math.max(0, Math.min(move.left, innerWidth - board.offsetWidth - 8))}px`;
  board.style.top = `${below ? move.bottom + 8 : Math.max(0, move.top - 8 - board.offsetHeight)}px`;
}

/** @param {Element} [move] */
function pointAt(move) {
  if (move === pointedMove && !board.hidden) return;
  pointedMove = move;
  board.hidden = true;
  if (!move) return;
  const address = `/boards/${move.getAttribute("data-board")}?edition=${edition}`;
  if (board.getAttribute("src") !== address) board.src = address;
  placeBoard();
}

board.addEventListener("load", placeBoard);
pages.addEventListener("pointermove", (event) => pointAt(under(event, "[data-board]")));
pages.addEventListener("pointerleave", () => pointAt());

// The server holds each request for the state until there is a newer edition.
for (;;) {
  try {
    show(await (await fetch(`/state?after=${edition}`)).json());
  } catch {
    edition = "";
    showTrouble("The preview has stopped. Run boardpress serve again, and this page will carry on.");
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}
