// The one account of a game that was not won, as winnable/fair/accounts.py gives it. Of all that a
// review says, it alone sees the hidden cards.

import { ORDERED_DECK } from "../games/cards.js";
import { findTurningPoint } from "./turning-point.js";

/** @import {CoachedGame, Known, Plan} from "../types.js" */
/** @import {Solver, Soundness} from "../engine/solver.js" */
/** @import {Timeline} from "../table/timeline.js" */
/** @import {Bounds} from "./turning-point.js" */

/** How many other cards are tried in a hidden card's place. At least half must keep the win. */
const STAND_INS = 6;

/** A move beside the coach's own plan. A move that is not sound has its harm as its reason.
 * @typedef {{kind: Soundness, played: Plan, advice: Plan}} Judgement */

/**
 * With "mistake", "unlucky" and "lost", the move at `lastWinnable` lost the game. "lost" is for
 * rules that the coach cannot judge.
 * @typedef {Bounds & {
 *   kind: "won" | "winnable" | "never" | "undecided" | "mistake" | "unlucky" | "lost",
 *   judgement?: Judgement, card?: string}} Account
 */

/** @param {Known} known @param {string} move @param {Solver} solver @param {AbortSignal} signal
 * @returns {Promise<Judgement>} */
export async function judge(known, move, solver, signal) {
  const { judgement, plans } = await solver.askCoach("judge", known, signal, move);
  return { kind: judgement, advice: plans[0], played: plans[1] };
}

/** The index of the first position that shows a new card; -1 if none does.
 * @param {Known[]} knowledge @param {number} from */
export const nextShowing = (knowledge, from) =>
  knowledge.findIndex(({ unseen }) => unseen.length < knowledge[from].unseen.length);

/** Of the next cards to show after the losing move, the one that was most to blame, if any was.
 * @param {CoachedGame} game @param {Known[]} knowledge @param {number} losing
 * @param {Solver} solver @param {AbortSignal} signal */
async function findUnluckyCard(game, knowledge, losing, solver, signal) {
  const { unseen } = knowledge[losing];
  const later = knowledge[nextShowing(knowledge, losing)]?.unseen ?? unseen;
  const others = ORDERED_DECK.filter((card) => later.includes(card));
  const stride = Math.floor(others.length / STAND_INS) || 1;
  const standIns = others.filter((_, at) => at % stride === 0).slice(0, STAND_INS);
  let [unlucky, most] = [/** @type {string | undefined} */ (undefined), 0];
  for (const card of ORDERED_DECK) {
    if (!unseen.includes(card) || later.includes(card)) continue;
    let rescues = 0;
    for (const other of standIns) {
      const table = game.swapped(knowledge[losing + 1].position, card, other);
      if ((await solver.solve(table, signal, "culprit")).verdict === "winnable") rescues++;
    }
    if (rescues > most) [unlucky, most] = [card, rescues];
  }
  return 2 * most >= standIns.length ? unlucky : undefined;
}

/** @param {CoachedGame} game @param {Pick<Timeline, "moves" | "positions">} line @param {Solver} solver
 * @param {AbortSignal} signal @returns {Promise<Account>} */
export async function accountFor(game, { moves, positions }, solver, signal, hasCoach = true) {
  const bounds = await findTurningPoint(positions, solver, signal);
  const { lastWinnable, firstLost } = bounds;
  if (positions[moves.length].isWon) return { ...bounds, kind: "won" };
  if (lastWinnable === moves.length) return { ...bounds, kind: "winnable" };
  if (firstLost === 0) return { ...bounds, kind: "never" };
  if (firstLost !== lastWinnable + 1) return { ...bounds, kind: "undecided" };
  if (!hasCoach) return { ...bounds, kind: "lost" };
  const knowledge = game.knowledge(positions);
  const judgement = await judge(knowledge[lastWinnable], moves[lastWinnable], solver, signal);
  if (judgement.kind === "mistake") return { ...bounds, kind: "mistake", judgement };
  const card = await findUnluckyCard(game, knowledge, lastWinnable, solver, signal);
  return { ...bounds, kind: "unlucky", judgement, card };
}
