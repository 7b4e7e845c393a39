// A winnable deal's difficulty: how often a fair player that sometimes slips wins it.

import { allWins, mergeWin } from "./wins.js";

/** @import {Deal, Grade} from "../types.js" */
/** @import {Solver} from "./solver.js" */
/** @import {World} from "./state.js" */

/** The grade that a deal has if it is winnable.
 * @param {Deal} deal @param {Solver} solver @param {AbortSignal} signal @returns {Promise<Grade>} */
export async function gradeIfWinnable({ opening, leastShares: [easy, medium] }, solver, signal) {
  const share = await solver.share(opening, signal);
  return share >= easy ? "easy" : share >= medium ? "medium" : "hard";
}

/** Null unless the deal is proved winnable, as every daily is.
 * @param {Deal} deal @param {Solver} solver @param {AbortSignal} signal */
export async function gradeOf(deal, solver, signal) {
  const isProved = deal.date || (await solver.solve(deal.opening, signal)).verdict === "winnable";
  return isProved ? gradeIfWinnable(deal, solver, signal) : null;
}

/** Notes the grade of each win that has none yet, and says whether there was any.
 * @param {World} world @param {Solver} solver */
export async function gradeWins({ store, deals }, solver) {
  const { signal } = new AbortController();
  const ungraded = allWins(store).filter(({ id, grade }) => !grade && deals.owns(id));
  for (const { id, ...win } of ungraded) {
    const deal = deals.fromId(id);
    if (deal) mergeWin(store, deal, { ...win, grade: await gradeIfWinnable(deal, solver, signal) });
  }
  return ungraded.length > 0;
}
