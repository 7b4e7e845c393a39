// What practice remembers: the player's own mistakes, and their place in each lesson.
// docs/practice.md has the permanent format.

import { replay } from "../../games/rules.js";
import { fnv1a64 } from "../../games/shuffle.js";
import { isDate } from "../dates.js";
import { parseFields } from "../store.js";

/** @import {Deal} from "../../types.js" */
/** @import {Deals} from "../deals.js" */
/** @import {Line, World} from "../state.js" */
/** @import {Store} from "../store.js" */

export const PRACTICE = "practice";
const VERSION = 1;
const MOST = { mistakes: 100, moves: 1000, retired: 1000, lessons: 50 };

/**
 * The last of `moves` is the mistake, and `cost` the chance that it gave away. `missed` is the day
 * on which it was reviewed, or last answered wrongly.
 * @typedef {{deal: string, moves: string, cost: number, missed: string}} Mistake
 *
 * `retired` has ids, so that no review or file brings those mistakes back.
 * @typedef {{mistakes: Mistake[], retired: string[], places: Record<string, number>}} Practice
 */

/** @param {Mistake} mistake */
const idOf = ({ deal, moves }) => fnv1a64(`${deal} ${moves}`).toString(16);

/** @param {unknown} list */
const itemsOf = (list) => (Array.isArray(list) ? list : []);

/** As much of a record as is well formed. @param {Record<string, unknown>} fields
 * @returns {Practice} */
function readPractice({ version, mistakes, retired, places }) {
  if (version !== VERSION) return { mistakes: [], retired: [], places: {} };
  const moves = new RegExp(`^\\w{1,3}( \\w{1,3}){0,${MOST.moves - 1}}$`);
  return {
    mistakes: itemsOf(mistakes)
      .map((item) => ({ ...item }))
      .filter((item) => [item.deal, item.moves, item.missed].every((v) => typeof v === "string"))
      .filter((item) => moves.test(item.moves) && isDate(item.missed))
      .filter(({ cost }) => typeof cost === "number" && cost >= 0 && cost <= 1)
      .map(({ deal, moves, cost, missed }) => ({ deal, moves, cost, missed })),
    retired: itemsOf(retired).filter((id) => typeof id === "string" && /^\w{1,16}$/.test(id)),
    places: Object.fromEntries(
      Object.entries(Object(places)).filter(
        ([lesson, place]) => /^[a-z-]{1,30}$/.test(lesson) && Number.isInteger(place) && place > 0,
      ),
    ),
  };
}

/** Each mistake once, as it was first listed; most costly first, and within the limits.
 * @param {Practice} practice @returns {Practice} */
function tidied({ mistakes, retired, places }) {
  const gone = new Set(retired);
  const met = new Set(gone);
  return {
    mistakes: mistakes
      .filter((mistake) => !met.has(idOf(mistake)) && met.add(idOf(mistake)))
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOST.mistakes),
    retired: [...gone].slice(-MOST.retired),
    places: Object.fromEntries(Object.entries(places).slice(0, MOST.lessons)),
  };
}

/** @param {Store} store */
const practiceIn = (store) => readPractice(parseFields(store.read(PRACTICE)));

/** Says whether the change was stored. A later release's record is left as it is.
 * @param {Store} store @param {(practice: Practice) => Partial<Practice>} edit */
function change(store, edit) {
  if (Number(parseFields(store.read(PRACTICE)).version) > VERSION) return false;
  return store.update(PRACTICE, (text) => {
    const practice = readPractice(parseFields(text));
    return JSON.stringify({ version: VERSION, ...tidied({ ...practice, ...edit(practice) }) });
  });
}

/** The deal and moves of a mistake, if they are legal and the coach can judge them.
 * @param {Mistake} mistake @param {Deals} deals @param {string} [latest] the last date to open */
function replayed(mistake, deals, latest) {
  const deal = deals.fromId(mistake.deal, latest);
  const moves = mistake.moves.split(" ");
  return deal?.thresholds && replay(deal.opening, moves) ? { mistake, deal, moves } : null;
}

/** Keeps the mistakes that a review found among the player's own moves.
 * @param {World} world @param {Deal} deal @param {Pick<Line, "moves" | "ownMoves">} line
 * @param {{label: string, cost: number}[]} reviewed */
export function keepMistakes({ store, clock }, deal, { moves, ownMoves }, reviewed) {
  const missed = clock.today();
  const found = reviewed.slice(0, Math.min(ownMoves, MOST.moves)).flatMap((move, index) => {
    if (move.label !== "mistake") return [];
    const cost = Number(move.cost.toFixed(4));
    return { deal: deal.id, moves: moves.slice(0, index + 1).join(" "), cost, missed };
  });
  if (found.length) change(store, ({ mistakes }) => ({ mistakes: [...mistakes, ...found] }));
}

/** A game's mistakes, most costly first. @param {World} world */
export const ownMistakes = ({ store, deals }) =>
  practiceIn(store).mistakes.flatMap((mistake) => replayed(mistake, deals) ?? []);

/** Notes an answer. Says whether it retired the mistake: whether it was right, on a later day than
 * the mistake was last missed. @param {World} world @param {Mistake} mistake @param {boolean} isRight */
export function noteAnswer({ store, clock }, mistake, isRight) {
  const [id, today] = [idOf(mistake), clock.today()];
  const { mistakes, retired } = practiceIn(store);
  const kept = mistakes.find((each) => idOf(each) === id);
  if (!kept) return retired.includes(id);
  if (isRight)
    return kept.missed < today && change(store, (now) => ({ retired: [...now.retired, id] }));
  change(store, (now) => ({ mistakes: [{ ...kept, missed: today }, ...now.mistakes] }));
  return false;
}

/** @param {World} world */
export const clearMistakes = ({ store, deals }) =>
  change(store, ({ mistakes }) => ({ mistakes: mistakes.filter(({ deal }) => !deals.owns(deal)) }));

/** How many of a lesson's puzzles lie before the one to go on with.
 * @param {Store} store @param {string} lesson */
export const placeIn = (store, lesson) => practiceIn(store).places[lesson] ?? 0;

/** @param {Store} store @param {string} lesson @param {number} place */
export const keepPlace = (store, lesson, place) =>
  change(store, ({ places }) => ({ places: { ...places, [lesson]: place } }));

/** Adds the record in a file of games. What is here already stays as it is, unless it is retired.
 * @param {Store} store @param {Deals[]} games @param {Record<string, unknown>} fields */
export function mergePractice(store, games, fields) {
  const theirs = readPractice(fields);
  const sound = theirs.mistakes
    .slice(0, MOST.mistakes)
    .filter((mistake) => games.some((deals) => replayed(mistake, deals, deals.lastDate)));
  if (!sound.length && !theirs.retired.length && !Object.keys(theirs.places).length) return;
  change(store, ({ mistakes, retired, places }) => {
    const room = MOST.retired - retired.length;
    const added = theirs.retired.slice(-MOST.retired).filter((id) => !retired.includes(id));
    return {
      mistakes: [...mistakes, ...sound].filter((mistake) => !added.includes(idOf(mistake))),
      retired: [...added.slice(0, room), ...retired],
      places: { ...places, ...theirs.places, ...places },
    };
  });
}
