// Keys go to the program wherever the page's focus is. While a widget takes text, an unseen field has that
// focus, for the on-screen keyboard and for composing Japanese.
import { element, tell } from "./program.js";

const field = /** @type {HTMLTextAreaElement} */ (element("typing"));
/** @type {DOMRect | undefined} */
let typingArea;
let isComposing = false;
/** The keys that are down, by their places. @type {Map<string, string>} */
const held = new Map();

// Qt would take the focus at every click.
HTMLCanvasElement.prototype.focus = () => {};

/** @param {string} key @param {boolean} [control] */
export function tap(key, control = false) {
  for (const down of [true, false]) tell("key", { key, control, down });
}

/** @param {DOMRect} area @param {DOMRect} cursor @param {string} name */
export function typeAt(area, cursor, name) {
  const isNew = area.x !== typingArea?.x || area.y !== typingArea.y;
  typingArea = area;
  // The list of candidates appears here, and an iPad scrolls this clear of its keyboard.
  const top = Math.min(Math.max(cursor.y, area.y), area.bottom - cursor.height);
  Object.assign(field.style, { left: `${Math.min(cursor.x, area.right)}px`, top: `${top}px`, height: `${cursor.height}px` });
  field.ariaLabel = name;
  if (isNew) field.focus();
}

export function stopTyping() {
  typingArea = undefined;
  field.blur();
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  event.stopPropagation();
  // Safari sends the Enter that ends a composition after its end, with this code.
  const isInputMethods = event.isComposing || event.keyCode === 229 || ["Dead", "Unidentified"].includes(event.key);
  const isAltGr = event.getModifierState("AltGraph");
  const control = (event.ctrlKey || event.metaKey) && !isAltGr;
  // A paste event follows, which alone may read the clipboard.
  const isPaste = (control && event.key.toLowerCase() === "v") || (event.shiftKey && event.key === "Insert");
  if (isInputMethods || isPaste || event.target instanceof HTMLButtonElement) return;
  const down = event.type === "keydown";
  if (down) held.set(event.code, event.key);
  else held.delete(event.code);
  const key = { key: event.key, down, control, shift: event.shiftKey, alt: event.altKey && !isAltGr, repeat: event.repeat };
  if (tell("key", key)) event.preventDefault();
}
addEventListener("keydown", passKey, true);
addEventListener("keyup", passKey, true);
addEventListener("blur", () => {
  for (const key of held.values()) tell("key", { key, down: false });
  held.clear();
});

// An on-screen keyboard may send no keys.
field.addEventListener("beforeinput", (event) => {
  if (event.inputType.includes("Composition")) return;
  event.preventDefault();
  if (event.inputType === "insertLineBreak") tap("Enter");
  else if (event.inputType === "deleteContentBackward") tap("Backspace");
  else if (event.data) tell("commit", event.data);
});
field.addEventListener("compositionupdate", (event) => {
  isComposing = true;
  tell("compose", event.data);
});
field.addEventListener("compositionend", (event) => {
  isComposing = false;
  field.value = "";
  tell("commit", event.data);
});

addEventListener("pointerdown", () => {
  // What is being composed belongs where the cursor was.
  if (isComposing) field.blur();
  // Within another site's page, as in Google Sites, the keys would stay with that.
  if (!document.hasFocus()) window.focus();
}, true);
addEventListener("pointerup", (event) => {
  if (typingArea && event.pointerType === "mouse") field.focus();
}, true);
addEventListener("mousedown", (event) => event.target instanceof HTMLButtonElement || event.preventDefault(), true);
// An iPad shows its keyboard only for a focus that comes at the end of a touch.
element("windows").addEventListener("touchend", (event) => {
  if (event.cancelable) event.preventDefault();
  const { pageX, pageY } = event.changedTouches[0];
  const area = typingArea;
  if (!area || pageX < area.left || pageX > area.right || pageY < area.top || pageY > area.bottom) return;
  field.blur();
  field.focus();
});
