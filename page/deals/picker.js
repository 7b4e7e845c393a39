// Choosing a new numbered deal.

import { GRADES, gradeIfWinnable } from "./grades.js";

/** @import {Deal, Variant} from "../types.js" */
/** @import {Deals} from "./deals.js" */
/** @import {Solver} from "../engine/solver.js" */

/** The share of undecided deals that get the full budget. It keeps hard winnable deals in the
 * draw without making most picks slow. */
const SECOND_LOOKS = 0.1;

/**
 * @typedef {object} Picking
 * @property {Deals} deals
 * @property {Variant} variant
 * @property {(deal: Deal) => boolean} isUsed
 * @property {() => number} random from 0 up to 1
 */

/** @param {Picking} picking @returns {Deal} */
export function randomDeal(picking) {
  const { deals, variant, isUsed, random } = picking;
  const deal = deals.numbered(1 + Math.floor(random() * deals.highest), variant);
  return isUsed(deal) ? randomDeal(picking) : deal;
}

/** An easy deal whose win was found and replayed ahead of time, if any is left. It can be dealt
 * before the solver has come. @param {Picking} picking */
export function listedDeal({ deals, variant, isUsed, random }) {
  const listed = deals.listedAsEasy(variant);
  while (listed.length) {
    const [number] = listed.splice(Math.floor(random() * listed.length), 1);
    const deal = deals.numbered(number, variant);
    if (!isUsed(deal)) return deal;
  }
  return null;
}

/** A deal whose winning line has been found and replayed, of a grade if one is named.
 * @param {Picking} picking @param {string} level @param {Solver} solver @param {AbortSignal} signal */
export async function winnableDeal(picking, level, solver, signal) {
  const { random } = picking;
  const isGraded = GRADES.some((grade) => grade === level);
  for (;;) {
    const deal = randomDeal(picking);
    const grade = isGraded && (await gradeIfWinnable(deal, solver, signal));
    if (grade && grade !== level) continue;
    const budget = random() < SECOND_LOOKS ? "full" : "quick";
    if ((await solver.solve(deal.opening, signal, budget)).verdict === "winnable") return deal;
  }
}
