// The browser's storage and clock, and the context that they make.

import { dateAt } from "../deals/dates.js";
import { Deals } from "../deals/deals.js";
import { Part } from "../ui/parts.dom.js";
import { site, siteRoot } from "../ui/site.dom.js";
import { hasOldRecords } from "./old-records.js";
import { Store } from "./store.js";

const PREFIX = "winnable.";

/** @template T @param {() => T} use @param {T} fallback */
function attempt(use, fallback) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/** @type {Promise<boolean> | undefined} */
let isKept;

/** Asks the browser not to clear what is stored. Firefox would interrupt the game to ask the player,
 * and clears a site's data only when the disk is nearly full, so it is not asked. */
const askToKeep = () =>
  (isKept ??= (async () =>
    navigator.userAgent.includes("Firefox/") || navigator.storage.persist())().catch(() => false));

/** An app on an iPhone's Home Screen is spared, whatever Safari answers. */
export const mayBeCleared = async () => !Object(navigator).standalone && !(await askToKeep());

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

// With whatever this page in another language could not save.
const { unsaved, ...rest } = history.state ?? {};
if (unsaved) history.replaceState(rest, "");
const store = new Store(storage, unsaved);

/** Puts what storage has refused where the next page at this history entry finds it. */
export function handOver() {
  if (store.hasUnsaved) history.replaceState({ ...history.state, unsaved: store.handover }, "");
}

/** The date on the device at a time. @param {number} time */
export const localDate = (time) => dateAt(time - new Date(time).getTimezoneOffset() * 60_000);

/** @type {import("../types.js").Clock} */
const clock = {
  now: () => Date.now(),
  today: () => localDate(Date.now()),
};

/** @param {import("../types.js").GameRules} game @returns {import("../types.js").Context} */
export const contextOf = (game) => ({
  store,
  clock,
  deals: new Deals(game, site, clock),
  leaderboard: site.leaderboard === null ? "" : new URL(site.leaderboard, siteRoot).href,
});

const migrations = new Part("migrations", () => import("./migrations.js"));

/** With all that earlier releases stored in today's forms. If that has to wait for a connection, the
 * old records stay as they are. @param {import("../types.js").GameRules} game */
export async function openContext(game) {
  const context = contextOf(game);
  if (hasOldRecords(context))
    await migrations.load().then(({ migrate }) => migrate(context), console.warn);
  return context;
}

/** Calls back whenever another tab may have stored something. @param {() => void} listener */
export function watchStorage(listener) {
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
