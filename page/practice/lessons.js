// The puzzles that there are to play: those of a lesson, or the player's own mistakes.

import { ownMistakes } from "../store/mistakes.js";

/** @import {Judgement} from "../coach/account.js" */
/** @import {Deals} from "../deals/deals.js" */
/** @import {Context} from "../types.js" */
/** @import {Setting} from "./puzzle.js" */
/** @import {Mistake} from "../store/mistakes.js" */

/** As scripts/make_puzzles.py writes it. The puzzles run from plain to subtle.
 * @typedef {{id: string, reasons: string[],
 *   puzzles: {deal: string, moves: string, solution: Judgement}[]}} Lesson */

/** @param {Lesson} lesson @param {Deals} deals @returns {Setting[]} */
export const puzzlesOf = ({ puzzles }, deals) =>
  puzzles.flatMap(({ deal: id, moves, solution }) => {
    const deal = deals.fromId(id);
    const [tempting] = solution.played.moves;
    return deal ? { deal, moves: moves.match(/\w+/g) ?? [], tempting, solution } : [];
  });

/** @param {Context} context @returns {(Setting & {mistake: Mistake})[]} */
export const mistakesAsPuzzles = (context) =>
  ownMistakes(context).map(({ mistake, deal, moves }) => {
    return { mistake, deal, moves: moves.slice(0, -1), tempting: moves[moves.length - 1] };
  });

/** The lesson that a query names, or else the first that has one of the query's reasons.
 * @param {Lesson[]} lessons @param {URLSearchParams} query */
export function lessonIn(lessons, query) {
  const kinds = query.get("reasons")?.split(",") ?? [];
  return lessons.find(
    ({ id, reasons }) => id === query.get("lesson") || reasons.some((kind) => kinds.includes(kind)),
  );
}
