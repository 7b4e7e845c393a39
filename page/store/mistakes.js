// The mistakes in the player's latest reviewed games. "Your games" counts them, and Practice sets them
// as puzzles. docs/storage.md has the permanent format.

import { isDate } from "../deals/dates.js";
import { fnv1a64 } from "../deals/shuffle.js";
import { replay } from "../games/moves.js";
import { parseFields } from "./store.js";

/** @import {Context, Deal} from "../types.js" */
/** @import {ReviewedMove} from "../coach/review.js" */
/** @import {Timeline} from "../table/timeline.js" */
/** @import {Store} from "./store.js" */

export const MISTAKES = "reviews";
const MOST = { games: 200, mistakes: 12, moves: 1000, retired: 1000 };

/**
 * `kind` is the coach's reason, and `cost` the chance that was given away. The last of `moves` is the
 * mistake. `missed` is the day on which it was found, or last answered wrongly.
 * @typedef {{kind?: string, moves?: string, cost?: number, missed?: string}} Mistake
 *
 * `length` is how many moves the deal's game had when all of it was judged, or 0.
 * @typedef {{time: number, length: number, mistakes: Mistake[]}} Reviewed
 *
 * `retired` has ids, so that no review or file sets those mistakes again.
 * @typedef {{games: Record<string, Reviewed>, retired: string[]}} Reviews
 */

/** @param {string} deal @param {Mistake} mistake */
const idOf = (deal, { moves }) => fnv1a64(`${deal} ${moves}`).toString(16);

/** @param {unknown} list @returns {any[]} */
const itemsOf = (list) => (Array.isArray(list) ? list : []);

/** @param {any} item @returns {Mistake} */
function mistakeIn(item) {
  const { kind, moves, cost, missed } = Object(item);
  const isPosition =
    typeof moves === "string" && moves.length < 4 * MOST.moves && cost >= 0 && isDate(`${missed}`);
  return { ...(typeof kind === "string" && { kind }), ...(isPosition && { moves, cost, missed }) };
}

/** As much of a record as is well formed. @param {Record<string, any>} fields @returns {Reviews} */
const reviewsIn = ({ games, retired }) => ({
  games: Object.fromEntries(
    Object.entries(games ?? {}).map(([deal, game]) => {
      const { time, length, mistakes } = Object(game);
      const counts = { time: Number(time) || 0, length: Number(length) || 0 };
      return [deal, { ...counts, mistakes: itemsOf(mistakes).map(mistakeIn) }];
    }),
  ),
  retired: itemsOf(retired).filter((id) => /^\w{1,16}$/.test(id)),
});

/** @param {Store} store */
export const readReviews = (store) => reviewsIn(parseFields(store.read(MISTAKES)));

/** A deal that is played again adds to its mistakes. Of those whose moves were never kept, only the
 * ones that nothing else accounts for stay. @param {Reviewed} game @param {Reviewed | undefined} known */
function merged(game, known = { time: 0, length: 0, mistakes: [] }) {
  /** @type {Map<string, Mistake>} */
  const byMoves = new Map();
  for (const each of [...game.mistakes, ...known.mistakes])
    if (each.moves) byMoves.set(each.moves, { ...byMoves.get(each.moves), ...each });
  const placed = [...byMoves.values()].sort((a, b) => Number(b.cost) - Number(a.cost));
  const [unplaced] = [known, game]
    .map(({ mistakes }) => mistakes.filter(({ moves }) => !moves))
    .sort((a, b) => b.length - a.length);
  const others = unplaced.slice(placed.filter(({ kind }) => kind !== undefined).length);
  return {
    time: Math.max(game.time, known.time),
    length: (game.time >= known.time && game.length) || known.length,
    mistakes: [...placed, ...others].slice(0, MOST.mistakes),
  };
}

/** Adds a review's mistakes, or a file's. @param {Store} store @param {Record<string, unknown>} fields */
export function addMistakes(store, fields) {
  const added = reviewsIn(fields);
  if (!Object.keys(added.games).length && !added.retired.length) return;
  store.updateRecord(MISTAKES, (stored) => {
    const { games, retired } = reviewsIn(stored);
    for (const [deal, game] of Object.entries(added.games)) games[deal] = merged(game, games[deal]);
    const latest = Object.entries(games).sort(([, a], [, b]) => b.time - a.time);
    return {
      games: Object.fromEntries(latest.slice(0, MOST.games)),
      retired: [...new Set([...added.retired, ...retired])].slice(-MOST.retired),
    };
  });
}

/** Keeps the mistakes that the coach found among the player's own moves.
 * @param {Context} context @param {Deal} deal @param {Pick<Timeline, "moves" | "ownMoves">} line
 * @param {ReviewedMove[]} judged those so far @param {(move: ReviewedMove) => string} kindOf
 * @param {number} [time] when the game was played */
export function keepMistakes(
  { store, clock },
  deal,
  { moves, ownMoves },
  judged,
  kindOf,
  time = clock.now(),
) {
  const mistakes = judged.slice(0, Math.min(ownMoves, MOST.moves)).flatMap((move, index) => {
    if (!move.isMistake) return [];
    const cost = Number((move.advice.chance - move.played.chance).toFixed(4));
    return {
      kind: kindOf(move),
      moves: moves.slice(0, index + 1).join(" "),
      cost,
      missed: clock.today(),
    };
  });
  const isWhole = judged.length === moves.length && ownMoves >= moves.length;
  const game = { time, length: isWhole ? moves.length : 0, mistakes };
  if (mistakes.length || game.length) addMistakes(store, { games: { [deal.id]: game } });
}

/** A game's reviewed deals, the latest first. @param {Context} context */
export const reviewedGames = ({ store, deals }) =>
  Object.entries(readReviews(store).games).filter(([deal]) => deals.owns(deal));

/** A game's mistakes that are still to be practised, the most costly first. @param {Context} context */
export function ownMistakes(context) {
  const { retired } = readReviews(context.store);
  const all = reviewedGames(context).flatMap(([id, { mistakes }]) => {
    const open = mistakes.filter((each) => each.moves && !retired.includes(idOf(id, each)));
    const deal = open.length ? context.deals.fromId(id) : null;
    return deal?.thresholds ? open.map((mistake) => ({ mistake, deal })) : [];
  });
  return all
    .map((each) => ({ ...each, id: idOf(each.deal.id, each.mistake) }))
    .map((each) => ({ ...each, moves: `${each.mistake.moves}`.split(" ") }))
    .filter(({ deal, moves }) => replay(deal.opening, moves))
    .sort((a, b) => Number(b.mistake.cost) - Number(a.mistake.cost));
}

/** Notes an answer. Says whether it retired the mistake: whether it was right, on a later day than
 * the mistake was last missed.
 * @param {Context} context @param {string} deal @param {Mistake} mistake @param {boolean} isRight */
export function noteAnswer({ store, clock }, deal, { moves }, isRight) {
  store.updateRecord(MISTAKES, (stored) => {
    const { games, retired } = reviewsIn(stored);
    const kept = games[deal]?.mistakes.find((each) => each.moves === moves);
    if (kept && !isRight) kept.missed = clock.today();
    const retires = kept && isRight && `${kept.missed}` < clock.today();
    return { games, retired: retires ? [...new Set([...retired, idOf(deal, kept)])] : retired };
  });
  return readReviews(store).retired.includes(idOf(deal, { moves }));
}

/** They still count in "Your games". @param {Context} context */
export const retireAll = (context) =>
  addMistakes(context.store, { retired: ownMistakes(context).map(({ id }) => id) });
