// A winnable deal's difficulty: how often a fair player that sometimes slips wins it.

import { allWins, mergeWin } from "./wins.js";

/** @import {Deal, Grade} from "../types.js" */
/** @import {Solver} from "./solver.js" */
/** @import {App} from "./app.js" */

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

/** Notes the grade of each win that has none yet, and says whether there was any.
 * @param {App} app @param {Solver} solver @param {AbortSignal} signal */
export async function gradeWins(app, solver, signal) {
  const { store, deals } = app.world;
  let hasGraded = false;
  for (const { id, ...win } of allWins(store)) {
    const deal = win.grade ? null : deals.fromId(id);
    const grade = deal && (await gradeIfWinnable(deal, solver, signal));
    if (!grade) continue;
    app.dispatch({ type: "record", write: () => mergeWin(store, deal, { ...win, grade }) });
    hasGraded = true;
  }
  return hasGraded;
}
