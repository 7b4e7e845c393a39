// How far the player has got in each lesson. It only ever grows.

import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

export const LESSONS = "practice";
const MOST_LESSONS = 50;

/** @param {unknown} places @returns {[string, number][]} */
const placesIn = (places) =>
  Object.entries(Object(places)).filter(
    ([lesson, place]) => /^[a-z-]{1,30}$/.test(lesson) && Number.isInteger(place) && place > 0,
  );

/** How many of a lesson's puzzles lie before the one to go on with.
 * @param {Store} store @param {string} lesson */
export const placeIn = (store, lesson) =>
  new Map(placesIn(parseFields(store.read(LESSONS)).places)).get(lesson) ?? 0;

/** Keeps the further place of each lesson. @param {Store} store @param {unknown} places */
export function keepPlaces(store, places) {
  if (!placesIn(places).length) return;
  store.updateRecord(LESSONS, (stored) => {
    const all = [...placesIn(stored.places), ...placesIn(places).slice(0, MOST_LESSONS)];
    return { places: Object.fromEntries(all.sort(([, a], [, b]) => a - b)) };
  });
}
