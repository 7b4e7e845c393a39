// A winnable deal's difficulty: how often a fair player that sometimes slips wins it.

/** @import {Deal, Grade} from "../types.js" */
/** @import {Solver} from "../engine/solver.js" */

/** @type {Grade[]} */
export const GRADES = ["easy", "medium", "hard"];

/** The grade that a deal has if it is winnable; null if its variant has no grades.
 * @param {Deal} deal @param {Solver} solver @param {AbortSignal} signal
 * @returns {Promise<Grade | null>} */
export async function gradeIfWinnable({ opening, thresholds }, solver, signal) {
  if (!thresholds) return null;
  const [easy, medium] = thresholds;
  const share = await solver.share(opening, signal);
  return share >= easy ? "easy" : share >= medium ? "medium" : "hard";
}

/** Null unless the deal is proved winnable, as every daily is.
 * @param {Deal} deal @param {Solver} solver @param {AbortSignal} signal */
export async function gradeOf(deal, solver, signal) {
  const isProved = deal.date || (await solver.solve(deal.opening, signal)).verdict === "winnable";
  return isProved ? gradeIfWinnable(deal, solver, signal) : null;
}
