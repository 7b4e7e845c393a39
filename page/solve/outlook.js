// What can be proved of a game whose cards are not all known. src/winnable/outlooks.py has the
// arguments, and a test holds the page to its verdicts.

import { factorial, layouts } from "../coach/layouts.js";

/** @import {Known, Verdict} from "../types.js" */
/** @import {Adviser, Clause} from "../coach/adviser.js" */

/** @param {Adviser} adviser @param {Known} known @param {AbortSignal} signal
 * @returns {Promise<{verdict: Verdict, deadlock: Clause[]}>} */
export async function outlookOf(adviser, known, signal) {
  const [{ game, solver }, { position, unseen }] = [adviser, known];
  const deadlock = await adviser.deadlock(known, signal);
  if (deadlock.length) return { verdict: "unwinnable", deadlock };
  if (!unseen.length) return { verdict: (await solver.solve(position, signal)).verdict, deadlock };
  /** @type {Set<Verdict>} */
  const verdicts = new Set();
  const [count, { budgets }] = [factorial(unseen.length), solver];
  for (const layout of layouts(game, known, budgets.layouts, 0)) {
    verdicts.add((await solver.solve(layout, signal, Math.floor(budgets.outlook / count))).verdict);
    if (verdicts.size > 1) break;
  }
  if (verdicts.size === 1 && !verdicts.has("unknown"))
    return { verdict: [...verdicts][0], deadlock };
  const isStockKnown = game
    .piles(position)
    .every(
      ({ id, cards }) => id.startsWith("column") || !cards.some((card) => unseen.includes(card)),
    );
  const isDeadEnd = isStockKnown && "lost" in ((await game.ending(position, solver, signal)) ?? {});
  return { verdict: isDeadEnd ? "unwinnable" : "unknown", deadlock };
}
