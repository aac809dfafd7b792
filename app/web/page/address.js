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
  // A packed link is replaced too, so that reloading does not open it again.
  if (place !== shown) history[shown ? "pushState" : "replaceState"](null, "", `#${place}`);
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
