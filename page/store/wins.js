// The record of wins: each deal's shortest line. Nothing removes an entry or makes a line longer.
// docs/storage.md has the permanent format.

import { replay } from "../games/moves.js";

/** @import {Deal} from "../types.js" */
/** @import {Store} from "./store.js" */

const VERSION = "1";
const FIRST_LETTER = 33;

/**
 * @typedef {object} Win
 * @property {number} time of the first win, in minutes since 1970
 * @property {string} line a letter a move; empty if an earlier release kept only the fact
 */

/** @param {string} deal */
export const winKey = (deal) => `win.${deal}`;

/** @param {string | null} text @returns {Win | null} */
export function parseWin(text) {
  const [version, time, , line] = text?.split(" ") ?? [];
  if (version !== VERSION || line === undefined) return null;
  return { time: Number.parseInt(time, 36) || 0, line };
}

/** Earlier releases kept a grade in the third field. @param {Win} win */
const winText = ({ time, line }) => `${VERSION} ${time.toString(36)} - ${line}`;

/** A win's moves; null if it has none that win when they are replayed.
 * @param {Deal} deal @param {Win | null} win */
export function winningMoves(deal, win) {
  const { tokens } = deal.opening.notation;
  const moves = [...(win?.line ?? "")].map((letter) => tokens[letter.charCodeAt(0) - FIRST_LETTER]);
  return replay(deal.opening, moves)?.at(-1)?.isWon ? moves : null;
}

/** @param {Store} store @param {string} deal */
export const readWin = (store, deal) => parseWin(store.read(winKey(deal)));

/** @param {Store} store @param {Deal} deal */
export const bestLine = (store, deal) => winningMoves(deal, readWin(store, deal.id));

/** Adds a win to what is known of its deal. @param {Store} store @param {Deal} deal @param {Win} win */
export const mergeWin = (store, deal, win) =>
  store.update(winKey(deal.id), (text) => {
    const known = parseWin(text);
    // A later release's entry is left as it is. The save still has this win's line.
    if (text && Number.parseInt(text, 10) > Number(VERSION)) return text;
    if (!known) return winText(win);
    const isBetter =
      win.line && (win.line.length < known.line.length || !winningMoves(deal, known));
    return winText({ time: Math.min(known.time, win.time), line: (isBetter ? win : known).line });
  });

/** @param {Store} store @param {Deal} deal @param {readonly string[]} moves replayed to the win
 * @param {number} now */
export function keepWin(store, deal, moves, now) {
  const { tokens } = deal.opening.notation;
  const line = moves.map((move) => String.fromCharCode(FIRST_LETTER + tokens.indexOf(move)));
  mergeWin(store, deal, { time: Math.floor(now / 60_000), line: line.join("") });
}
