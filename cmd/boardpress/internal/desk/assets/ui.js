// The desk's small parts: buttons, menus, dialogs and messages.

import { element } from "../../preview/assets/dom.js";

export { element };

/** @typedef {{label: string, act: () => unknown, primary?: boolean, hint?: string}} Action */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The key that goes with S, Z and the rest, as this computer writes it. */
export const controlKey = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";

/**
 * Runs what the editor has asked for, and says why if it fails.
 * @param {() => unknown} act
 */
export async function attempt(act) {
  document.querySelector("#message .failed")?.remove(); // it was about an earlier attempt
  try {
    await act();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error), { isError: true });
  }
}

/**
 * A line drawing, on a square of 20.
 * @param {string} outline an SVG path
 */
export function icon(outline) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", outline);
  return svg;
}

/** @param {Action} action */
export function button({ label, act, primary, hint }) {
  const made = document.createElement("button");
  made.type = "button";
  made.textContent = label;
  if (primary) made.className = "primary";
  if (hint) made.title = hint;
  made.addEventListener("click", () => attempt(act));
  return made;
}

/**
 * A quiet button that shows a drawing, and is named by its label.
 * @param {string} outline
 * @param {Action} action
 */
export function iconButton(outline, action) {
  const made = button({ hint: action.label, ...action });
  made.className = "plain square";
  made.setAttribute("aria-label", action.label);
  made.replaceChildren(icon(outline));
  return made;
}

/**
 * Makes a button open a menu, whose items are asked for each time.
 * @param {HTMLElement} opener
 * @param {() => Action[]} items a hint is shown beside its label
 */
export function withMenu(opener, items) {
  opener.setAttribute("aria-haspopup", "menu");
  opener.setAttribute("aria-expanded", "false");
  let wasOpen = false; // pressing the opener closes the menu before the click arrives
  opener.addEventListener("pointerdown", () => { wasOpen = opener.ariaExpanded === "true"; });
  opener.addEventListener("click", ({ detail }) => wasOpen && detail > 0 || openMenu(opener, items()));
  return opener;
}

/**
 * A button that opens a menu.
 * @param {string} label
 * @param {() => Action[]} items
 */
export function menuButton(label, items) {
  return withMenu(element("button", { type: "button" }, label, icon("M6 8l4 4 4-4")), items);
}

/**
 * @param {HTMLElement} opener
 * @param {Action[]} actions
 */
function openMenu(opener, actions) {
  const menu = element("div", { class: "menu", role: "menu", "aria-label": opener.ariaLabel ?? opener.textContent, popover: "auto" });
  const items = actions.map(({ label, hint, act }) => {
    const item = button({ label, act: () => { menu.hidePopover(); return act(); } });
    item.setAttribute("role", "menuitem");
    item.tabIndex = -1;
    if (hint) item.append(element("small", {}, hint));
    item.addEventListener("pointermove", () => item.focus());
    return menu.appendChild(item);
  });
  menu.addEventListener("keydown", (event) => {
    const at = items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (event.key === "Tab") menu.hidePopover();
    if (next === undefined) return;
    event.preventDefault();
    items.at(next)?.focus();
  });
  opener.after(menu);
  opener.ariaExpanded = "true";
  menu.showPopover();
  menu.addEventListener("beforetoggle", () => {
    if (menu.contains(document.activeElement)) opener.focus();
    opener.ariaExpanded = "false";
    setTimeout(() => menu.remove());
  });
  const at = opener.getBoundingClientRect();
  menu.style.left = Math.max(8, Math.min(at.left, innerWidth - menu.offsetWidth - 8)) + "px";
  menu.style.top = Math.max(8, Math.min(at.bottom + 4, innerHeight - menu.offsetHeight - 8)) + "px";
  items[0]?.focus();
}

/**
 * Shows a dialog. An action closes it, unless it fails: then the dialog says why. Enter takes the primary one.
 * @param {{title: string, body: (Node | string)[], actions?: Action[], cancel?: string, wide?: boolean}} parts
 * @returns {Promise<boolean> & {close: () => void}} whether an action was taken, once it has closed
 */
export function dialog({ title, body, actions = [], cancel = actions.length > 0 ? "Cancel" : "Close", wide = false }) {
  const box = document.createElement("dialog");
  const trouble = element("p", { class: "refused", role: "alert" });
  const form = document.createElement("form");
  /** @param {Action} action */
  const take = async (action) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    trouble.textContent = "";
    try {
      await action.act();
      box.close("taken");
    } catch (error) {
      trouble.textContent = error instanceof Error ? error.message : String(error);
    }
    form.ariaBusy = null;
  };
  const buttons = actions.map((action) => {
    const made = button({ ...action, act: () => action.primary || take(action) });
    if (action.primary) made.type = "submit";
    return made;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const primary = actions.find((action) => action.primary);
    if (primary) take(primary);
  });
  form.append(element("h2", {}, title), element("div", { class: "body" }, ...body), trouble,
    element("div", { class: "actions" }, button({ label: cancel, act: () => box.close() }), ...buttons));
  box.setAttribute("aria-label", title);
  box.classList.toggle("wide", wide);
  box.append(form);
  document.body.append(box);
  box.showModal();
  /** @type {Promise<boolean>} */
  const closed = new Promise((resolve) => box.addEventListener("close", () => {
    box.remove();
    resolve(box.returnValue === "taken");
  }));
  return Object.assign(closed, { close: () => box.close() });
}

/**
 * A control with its label, for a dialog.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  return element("label", { class: "field" }, element("span", {}, label), control, hint ? element("small", {}, hint) : "");
}

let messageTimer = 0;

/**
 * Shows a message for a while, in place of the last. An error stays until something else is tried.
 * @param {string} words
 * @param {{isError?: boolean, stays?: boolean, action?: Action}} [options]
 */
export function say(words, { isError = false, stays = isError, action } = {}) {
  const place = byId("message");
  const dismiss = () => place.replaceChildren();
  const message = element("div", { class: isError ? "failed" : "" }, element("p", {}, words),
    action ? button({ ...action, act: () => { dismiss(); return action.act(); } }) : "",
    iconButton("M6 6l8 8M14 6l-8 8", { label: "Dismiss", act: dismiss }));
  place.replaceChildren(message);
  clearTimeout(messageTimer);
  const expire = () => {
    if (message.matches(":hover, :focus-within")) messageTimer = setTimeout(expire, 2000);
    else message.remove();
  };
  if (!stays) messageTimer = setTimeout(expire, action ? 12000 : 5000);
  return message;
}

/**
 * Hands the browser a file to download.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const address = URL.createObjectURL(content);
  element("a", { href: address, download: name.replace(/.*\//, "") }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}
