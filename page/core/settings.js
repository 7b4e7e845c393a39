// The player's settings, shared by every page and tab.

import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

const KEY = "settings";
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
  winnableOnly: true,
  drawThree: false,
};
/** The first of each is the usual one. */
export const CHOICES = /** @type {const} */ ({
  /** The grade of a new winnable deal. */
  level: ["any", "easy", "medium", "hard"],
  theme: ["system", "light", "dark"],
  felt: ["green", "blue", "plum", "slate"],
  back: ["red", "blue", "green", "slate"],
});

/** @typedef {keyof typeof SWITCHES} Switch */
/** @typedef {keyof typeof CHOICES} Choice */
/** @typedef {typeof SWITCHES & {[Name in Choice]: (typeof CHOICES)[Name][number]}} Settings */

/** A stored value that this release does not know gives way to the usual one.
 * @param {Pick<Store, "read">} store @returns {Settings} */
export function readSettings(store) {
  const stored = parseFields(store.read(KEY));
  return Object.fromEntries([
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
 * @param {Store} store @param {Partial<Settings>} change */
export const changeSettings = (store, change) =>
  store.update(KEY, (text) => JSON.stringify({ version: 1, ...parseFields(text), ...change }));

/** Someone who has never played starts on easy deals. @param {Store} store */
export function settleLevel(store) {
  const chosen = parseFields(store.read(KEY));
  if ("level" in chosen || "winnableOnly" in chosen) return;
  if (!hasPlayed(store)) changeSettings(store, { level: "easy" });
}

/** @param {Store} store */
export const hasPlayed = (store) => store.keys("game.").length + store.keys("win.").length > 0;
