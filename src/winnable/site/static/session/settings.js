// The player's settings, shared by every page and tab.

import { parseFields, readItem, writeItem } from "./storage.js";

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

/** @typedef {keyof typeof DEFAULTS} Setting */

export const settings = { ...DEFAULTS };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onSettingsChange = (listener) => listeners.push(listener);

/** @param {Setting} name @param {boolean} value */
export function changeSetting(name, value) {
  settings[name] = value;
  // Fields that a later release stored are kept for it.
  writeItem(KEY, JSON.stringify({ version: 1, ...parseFields(readItem(KEY)), [name]: value }));
  for (const listener of listeners) listener();
}

function readSettings() {
  const stored = parseFields(readItem(KEY));
  const before = JSON.stringify(settings);
  for (const name of /** @type {Setting[]} */ (Object.keys(DEFAULTS))) {
    const value = stored[name];
    if (typeof value === "boolean") settings[name] = value;
  }
  if (JSON.stringify(settings) !== before) for (const listener of listeners) listener();
}

readSettings();
addEventListener("storage", readSettings);
