// The browser's storage and clock, as the core takes them.

import { dateAt } from "../core/dates.js";
import { Store } from "../core/store.js";

const PREFIX = "winnable.";

/** @template T @param {() => T} use @param {T} fallback */
function attempt(use, fallback) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

let hasAskedToKeep = false;

/** Asks the browser not to clear what is stored. Firefox would interrupt the game to ask the player,
 * and clears a site's data only when the disk is nearly full, so it is not asked. */
function askToKeep() {
  if (hasAskedToKeep || navigator.userAgent.includes("Firefox/")) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {import("../types.js").StorageArea} */
const storage = {
  get: (key) => attempt(() => localStorage.getItem(PREFIX + key), null),
  set: (key, text) =>
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      askToKeep();
      return true;
    }, false),
  remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key), undefined),
  keys: () =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};

/** With whatever this page in another language could not save. */
export function openStore() {
  const { unsaved, ...rest } = history.state ?? {};
  if (unsaved) history.replaceState(rest, "");
  return new Store(storage, unsaved);
}

/** @type {import("../types.js").Clock} */
export const clock = {
  now: () => Date.now(),
  today: () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000),
};

/** Calls back whenever another tab may have stored something, with its key if that is known.
 * @param {(key?: string) => void} listener */
export function watchStorage(listener) {
  addEventListener("storage", ({ key }) => listener(key?.slice(PREFIX.length)));
  for (const event of ["pageshow", "focus"]) addEventListener(event, () => listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
