// What the coach says. An undecided position is never called lost.

/** @import {Page, Verdict} from "../types.js" */
/** @import {Bounds} from "./turning-point.js" */

/** @type {Record<Verdict, {short: string, long: string, tone: "good" | "bad" | "warning"}>} */
export const VERDICT_WORDS = {
  winnable: { short: "Winnable", long: "Yes, this game can still be won.", tone: "good" },
  unwinnable: {
    short: "No win left",
    long: "No. It is proved that no winning line is left.",
    tone: "bad",
  },
  unknown: {
    short: "Undecided",
    long: "Undecided: the search ran out before it found a win or ruled one out.",
    tone: "warning",
  },
};

/** The story of a game whose last position is number `last`.
 * @param {Page} page @param {Bounds} bounds @param {number} last */
export function turningPointText({ session, variant }, { lastWinnable, firstLost }, last) {
  if (lastWinnable === last) return "No move has lost this game.";
  if (firstLost === 0) return "This deal could never be won. It was not your fault.";
  const before =
    lastWinnable < 0
      ? "Whether the deal could ever be won is undecided."
      : `It could still be won ${lastWinnable ? `after move ${lastWinnable}` : "at the opening"}.`;
  if (firstLost > last) return `The game is not proved lost. ${before}`;
  const move = variant.describe(session.positions[firstLost - 1], session.moves[firstLost - 1]);
  if (firstLost === lastWinnable + 1) return `Move ${firstLost} lost the game: ${move}.`;
  return `The game was lost by this move at the latest: move ${firstLost}, ${move}. ${before}`;
}
