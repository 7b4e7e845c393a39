// The player's settings, shared by every page and tab.

import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

export const SETTINGS = "settings";
const SWITCHES = {
  sound: false,
  vibration: false,
  largeIndex: false,
  fourColours: false,
  leftHanded: false,
  lowStock: true,
  dragging: true,
  doubleTap: false,
  oneTap: false,
  collect: false,
  /** Whether `oneTap` and `collect` have been offered. */
  offered: false,
  liveVerdict: false,
  shortcuts: true,
};
/** The first of each is the usual one. */
export const CHOICES = /** @type {const} */ ({
  theme: ["system", "light", "dark"],
  felt: ["green", "blue", "plum", "slate"],
  back: ["red", "blue", "green", "slate"],
});

/** What a new deal is: winnable of any grade or of one, or picked blindly. */
const LEVELS = /** @type {const} */ (["any", "easy", "medium", "hard", "random"]);

/** @typedef {(typeof LEVELS)[number]} Level */
/** Each game has its own. `variant` is an id, or "" for the usual one.
 * @typedef {{level: Level, variant: string}} DealSettings */
/** @typedef {keyof typeof SWITCHES} Switch */
/** @typedef {keyof typeof CHOICES} Choice */
/** @typedef {typeof SWITCHES & DealSettings & {[Name in Choice]: (typeof CHOICES)[Name][number]}} Settings */

/** A stored value that this release does not know gives way to the usual one.
 * @param {string | null} text @param {string} game @returns {Settings} */
export function readSettings(text, game) {
  const stored = parseFields(text);
  // Until a game has its own, those that were stored for both games count.
  const level =
    stored[`${game}.level`] ?? (stored.winnableOnly === false ? "random" : stored.level);
  const variant = stored[`${game}.variant`] ?? (stored.drawThree === true ? `${game}-3` : "");
  return Object.fromEntries([
    ["level", LEVELS.find((known) => known === level) ?? LEVELS[0]],
    ["variant", `${variant}`],
    ...Object.entries(SWITCHES).map(([name, usual]) => [
      name,
      typeof stored[name] === "boolean" ? stored[name] : usual,
    ]),
    ...Object.entries(CHOICES).map(([name, options]) => [
      name,
      options.find((option) => option === stored[name]) ?? options[0],
    ]),
  ]);
}

/** Fields that a later release stored are kept for it.
 * @param {Store} store @param {Record<string, unknown>} fields */
const storeFields = (store, fields) =>
  store.update(SETTINGS, (text) => JSON.stringify({ version: 1, ...parseFields(text), ...fields }));

/** @param {Store} store @param {string} game @param {Partial<Settings>} change */
export function changeSettings(store, game, change) {
  const fields = Object.entries(change).map(([name, value]) => [
    name === "level" || name === "variant" ? `${game}.${name}` : name,
    value,
  ]);
  storeFields(store, Object.fromEntries(fields));
}

/** Someone who has never played starts on easy deals. A `level` with no `winnableOnly` beside it is
 * always this one, and never the player's choice. @param {Store} store */
export function settleLevel(store) {
  const stored = parseFields(store.read(SETTINGS));
  if ("level" in stored || "winnableOnly" in stored) return;
  if (!store.keys("").some((key) => /^(game|win)\./.test(key)))
    storeFields(store, { level: "easy" });
}
