// The address, the history and the title.
import { tell } from "./program.js";

// The place that the program showed last, unless the address has moved since.
let shown = "";

export const site = () => location.href.split("#")[0];
export const firstLanguage = () => document.documentElement.lang;

export function follow() {
  const open = () => {
    shown = "";
    tell("address", location.href);
  };
  addEventListener("hashchange", open);
  open();
}

/** @param {string} place @param {string} title @param {string} language */
export function show(place, title, language) {
  // A link's language stays, for a reload. A packed link is replaced, so that a reload does not open it again.
  const hash = `#${place}${location.hash.includes(`lang=${language}`) ? `&lang=${language}` : ""}`;
  if (hash !== location.hash) history[shown && place !== shown ? "pushState" : "replaceState"](null, "", hash);
  shown = place;
  document.title = title;
  document.documentElement.lang = language;
}

export function startAfresh() {
  location.replace(site());
}

export function showLicences() {
  open("licences.html");
}
