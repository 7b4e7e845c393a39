// Tells a game's mistakes from its bad luck, as `winnable.review` does.

import { accountFor, judge, nextShowing } from "./account.js";

/** @import {CoachedGame, Known} from "../types.js" */
/** @import {Account, Judgement} from "./account.js" */
/** @import {Solver} from "../engine/solver.js" */
/** @import {Timeline} from "../table/timeline.js" */

/** Praise needs so many moves that could have gone wrong, and so many for each doubtful one. */
const [MOVES_TO_PRAISE, MOVES_A_DOUBT] = [10, 20];

/**
 * `cost` is the chance that the move gave away. A lucky mistake turned out well.
 * @typedef {Judgement & {label: "good" | "mistake" | "unlucky", cost: number,
 *   reason: import("../types.js").Reason | null, lostGame: boolean,
 *   isLucky: boolean}} ReviewedMove
 *
 * @typedef {object} Review
 * @property {ReviewedMove[]} moves
 * @property {number[]} chances at the opening, and after each move
 * @property {Account | null} account null until the review is whole
 * @property {boolean} isPraised whether the game is over, and was played nearly as the coach would
 */

/** Judges each move by the cards that had shown when it was made. It knows nothing of luck, and so
 * needs no verdicts. @param {CoachedGame} game @param {Pick<Timeline, "moves" | "positions">} line
 * @param {Solver} solver @param {AbortSignal} signal @returns {AsyncGenerator<ReviewedMove>} */
export async function* judgeMoves(game, { moves, positions }, solver, signal) {
  const knowledge = game.knowledge(positions);
  for (const [index, move] of moves.entries()) {
    const judgement = await judge(knowledge[index], move, solver, signal);
    const label = judgement.kind === "mistake" ? "mistake" : "good";
    const cost = judgement.advice.chance - judgement.played.chance;
    yield {
      ...judgement,
      label,
      cost,
      reason: judgement.played.reason,
      lostGame: false,
      isLucky: false,
    };
  }
}

/** @param {CoachedGame} game @param {Pick<Timeline, "moves" | "positions">} line @param {Solver} solver
 * @param {AbortSignal} signal @param {(soFar: Review) => void} [onGrow] called after each move */
export async function reviewGame(game, line, solver, signal, onGrow) {
  /** @type {Review} */
  const review = { moves: [], chances: [], account: null, isPraised: false };
  for await (const move of judgeMoves(game, line, solver, signal)) {
    review.moves.push(move);
    review.chances.push(move.advice.chance);
    onGrow?.(review);
  }
  const knowledge = game.knowledge(line.positions);
  const end = knowledge[line.moves.length];
  const reply = end.position.isWon ? null : await solver.askCoach("advise", end, signal);
  review.chances.push(reply ? reply.plans[0].chance : 1);

  const account = await accountFor(game, line, solver, signal);
  for (const [index, move] of review.moves.entries()) {
    move.lostGame = Boolean(account.judgement) && index === account.lastWinnable;
    if (move.lostGame && move.label === "good") move.label = "unlucky";
    if (move.label !== "mistake" || index + 1 >= account.firstLost) continue;
    // A hint that sees the hidden cards gives poor bets that keep the win.
    const keptWin = game.hintSeesHiddenCards && index < account.lastWinnable;
    move.isLucky = account.kind === "won" || keptWin || cameBack(review.chances, knowledge, index);
  }
  return { ...review, account, isPraised: earnsPraise(review.moves, account) };
}

/** Whether the next cards to show brought the whole chance back.
 * @param {number[]} chances @param {Known[]} knowledge @param {number} index */
function cameBack(chances, knowledge, index) {
  const shown = nextShowing(knowledge, index);
  return shown >= 0 && chances[shown] >= chances[index];
}

/** @param {ReviewedMove[]} moves @param {Account} account */
function earnsPraise(moves, { kind, judgement }) {
  const isBlameless = kind === "won" || kind === "never" || judgement?.kind === "sound";
  const kinds = moves.flatMap(({ kind, advice }) => (kind !== "free" && advice.chance ? kind : []));
  const doubts = kinds.filter((kind) => kind === "doubtful").length;
  const needed = Math.max(MOVES_TO_PRAISE, MOVES_A_DOUBT * doubts);
  return isBlameless && !kinds.includes("mistake") && kinds.length >= needed;
}
