// Choosing a new numbered deal.

/** @import {Deal} from "../types.js" */
/** @import {Deals} from "./deals.js" */
/** @import {Solver} from "./solver.js" */

/** The share of undecided deals that get the full budget. It keeps hard winnable deals in the
 * draw without making most picks slow. */
const SECOND_LOOKS = 0.1;

/**
 * @typedef {object} Picking
 * @property {Deals} deals
 * @property {number} draw
 * @property {(deal: Deal) => boolean} isUsed
 * @property {() => number} random from 0 up to 1
 */

/** @param {Picking} picking @returns {Deal} */
export function randomDeal(picking) {
  const { deals, draw, isUsed, random } = picking;
  const deal = deals.numbered(1 + Math.floor(random() * deals.highest), draw);
  return isUsed(deal) ? randomDeal(picking) : deal;
}

/** A deal whose winning line has been found and replayed.
 * @param {Picking} picking @param {Solver} solver @param {AbortSignal} signal */
export async function winnableDeal(picking, solver, signal) {
  for (;;) {
    const deal = randomDeal(picking);
    const budget = picking.random() < SECOND_LOOKS ? "full" : "quick";
    if ((await solver.solve(deal.opening, signal, budget)).verdict === "winnable") return deal;
  }
}
