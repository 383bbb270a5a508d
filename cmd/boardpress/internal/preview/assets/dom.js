/**
 * Makes an element. A child that is a string can only ever be text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Gives a parent these children. Those that stay in order are not touched, and so keep the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const kept = new Set(children);
  for (const old of [...parent.children]) if (!kept.has(old)) old.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Sets an element's text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Gives a number with its noun: "1 page", "2 pages".
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

const longestClick = 1000; // milliseconds
/** @type {Promise<unknown>} */
let click = Promise.resolve();
addEventListener("pointerdown", () => {
  const released = new Promise((resume) => addEventListener("pointerup", resume, { capture: true, once: true }));
  click = Promise.race([released.then(() => pause(0)), pause(longestClick)]);
}, { capture: true });

/** Waits for the end of any click that has begun, which would be lost if what was pressed were drawn again. */
export const afterClick = () => click;
