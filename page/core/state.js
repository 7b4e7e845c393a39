// What is on the table. Playing a game and looking at one are different parts of the state: only
// `own` is ever saved, and nothing that looks can reach it.

import { readCompetitor } from "./competitor.js";
import { takesRuns } from "./dates.js";
import { challengeFragment, movesFragment } from "./links.js";
import { hasOthersMoves } from "./saves.js";

/** @import {Clock, Deal, Phrase, Position} from "../types.js" */
/** @import {Deals} from "./deals.js" */
/** @import {Save} from "./saves.js" */
/** @import {Store} from "./store.js" */

/** @typedef {{store: Store, clock: Clock, deals: Deals}} World */

/**
 * @typedef {object} Line
 * @property {string[]} moves with those beyond the cursor
 * @property {Position[]} positions one more than the moves
 * @property {number} cursor
 * @property {number} ownMoves how many come before the first that somebody else made, or Infinity
 * @property {number[]} joined the places of the moves that were made along with the one before
 */

/** `stored` is the save as this tab last read or wrote it.
 * @typedef {Save & Line & {branch: string, stored: string | null}} OwnGame */

/** A review of a line, or the playback of a winning line that goes on from it.
 * @typedef {Line & {kind: "review" | "playback"}} Viewing */

/**
 * @typedef {object} DealState
 * @property {Deal} deal
 * @property {OwnGame} own the player's game of the deal, or a branch of it
 * @property {Line | null} linked the position that a link brought
 * @property {Viewing | null} viewing
 * @property {string[] | null} challenge a friend's winning line, from a link or from the save
 * @property {boolean} asToday whether it was opened as the day's deal, and not by its date
 *
 * Without a problem, a deal is awaited.
 * @typedef {{deal: null, problem: Phrase | null, linked?: null, viewing?: null, challenge?: null}} NoDealState
 * @typedef {DealState | NoDealState} State
 */

/** The line that the table shows. @param {DealState} state @returns {Line} */
export const shownLine = ({ viewing, linked, own }) => viewing ?? linked ?? own;

/** @param {Line} line */
export const positionOf = ({ positions, cursor }) => positions[cursor];

/** @param {{moves: string[], cursor: number}} line */
export const playedMoves = ({ moves, cursor }) => moves.slice(0, cursor);

/** `ownMoves` for the moves that stand. @param {Line} line */
export const ownMovesPlayed = ({ ownMoves, cursor }) => (ownMoves < cursor ? ownMoves : Infinity);

/** @param {Deal} deal @param {string} branch "" for the deal's own game */
export const branchAddress = ({ query }, branch) => (branch ? `${query}&branch=${branch}` : query);

/** The query and fragment that name what is on the table. Today's deal goes by the bare address,
 * which a bookmark can keep. @param {DealState} state @param {string} today */
export function addressOf({ deal, own, linked, challenge, asToday }, today) {
  if (linked) return deal.query + movesFragment(linked.moves);
  if (own.branch || challenge)
    return branchAddress(deal, own.branch) + challengeFragment(challenge ?? []);
  return asToday && deal.date === today ? "" : deal.query;
}

/** Why a game of a deal could not begin as a Compete run now; null if it could.
 * @param {Pick<Deal, "date">} deal @param {World} world */
export function runObstacle({ date }, { store, clock }) {
  if (!date) return "numbered";
  const { on, peeked } = readCompetitor(store);
  if (!on) return "off";
  if (!takesRuns(date, clock.now())) return "closed";
  return peeked.includes(date) ? "peeked" : null;
}

/** Whether a game is a Compete run, or will be with its first move.
 * @param {Deal} deal @param {OwnGame} game @param {World} world */
export const isRun = (deal, game, world) =>
  !game.branch &&
  !hasOthersMoves(game) &&
  (game.run || !game.moves.length) &&
  !runObstacle(deal, world);
