// An unseen element for each widget. A page cannot tell that a screen reader is there, so a button starts this.
import { element, tell } from "./program.js";

/**
 * @typedef {object} Part
 * @property {number} id
 * @property {string} objectName
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {string} description
 * @property {boolean} disabled
 * @property {boolean} focused
 * @property {boolean} [checked]
 * @property {number[]} place
 */

/** @type {Map<number, HTMLElement>} */
let elements = new Map();
/** @type {HTMLElement | undefined} */
let focused;

/** @param {number} id */
function makeElement(id) {
  const made = document.createElement("div");
  made.tabIndex = -1;
  made.onclick = () => tell("pressPart", id);
  made.onfocus = () => made === focused || tell("focusPart", id);
  return made;
}

/** @param {HTMLElement} shown @param {Part} part */
function describe(shown, part) {
  const isText = part.role === "paragraph";
  const attributes = {
    role: part.role,
    "data-name": part.objectName,
    "aria-label": isText ? undefined : part.name,
    "aria-description": part.description || undefined,
    "aria-valuetext": part.role === "slider" || part.role === "spinbutton" ? part.value : undefined,
    "aria-disabled": part.disabled || undefined,
    "aria-checked": part.checked,
    style: ["left", "top", "width", "height"].map((side, i) => `${side}: ${part.place[i]}px`).join("; "),
  };
  // A screen reader would hear of a change even to the same.
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) shown.removeAttribute(name);
    else if (shown.getAttribute(name) !== String(value)) shown.setAttribute(name, String(value));
  }
  const text = isText ? part.name : part.value;
  if (shown.textContent !== text) shown.textContent = text;
}

/** @param {string} json */
export function mirror(json) {
  /** @type {Part[]} */
  const parts = JSON.parse(json);
  const before = elements;
  elements = new Map(parts.map(({ id }) => [id, before.get(id) ?? makeElement(id)]));
  for (const [id, old] of before) {
    if (!elements.has(id)) old.remove();
  }
  const holder = element("mirror");
  [...elements.values()].forEach((shown, index) => {
    if (holder.children[index] !== shown) holder.insertBefore(shown, holder.children[index] ?? null);
  });
  let next;
  for (const part of parts) {
    const shown = /** @type {HTMLElement} */ (elements.get(part.id));
    describe(shown, part);
    if (part.focused) next = shown;
  }
  if (next === focused) return;
  focused = next;
  if (document.activeElement !== element("typing")) focused?.focus({ preventScroll: true });
}

/** @param {string} text */
export function announce(text) {
  element("announcements").textContent = text;
}

element("mirroring").onclick = () => {
  if (tell("startScreenReader")) element("mirroring").remove();
};
