// The player's settings, shared by every page and tab.

import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

const KEY = "settings";
const DEFAULTS = {
  sound: false,
  vibration: false,
  largeIndex: false,
  fourColours: false,
  leftHanded: false,
  dragging: false,
  doubleTap: false,
  liveVerdict: false,
  shortcuts: true,
  winnableOnly: true,
  drawThree: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @param {Store} store @returns {Settings} */
export function readSettings(store) {
  const stored = parseFields(store.read(KEY));
  const sound = Object.entries(DEFAULTS).filter(
    ([name, usual]) => typeof stored[name] === typeof usual,
  );
  return { ...DEFAULTS, ...Object.fromEntries(sound.map(([name]) => [name, stored[name]])) };
}

/** Fields that a later release stored are kept for it.
 * @param {Store} store @param {Partial<Settings>} change */
export const changeSettings = (store, change) =>
  store.update(KEY, (text) => JSON.stringify({ version: 1, ...parseFields(text), ...change }));
