// Work saves itself in localStorage, which alone can be written for certain as a tab closes.
//
// Tabs carry on with one piece of work by turns: each catches up when the user comes back to it. There are no
// locks, so a tab that has changed work which another has written since goes on in a new place.
import { tell } from "./program.js";

const prefix = "motionlab/work/";
const settingsKey = "motionlab/settings";
const mostEarlier = 100;
// Of the five million that a site has. Four of them hold three bytes.
const mostEarlierCharacters = 2e6;

let key = "";
// What that key held when this tab last read or wrote it.
/** @type {string | null} */
let known = null;
let wasUsedSince = false;
let isFailing = false;

/** A browser may refuse even a look. @template T @param {() => T} look @returns {T | undefined} */
function ifAllowed(look) {
  try {
    return look();
  } catch {
    return undefined;
  }
}

const stored = () => ifAllowed(() => localStorage.getItem(key)) ?? null;
const isBehind = () => stored() !== null && stored() !== known;

// The newest first. Each is its time, a space, and its text.
function allWork() {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((each) => each.startsWith(prefix))) ?? [];
  const work = keys.map((each) => {
    const [time, text = ""] = (localStorage.getItem(each) ?? "").split(" ");
    return { key: each, time: Number(time) || 0, text };
  });
  return work.sort((one, other) => other.time - one.time);
}

/** @param {string} next */
function moveTo(next) {
  key = next;
  known = stored();
  // For a reload.
  ifAllowed(() => sessionStorage.setItem(prefix, key));
}

export const earlier = () => allWork().filter((work) => work.key !== key);

export function moveOn() {
  moveTo(prefix + crypto.getRandomValues(new Uint32Array(2)).join("-"));
  let characters = 0;
  earlier().forEach((work, index) => {
    characters += work.text.length;
    // The newest two may be another tab's, and what has just been set aside.
    if (index >= mostEarlier || (index > 1 && characters > mostEarlierCharacters)) localStorage.removeItem(work.key);
  });
}

/** @returns {string | undefined} */
export function takeLatest() {
  const all = allWork();
  const own = key || ifAllowed(() => sessionStorage.getItem(prefix));
  const latest = all.find((work) => work.key === own) ?? all[0];
  if (latest) moveTo(latest.key);
  else moveOn();
  return latest?.text;
}

/** @param {string} text @returns {string} Why not, or nothing. */
export function write(text) {
  // A lesson that only ran on is not worth a copy.
  if (isBehind() && !wasUsedSince) return "";
  if (isBehind()) moveOn();
  try {
    const record = `${Date.now()} ${text}`;
    localStorage.setItem(key, record);
    known = record;
    wasUsedSince = isFailing = false;
    return "";
  } catch (refusal) {
    isFailing = true;
    return /** @type {Error} */ (refusal).name;
  }
}

export function erase() {
  for (const work of allWork()) localStorage.removeItem(work.key);
  isFailing = false;
  return allWork().length === 0;
}

export const readSettings = () => ifAllowed(() => localStorage.getItem(settingsKey));

/** @param {string} json */
export function writeSettings(json) {
  ifAllowed(() => localStorage.setItem(settingsKey, json));
}

function save() {
  tell("save");
  wasUsedSince = isFailing;
}

function catchUp() {
  if (!wasUsedSince && isBehind()) tell("catchUp");
}

for (const type of ["pointerdown", "keydown", "drop", "hashchange"]) {
  addEventListener(type, () => {
    catchUp();
    wasUsedSince = true;
  }, true);
}
addEventListener("focus", catchUp);
addEventListener("blur", save);
addEventListener("pagehide", save);
addEventListener("storage", (event) => event.key === key && save());
addEventListener("beforeunload", (event) => isFailing && event.preventDefault());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) save();
  tell("hidden", document.hidden);
});
