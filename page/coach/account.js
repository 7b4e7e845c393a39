// The one account of a game that was not won, as winnable/fair/accounts.py gives it. It sees the
// hidden cards.

import { replay } from "../games/moves.js";
import { layouts } from "./layouts.js";
import { findTurningPoint } from "./turning-point.js";

/** @import {Known} from "../types.js" */
/** @import {Adviser, Judgement} from "./adviser.js" */
/** @import {Timeline} from "../table/timeline.js" */

/**
 * With "mistake", "unlucky" and "lost", the move at `lastWinnable` lost the game, and `winning` would
 * have kept it. "lost" neither blames nor excuses it.
 * @typedef {import("./turning-point.js").Bounds & {
 *   kind: "won" | "winnable" | "never" | "undecided" | "mistake" | "unlucky" | "lost",
 *   judgement?: Judgement, winning?: string[]}} Account
 */

/** @param {Adviser} adviser @param {Known} known @param {AbortSignal} signal */
async function winsSomewhere({ game, solver }, known, signal) {
  for (const layout of layouts(game, known, solver.budgets.luckLayouts, solver.budgets.luckSample))
    if ((await solver.solve(layout, signal, "layout")).verdict === "winnable") return true;
  return false;
}

/** The coach's best plan that keeps the win, or else the solver's line as far as its first move that
 * plays or shows a card. @param {Adviser} adviser @param {Known} known @param {{moves: string[]}[]} plans
 * @param {AbortSignal} signal */
async function winningMoves(adviser, { position, unseen }, plans, signal) {
  const { game, solver } = adviser;
  for (const { moves } of plans.filter(({ moves }) => !moves.every(game.isIdle)))
    if ((await adviser.verdictAfter(position, moves, signal)) === "winnable") return moves;
  const { line } = await solver.solve(position, signal);
  const along = adviser.knowledge(replay(position, line) ?? [], unseen).slice(1);
  const last = line.findIndex(
    (move, at) => !game.isIdle(move) || along[at].unseen.length < unseen.length,
  );
  return line.slice(0, last + 1);
}

/** @param {Adviser} adviser @param {Pick<Timeline, "moves" | "positions">} line
 * @param {AbortSignal} signal @returns {Promise<Account>} */
export async function accountFor(adviser, { moves, positions }, signal, canJudge = true) {
  const bounds = await findTurningPoint(positions, adviser.solver, signal);
  const { lastWinnable, firstLost } = bounds;
  if (positions[moves.length].isWon) return { ...bounds, kind: "won" };
  if (lastWinnable === moves.length) return { ...bounds, kind: "winnable" };
  if (firstLost === 0) return { ...bounds, kind: "never" };
  if (firstLost !== lastWinnable + 1) return { ...bounds, kind: "undecided" };
  const known = adviser.knowledge(positions)[lastWinnable];
  const judgement = canJudge ? await adviser.judge(known, moves[lastWinnable], signal) : undefined;
  const plans = judgement
    ? [judgement.better, ...(await adviser.plans("compare", known, signal)).slice(1)]
    : [];
  const losing = {
    ...bounds,
    judgement,
    winning: await winningMoves(adviser, known, plans, signal),
  };
  if (judgement?.kind === "mistake") return { ...losing, kind: "mistake" };
  const after = { position: positions[firstLost], unseen: known.unseen };
  const isUnlucky = judgement && (await winsSomewhere(adviser, after, signal));
  return { ...losing, kind: isUnlucky ? "unlucky" : "lost" };
}
