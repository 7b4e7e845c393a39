// The count of moves, and the count to beat. Only a player who has asked for a contest sees them.

import { readWin } from "../store/wins.js";
import { hasOthersMoves, positionOf } from "../table/timeline.js";
import { challengeOf } from "./state.js";

/** @import {Phrase} from "../types.js" */
/** @import {DealState} from "./state.js" */
/** @import {Store} from "../store/store.js" */

/** The moves in the player's best win of a deal; null if none is on record.
 * @param {Store} store @param {string} deal */
export const bestCount = (store, deal) => readWin(store, deal)?.line.length || null;

/** Null for a player who is not trying for fewer moves, competing or answering a challenge.
 * @param {DealState} state @param {Store} store
 * @param {{leader: number | null} | null} run for a Compete run, the board's fewest moves */
export function countsOf({ deal, game }, store, run) {
  const challenge = challengeOf(game);
  if (hasOthersMoves(game) || !(run || challenge || game.fewer)) return null;
  const rivals = [bestCount(store, deal.id), challenge?.length, run?.leader];
  const toBeat = Math.min(...rivals.map((count) => count ?? Infinity));
  return {
    count: game.cursor,
    toBeat: toBeat < Infinity && !positionOf(game).isWon ? toBeat : null,
  };
}

/** How a win of the player's own compares with their earlier ones, and with a challenge.
 * @param {number} count
 * @param {{best: number | null, bestBefore: number | null, challenge: string[] | null}} rivals */
export function comparisons(count, { best, bestBefore, challenge }) {
  /** @type {Phrase[]} */
  const phrases = [];
  if (best && best < count) phrases.push(["outcome.bestIs", { count: best }]);
  else if (bestBefore === count) phrases.push(["outcome.bestEqualled"]);
  else if (bestBefore) phrases.push(["outcome.bestBeaten", { count: bestBefore }]);
  if (!challenge) return phrases;
  const theirs = challenge.length;
  const result = count < theirs ? "beaten" : count > theirs ? "stands" : "equalled";
  phrases.push([`challenge.${result}`, { count: theirs }]);
  return phrases;
}
