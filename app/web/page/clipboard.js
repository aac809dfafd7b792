// A page that is not on https has no navigator.clipboard, and then has only the copy and paste events.
import { tell } from "./program.js";

/** @type {Clipboard | undefined} */
const system = navigator.clipboard;
/** @type {string | undefined} */
let copied;

/**
 * Qt's own way loses a picture, and plain text that has a rich form. Seeing no clipboard as it starts, it only
 * asks for a copy event.
 * @param {() => void} startQt
 */
export function hideFromQt(startQt) {
  Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true });
  startQt();
  Reflect.deleteProperty(navigator, "clipboard");
}

export const takesPictures = () => Boolean(system) && "ClipboardItem" in window;

/** @param {string} text */
export function copyText(text) {
  copied = text;
  system?.writeText(text).catch(console.warn);
}

/** @param {Uint8Array<ArrayBuffer>} png */
export function copyPicture(png) {
  copied = undefined;
  system?.write([new ClipboardItem({ "image/png": new Blob([png], { type: "image/png" }) })]).catch(console.warn);
}

// If that is refused, what was copied in the program is pasted.
export async function read() {
  tell("clipboardRead", await system?.readText().catch(() => undefined));
}

for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
  addEventListener(type, (event) => {
    event.stopPropagation();
    if (type === "paste") tell("pasteKey", event.clipboardData?.getData("text/plain"));
    else if (copied === undefined) return;
    else event.clipboardData?.setData("text/plain", copied);
    copied = undefined;
    event.preventDefault();
  }, true);
}
