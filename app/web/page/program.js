// The way to the program. bridge.h is the other end.

/** @typedef {{tell(message: string, detail: unknown): boolean} | undefined} Program */

/** @type {Program} */
let program;

/** @param {Program} running Undefined once it has stopped. */
export function connect(running) {
  program = running;
}

/**
 * @param {string} message
 * @param {unknown} [detail]
 * @returns {boolean} Whether the program took it.
 */
export function tell(message, detail) {
  return program?.tell(message, detail) ?? false;
}

/** @param {string} id @returns {HTMLElement} */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
