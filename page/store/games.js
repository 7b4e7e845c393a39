// Where a game is kept. Whatever comes from outside goes beside what is there, and never over it.

import { fnv1a64 } from "../deals/shuffle.js";
import { beginsWith } from "../games/moves.js";
import { hasOthersMoves, playedMoves } from "../table/timeline.js";
import { allSaves, branchOf, dealOf, parseSave, saveKey, saveText } from "./saves.js";
import { readWin, winKey } from "./wins.js";

/** @import {Save} from "./saves.js" */
/** @import {Store} from "./store.js" */

/** Whether a game has every move of another, as much the player's own. @param {Save} save
 * @param {Save} other */
export const holds = (save, other) =>
  beginsWith(save.moves, other.moves) &&
  save.ownMoves >= other.ownMoves &&
  (!other.moves.length || save.challenge === other.challenge) &&
  save.board === other.board;

/** Whether a game only plays on from a stored one. @param {Save} save @param {string} text */
function playsOn(save, text) {
  const other = parseSave(text);
  if (typeof other === "string" || !holds(save, other) || (other.run && !save.run)) return false;
  return other.cursor === other.moves.length && beginsWith(playedMoves(save), other.moves);
}

/** Stores a game that came by a link, a challenge, a pasted board or a file, or that parts from
 * one that was being looked at. It gets the `wanted` key only if no move is lost by that.
 * @param {Store} store @param {Save} save @param {string | null} wanted @returns {string} its key */
export function keepBeside(store, save, wanted) {
  const text = saveText(save);
  const there = wanted && store.read(wanted);
  const fits = wanted && (there === null || playsOn(save, there));
  // An address names a branch, so the name should be no other browser's too.
  const key = fits ? wanted : store.freeKey(saveKey(save.deal, `${nameFor(text)}-`));
  store.write(key, text);
  return key;
}

/** @param {string} text */
const nameFor = (text) => fnv1a64(text).toString(36).slice(0, 4);

/** Removes a game's moves at the player's word. That its deal was begun stays on record.
 * @param {Store} store @param {string} key */
export function removeGame(store, key) {
  const save = parseSave(store.read(key));
  store.remove(key);
  const deal = dealOf(key);
  if (typeof save === "string" || save.board || readWin(store, deal)) return;
  if (!store.keys(saveKey(deal)).some((other) => dealOf(other) === deal))
    store.write(saveKey(deal), JSON.stringify({ version: 1, deal, moves: "", time: save.time }));
}

/** Drops each won game that the record of wins holds move for move, and so opens just the same.
 * @param {Store} store @param {(deal: string) => string[] | null} bestLineOf */
export function makeRoom(store, bestLineOf) {
  for (const save of allSaves(store)) {
    const isPlainWin =
      save.state === "won" &&
      save.cursor === save.moves.length &&
      !(branchOf(save.key) || save.challenge || hasOthersMoves(save));
    const isOnRecord = isPlainWin && store.isSaved(winKey(save.deal));
    if (isOnRecord && `${bestLineOf(save.deal)}` === `${save.moves}`) store.remove(save.key);
  }
}
