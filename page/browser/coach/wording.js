// What the coach says. An undecided position is never called lost.

/** @import {Line} from "../../core/state.js" */
/** @import {Bounds} from "../../core/turning-point.js" */
/** @import {Game, Phrase} from "../../types.js" */

export const VERDICT_TONES = /** @type {const} */ ({
  winnable: "good",
  unwinnable: "bad",
  unknown: "warning",
});

/** The story of a game whose last position is number `last`.
 * @param {Game} game @param {Line} line @param {Bounds} bounds @param {number} last
 * @returns {Phrase[]} */
export function turningPointPhrases(game, { positions, moves }, { lastWinnable, firstLost }, last) {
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
  const blamed = {
    number: firstLost,
    move: game.describe(positions[firstLost - 1], moves[firstLost - 1]),
  };
  if (firstLost === lastWinnable + 1) return [["story.lostBy", blamed]];
  return [["story.lostAtLatest", blamed], before];
}
