// Choosing a new numbered deal.

import { numberedDeal } from "../session/deals.js";
import { site } from "../site.js";
import { solve } from "./solver.js";

/** The share of undecided deals that get the full budget. It keeps hard winnable deals in the
 * draw without making most picks slow. */
const SECOND_LOOKS = 0.1;

/** @import {Deal, Game} from "../types.js" */

/** Any deal but `current`. @param {Game} game @param {number} draw @param {Deal} current
 * @returns {Deal} */
export function randomDeal(game, draw, current) {
  const deal = numberedDeal(game, 1 + Math.floor(Math.random() * site.highestDeal), draw);
  return deal.id === current.id ? randomDeal(game, draw, current) : deal;
}

/** A deal whose winning line has been found and replayed.
 * @param {Game} game @param {number} draw @param {Deal} current @param {AbortSignal} signal */
export async function winnableDeal(game, draw, current, signal) {
  for (;;) {
    const deal = randomDeal(game, draw, current);
    const budget = Math.random() < SECOND_LOOKS ? site.budgets.full : site.budgets.quick;
    if ((await solve(deal.opening, signal, budget)).verdict === "winnable") return deal;
  }
}
