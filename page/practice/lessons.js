// The puzzles that an address names: a lesson's, or the player's own mistakes.

import { replay } from "../games/moves.js";
import { placeIn } from "../store/lessons.js";
import { ownMistakes } from "../store/mistakes.js";

/** @import {Context, Deal, MessageKey} from "../types.js" */
/** @import {Mistake} from "../store/mistakes.js" */

/**
 * As scripts/make_puzzles.py writes them, by their names. The puzzles run from plain to subtle.
 * @typedef {Record<string, {deal: string, moves: string, tempting: string, lesson: string}[]>} Lessons
 *
 * @typedef {object} Setting
 * @property {Deal} deal
 * @property {string[]} moves that lead to the position
 * @property {string} tempting the wrong move that was chosen there
 * @property {string} address
 * @property {string} [lesson]
 * @property {number} [place] in its lesson, from 1. A position of the player's own has none.
 * @property {Mistake} [mistake]
 *
 * @typedef {{name: string, puzzles: Setting[], first: number}} Series
 */

export const OWN = "own";

/** Each game's mixed set has the same words. @param {string} name @param {"title" | "idea"} part */
export const lessonKey = (name, part) =>
  /** @type {MessageKey} */ (`lesson.${name.replace(/^mixed-.*/, "mixed")}.${part}`);

/** @param {Deal} deal @param {string[]} line whose last move is the mistake @param {string} series */
const ownSetting = (deal, line, series) => ({
  deal,
  moves: line.slice(0, -1),
  tempting: line[line.length - 1],
  address: `?${series}&deal=${encodeURIComponent(deal.id)}&moves=${line.join("-")}`,
});

/** Null if the query names nothing of this game. A position that it holds is the first.
 * @param {Lessons} lessons @param {Context} context @param {URLSearchParams} query
 * @returns {Series | null} */
export function seriesIn(lessons, context, query) {
  const { deals, store } = context;
  const [name, line] = [query.get("lesson") ?? "", query.get("moves")?.split("-") ?? []];
  const linked = deals.fromId(query.get("deal") ?? "");
  const deal = linked?.thresholds && line.length && replay(linked.opening, line) ? linked : null;
  const isLesson = Object.hasOwn(lessons, name);
  const series = isLesson ? `lesson=${name}` : `mistakes=${deals.game.id}`;
  /** @type {Setting[]} */
  const own = ownMistakes(context).map((each) => ({
    ...ownSetting(each.deal, each.moves, series),
    mistake: each.mistake,
  }));
  const asked = deal ? [ownSetting(deal, line, series)] : [];
  const at = own.findIndex(({ address }) => address === asked[0]?.address);
  if (!isLesson) {
    const puzzles = at < 0 ? [...asked, ...own] : own;
    const isNamed = deal || query.get("mistakes") === deals.game.id;
    return isNamed && puzzles.length ? { name: OWN, puzzles, first: Math.max(at, 0) } : null;
  }
  const puzzles = lessons[name].flatMap(({ deal: id, moves, ...rest }, index) => {
    const [deal, place] = [deals.fromId(id), index + 1];
    const address = `?${series}&puzzle=${place}`;
    return deal ? { ...rest, deal, moves: moves.match(/\w+/g) ?? [], place, address } : [];
  });
  const chosen = Number(query.get("puzzle")) - 1;
  const reached = placeIn(store, name) < puzzles.length ? placeIn(store, name) : 0;
  const first = puzzles[chosen] ? chosen : reached;
  /** @type {Setting[]} */
  const all = puzzles;
  all.splice(first, 0, ...(at < 0 ? asked : [own[at]]));
  return { name, puzzles: all, first };
}
