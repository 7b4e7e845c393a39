// Judges each move of a game by the cards that had shown when it was made, as `winnable.review` does.

import REASONS from "../../src/winnable/fair/reasons.json" with { type: "json" };

/** @import {CoachedGame, Known} from "../types.js" */
/** @import {Adviser, Judgement} from "./adviser.js" */
/** @import {Timeline} from "../table/timeline.js" */

/** A poor bet that was Hint's move is not blamed.
 * @typedef {Judgement & {isMistake: boolean, byStockOrder: boolean}} ReviewedMove */

/** The lesson that teaches a kind of reason, or "". @param {Pick<CoachedGame, "prefix">} game
 * @param {string} [kind] @returns {string} */
export const lessonOf = ({ prefix }, kind) =>
  Object(REASONS)[`${prefix}.reason.${kind}`]?.lesson ?? "";

/** The kind of a mistake's harm or, if that has no lesson, of the better plan's merit.
 * @param {CoachedGame} game @param {Judgement} judgement */
export const teachingKind = (game, { played, better }) =>
  [played, better].find(({ reason }) => lessonOf(game, reason?.kind))?.reason?.kind ?? "";

/** @param {Adviser} adviser @param {Pick<Timeline, "moves" | "positions">} line
 * @param {AbortSignal} signal @param {(known: Known, move: string) => boolean} [wasHinted]
 * @returns {AsyncGenerator<ReviewedMove>} */
export async function* reviewMoves(adviser, { moves, positions }, signal, wasHinted) {
  const { game } = adviser;
  const knowledge = adviser.knowledge(positions);
  for (const [index, move] of moves.entries()) {
    const known = knowledge[index];
    const judgement = await adviser.judge(known, move, signal);
    const isPoor = judgement.kind === "mistake";
    const byStockOrder =
      isPoor && game.hintSeesHiddenCards && (await game.hint(known, adviser, signal)).move === move;
    const isMistake = isPoor && !byStockOrder && !wasHinted?.(known, move);
    yield { ...judgement, isMistake, byStockOrder };
  }
}
