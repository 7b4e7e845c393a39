// What the coach says of a whole game. An undecided position is never called lost, and a sound
// move is never blamed.

import { instruction, labelOf } from "../../core/review.js";
import { isBorrowed } from "../../core/saves.js";

/** @import {Review} from "../../core/review.js" */
/** @import {Judgement} from "../../core/solver.js" */
/** @import {Line} from "../../core/state.js" */
/** @import {Bounds} from "../../core/turning-point.js" */
/** @import {Game, Phrase} from "../../types.js" */

const MISTAKES_NAMED = 5;

export const VERDICT_TONES = /** @type {const} */ ({
  winnable: "good",
  unwinnable: "bad",
  unknown: "warning",
});

/** Where the win was lost in a game whose last position is number `last`.
 * @param {Game} game @param {Line} line @param {Bounds} bounds @param {number} last
 * @param {Judgement | null} judgement of the losing move, if just that move is proved to be it
 * @returns {Phrase[]} */
export function turningPointPhrases(game, { positions, moves }, bounds, last, judgement) {
  const { lastWinnable, firstLost } = bounds;
  if (lastWinnable === last) return [["story.notLost"]];
  if (firstLost === 0) return [["story.neverWinnable"]];
  /** @type {Phrase} */
  const before =
    lastWinnable < 0
      ? ["story.dealUndecided"]
      : [
          lastWinnable ? "story.winnableAfter" : "story.winnableAtOpening",
          { number: lastWinnable },
        ];
  if (firstLost > last) return [["story.notProvedLost"], before];
  const position = positions[firstLost - 1];
  const losing = { number: firstLost, move: game.describe(position, moves[firstLost - 1]) };
  if (!judgement) return [["story.lostAtLatest", losing], before];
  if (judgement.kind !== "mistake") return [[`story.${judgement.kind}Move`, losing]];
  return [
    ["story.mistakenMove", { ...losing, better: instruction(game, position, judgement.better) }],
  ];
}

/** A whole review, summed up. @param {Game} game @param {Line} line @param {Review} review
 * @returns {Phrase[]} */
export function summaryPhrases(game, line, review) {
  /** @param {string} label */
  const numbersOf = (label) =>
    line.moves.flatMap((_, index) => (labelOf(review, index) === label ? index + 1 : []));
  const [mistakes, [unlucky]] = [numbersOf("mistake"), numbersOf("unlucky")];
  const count = mistakes.length;
  const deservesPraise =
    !isBorrowed(line) && review.judgements.some(({ kind }) => kind === "sound");
  /** @type {Phrase[]} */
  const phrases = [
    count > MISTAKES_NAMED
      ? ["summary.manyMistakes", { count, number: mistakes[0] }]
      : count
        ? ["summary.mistakes", { count, numbers: { list: mistakes } }]
        : [deservesPraise ? "summary.playedWell" : "summary.noMistake"],
  ];
  if (review.bounds?.firstLost === 0) phrases.push(["summary.neverWinnable"]);
  if (!unlucky) return phrases;
  const misfortune = game.misfortune(line.positions[unlucky]);
  return [
    ...phrases,
    ["summary.unlucky", { number: unlucky }],
    ...(misfortune ? [misfortune] : []),
  ];
}
