// The player's settings, shared by every page and tab.

import { USUAL_TABLE } from "../table/geometry.js";
import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

export const SETTINGS = "settings";
const SWITCHES = {
  ...USUAL_TABLE,
  sound: false,
  vibration: false,
  fourColours: false,
  /** Whether `oneTap` and `collect` have been offered. */
  offered: false,
  liveVerdict: false,
  /** Whether the player has been told that the browser may clear their games. */
  warned: false,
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

/** One game's view of the settings. */
export class Preferences {
  #store;
  #game;
  #text;
  /** @type {(() => void)[]} */
  #views = [];

  /** @param {Store} store @param {string} game */
  constructor(store, game) {
    this.#store = store;
    this.#game = game;
    settleLevel(store);
    this.#text = store.read(SETTINGS);
    this.current = readSettings(this.#text, game);
  }

  /** @param {() => void} view */
  subscribe(view) {
    this.#views.push(view);
  }

  /** @param {Partial<Settings>} change */
  change(change) {
    const fields = Object.entries(change).map(([name, value]) => [
      name === "level" || name === "variant" ? `${this.#game}.${name}` : name,
      value,
    ]);
    this.#store.updateRecord(SETTINGS, () => Object.fromEntries(fields));
    this.refresh();
  }

  /** Takes over what is stored now, whichever tab stored it. */
  refresh() {
    const text = this.#store.read(SETTINGS);
    if (text === this.#text) return;
    this.#text = text;
    this.current = readSettings(text, this.#game);
    for (const view of this.#views) view();
  }
}

/** Someone who has never played starts on easy deals. A `level` with no `winnableOnly` beside it is
 * always this one, and never the player's choice. @param {Store} store */
function settleLevel(store) {
  const stored = parseFields(store.read(SETTINGS));
  if ("level" in stored || "winnableOnly" in stored) return;
  if (!store.keys("").some((key) => /^(game|win)\./.test(key)))
    store.updateRecord(SETTINGS, () => ({ level: "easy" }));
}
