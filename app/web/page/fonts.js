// The font comes in pieces, each when one of its characters is first needed.
import { fontPieces } from "./contents.js";
import { download } from "./download.js";
import { tell } from "./program.js";

/** @typedef {(typeof fontPieces)[number]} Piece */

/** @type {Set<Piece>} */
const asked = new Set();
/** @type {Uint8Array[]} */
let first = [];

/** @param {Piece} piece @returns {Promise<Uint8Array[]>} */
function fetchPiece(piece) {
  asked.add(piece);
  return Promise.all(piece.files.map(async (file) => new Uint8Array(await (await download(file)).arrayBuffer())));
}

/** @param {string} language */
export async function fetchFirst(language) {
  const pieces = fontPieces.filter((piece) => piece.name === "en" || piece.name === language);
  first = (await Promise.all(pieces.map(fetchPiece))).flat();
}

export const takeFirst = () => first.splice(0);

/** @param {number} code A character's. */
export function need(code) {
  const character = String.fromCodePoint(code);
  const piece = fontPieces.find((each) => each.characters?.includes(character) ?? each.block === code >> 10);
  if (piece && !asked.has(piece)) fetchUntilHere(piece);
}

/** @param {Piece} piece */
function fetchUntilHere(piece) {
  fetchPiece(piece).then(
    (files) => tell("fonts", files),
    () => addEventListener("online", () => fetchUntilHere(piece), { once: true }),
  );
}
