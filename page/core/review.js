// Tells a game's mistakes from its bad luck, as `winnable.review` does.

import { replay } from "../games/rules.js";
import { findTurningPoint } from "./turning-point.js";

/** @import {Game, Phrase, Position} from "../types.js" */
/** @import {Judgement, Solver} from "./solver.js" */
/** @import {Line} from "./state.js" */

/**
 * @typedef {object} Review
 * @property {number[]} chances at the opening, and after each move that has been judged so far
 * @property {Judgement[]} judgements
 * @property {import("./turning-point.js").Bounds | null} bounds once every move has been judged
 */

/** Gives the same review again and again, each time with more in it.
 * @param {Pick<Line, "moves" | "positions">} line @param {Solver} solver @param {AbortSignal} signal */
export async function* reviewOf({ moves, positions }, solver, signal) {
  let { chance } = await solver.advise(positions[0], signal);
  /** @type {Review} */
  const review = { chances: [chance], judgements: [], bounds: null };
  yield review;
  for (const [index, move] of moves.entries()) {
    const [before, after] = positions.slice(index);
    const judgement = await solver.judge(before, move, signal);
    const isWeighed = judgement.kind !== "free" || after.isWon;
    if (isWeighed) ({ chance } = await solver.advise(after, signal));
    review.judgements.push(judgement);
    review.chances.push(chance);
    if (isWeighed) yield review;
  }
  review.bounds = await findTurningPoint(positions, solver, signal);
  yield review;
}

/** @param {Review} review @param {number} index of a move */
export function labelOf({ judgements, bounds }, index) {
  const kind = judgements[index]?.kind;
  const losesWin = bounds?.lastWinnable === index && bounds.firstLost === index + 1;
  return kind === "mistake" ? kind : kind === "sound" && losesWin ? "unlucky" : "good";
}

/** A line's first real move as an instruction, with the turns of the stock that lead to it.
 * @param {Game} game @param {Position} position @param {string[]} line not empty
 * @returns {Phrase} */
export function instruction(game, position, line) {
  const count = Math.max(
    line.findIndex((move) => !game.isIdle(move)),
    0,
  );
  const move = game.describe(
    replay(position, line.slice(0, count))?.at(-1) ?? position,
    line[count],
  );
  return count ? ["advice.afterTurns", { count, move }] : move;
}

/** An estimate never reads as none or as certain. @param {number} chance @returns {Phrase} */
export function chancePhrase(chance) {
  if (chance < 0.01) return ["chance.under", { percent: 1 }];
  if (chance > 0.99) return ["chance.over", { percent: 99 }];
  return ["chance.about", { percent: Math.round(100 * chance) }];
}
