// Qt's windows, as parts of the page.
import { element } from "./program.js";

const frames = `
  .qt-window-a11y-container { display: none; }
  .qt-window { background-color: var(--window); }
  .qt-window.has-border { border-color: var(--border); border-radius: 8px; background-color: var(--border); }
  .title-bar { height: 36px; padding: 0 0 4px 8px; color: var(--text); }
  .title-bar .window-name { font: 600 15px system-ui, sans-serif; }
  .title-bar .image-button:not(.action-button) { display: none; }
  .title-bar .action-button { width: 44px; height: 36px; align-items: center; }
  .title-bar .action-button img { width: 14px; height: 14px; background-size: 14px 14px; filter: invert(0.5); }`;

export const isTablet = () => matchMedia("(pointer: coarse)").matches;

export function adopt() {
  const style = Object.assign(document.createElement("style"), { textContent: frames });
  element("windows").firstElementChild?.shadowRoot?.append(style);
}

/** @param {string} window @param {string} border @param {string} text */
export function setColours(window, border, text) {
  for (const [name, colour] of Object.entries({ window, border, text })) document.documentElement.style.setProperty(`--${name}`, colour);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", window);
}

/** @param {HTMLCanvasElement} canvas @param {Uint32Array<ArrayBuffer>} pixels @param {DOMRect} area */
export function putPixels(canvas, pixels, area) {
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  canvas.getContext("2d")?.putImageData(new ImageData(bytes, area.width), area.x, area.y);
}

/** Where that is refused, the page is still filled. @param {boolean} wanted */
export function fillScreen(wanted) {
  if (wanted) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

// Qt would take a cancelled finger to be down for good.
addEventListener("pointercancel", (event) => {
  event.stopPropagation();
  event.composedPath()[0].dispatchEvent(new PointerEvent("pointerup", event));
}, true);
// Safari's own pinch would magnify the page instead of the board.
addEventListener("gesturestart", (event) => event.preventDefault());
