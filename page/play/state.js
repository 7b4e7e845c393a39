// What is on a game page's table.

import { readCompetitor } from "../compete/competitor.js";
import { takesRuns } from "../deals/dates.js";
import { challengeFragment, movesFragment } from "../deals/links.js";
import { hasOthersMoves } from "../table/timeline.js";

/** @import {Context, Deal, Phrase} from "../types.js" */
/** @import {Save} from "../store/saves.js" */
/** @import {Timeline} from "../table/timeline.js" */

/**
 * `branch` is "" for the deal's own game. It is null for a game that came from outside, until a
 * move gives it a place. `stored` is the save as this tab last read or wrote it.
 * @typedef {Save & Timeline & {branch: string | null, stored: string | null}} OpenGame
 *
 * `asToday` says whether it was opened as the day's deal, and not by its date. With no deal and no
 * problem, a deal is awaited.
 * @typedef {{deal: Deal, game: OpenGame, asToday: boolean}} DealState
 * @typedef {DealState | {deal: null, game?: undefined, problem: Phrase | null}} State
 */

/** The moves of the challenge that a game answers, if any. @param {Save} game */
export const challengeOf = ({ challenge }) => (challenge ? challenge.split(" ") : null);

/** @param {Deal} deal @param {string | null} branch */
export const branchAddress = ({ query }, branch) => (branch ? `${query}&branch=${branch}` : query);

/** The query and fragment that name what is on the table. Today's deal goes by the bare address,
 * which a bookmark can keep. @param {DealState} state @param {string} today */
export function addressOf({ deal, game, asToday }, today) {
  if (game.branch === null)
    return deal.query + (movesFragment(game.moves) || challengeFragment(challengeOf(game) ?? []));
  return asToday && !game.branch && deal.date === today ? "" : branchAddress(deal, game.branch);
}

/** Why a game of a deal could not begin as a Compete run now; null if it could.
 * @param {Pick<Deal, "date">} deal @param {Context} context */
export function runObstacle({ date }, context) {
  if (!date) return "numbered";
  const { on, peeked } = readCompetitor(context);
  if (!on) return "off";
  if (!takesRuns(date, context.clock.now())) return "closed";
  return peeked.includes(date) ? "peeked" : null;
}

/** Whether a game is a Compete run, or will be with its first move.
 * @param {Deal} deal @param {OpenGame} game @param {Context} context */
export const isRun = (deal, game, context) =>
  !hasOthersMoves(game) && (game.run || !game.moves.length) && !runObstacle(deal, context);
