// Everything that this browser has stored, as one file. Importing only ever adds.

import { beginsWith, replay } from "../games/rules.js";
import { changeCompetitor, isWaiting, readCompetitor, withRun } from "./competitor.js";
import { dailyId, Refusal } from "./deals.js";
import { allSaves, branchOf, parseSave, saveKey, saveText } from "./saves.js";
import { hasPlayed } from "./settings.js";
import { parseFields } from "./store.js";
import { mergeWin, parseWin, winKey, winningMoves } from "./wins.js";

/** @import {Deals} from "./deals.js" */
/** @import {Save} from "./saves.js" */
/** @import {Store} from "./store.js" */

const FORMAT = "winnable-games";
const VERSION = 1;
/** More than any browser's storage holds. */
export const MOST_MEGABYTES = 16;
const ENTRIES_BETWEEN_PAUSES = 25;

/**
 * @typedef {object} Library
 * @property {Store} store
 * @property {Deals[]} games the deals of each game
 * @property {() => Promise<void>} pause lets the page draw during a long check
 */

/** @param {Deals[]} games @param {string} id */
export const findDeal = (games, id) => games.find((deals) => deals.owns(id))?.fromId(id) ?? null;

/** Whether `save` holds all of `other`, with no fewer moves of the player's own.
 * @param {Save} save @param {Save} other */
const holds = (save, other) =>
  beginsWith(save.moves, other.moves) && save.ownMoves >= other.ownMoves;

/** Takes a save under its own key if that is free, or if it only plays on from the game that is
 * there. Otherwise it becomes a branch. @param {Store} store @param {string} key @param {Save} save */
function mergeSave(store, key, save) {
  if (store.read(key) === null) return store.write(key, saveText(save));
  const kin = allSaves(store, saveKey(save.deal)).filter(({ deal }) => deal === save.deal);
  if (kin.some((other) => holds(other, save))) return;
  const here = kin.find((other) => other.key === key);
  const playsOn =
    here &&
    holds(save, here) &&
    save.cursor >= here.moves.length &&
    here.cursor === here.moves.length;
  if (playsOn) store.write(key, saveText({ ...save, run: here.run }));
  else store.write(store.freeKey(saveKey(save.deal, "file-")), saveText({ ...save, run: false }));
}

/** Replays an entry. Gives what would merge it, or null if it is unsound.
 * @param {string} key @param {unknown} text @param {Library} library @returns {(() => void) | null} */
function checked(key, text, { store, games }) {
  const deal = findDeal(games, key.replace(/^\w+\.|~.*/g, ""));
  if (!deal || typeof text !== "string") return null;
  const [win, save] = [parseWin(text), parseSave(text)];
  if (key === winKey(deal.id)) {
    return win && (!win.line || winningMoves(deal, win)) ? () => mergeWin(store, deal, win) : null;
  }
  const isSave =
    typeof save === "object" &&
    key === saveKey(save.deal, branchOf(key)) &&
    /^[\w./~-]+$/.test(key);
  return isSave && replay(deal.opening, save.moves) ? () => mergeSave(store, key, save) : null;
}

/** @param {[string, unknown][]} entries @param {Library} library */
async function checkAll(entries, library) {
  const merges = [];
  for (const [index, [key, text]] of entries.entries()) {
    if (index % ENTRIES_BETWEEN_PAUSES === 0) await library.pause();
    merges.push(checked(key, text, library));
  }
  return merges;
}

/** @param {Library} library */
export async function exportGames(library) {
  const { store } = library;
  /** @type {[string, unknown][]} */
  const entries = [...store.keys("win."), ...store.keys("game.")].map((key) => [
    key,
    store.read(key),
  ]);
  const sound = await checkAll(entries, library);
  const { name, secrets, peeked, runs } = readCompetitor(store);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    entries: Object.fromEntries(entries.filter((_, index) => sound[index])),
    settings: parseFields(store.read("settings")),
    compete: { name, secrets, peeked, runs },
  });
}

/** Compete's code comes along, so that the player stays one player and can remove their rows. The
 * switch, the consent and runs that were sent do not, so that nothing removed comes back.
 * @param {unknown} fields @param {Library} library */
function mergeCompete(fields, { store, games }) {
  const theirs = readCompetitor({ read: () => JSON.stringify(fields ?? {}) });
  if (!theirs.secrets.length && !theirs.peeked.length && !Object.keys(theirs.runs).length) return;
  const won = Object.entries(theirs.runs).filter(([date, run]) => {
    const { moves } = run;
    const deal = findDeal(games, dailyId(date));
    return isWaiting(run) && deal && replay(deal.opening, moves)?.at(-1)?.isWon;
  });
  changeCompetitor(
    store,
    (ledger) => ({
      ...won.reduce((all, [date, run]) => withRun(all, date, run), ledger),
      hasLeft: ledger.hasLeft && theirs.secrets.every((secret) => ledger.secrets.includes(secret)),
      secrets: [...new Set([...ledger.secrets, ...theirs.secrets])],
      peeked: [...new Set([...ledger.peeked, ...theirs.peeked])],
    }),
    { name: readCompetitor(store).name || theirs.name },
  );
}

/** Checks the whole file before it stores any of it. Gives how many wins and games it held.
 * @param {{size: number, text(): Promise<string>}} file @param {Library} library */
export async function importGames(file, library) {
  const { store } = library;
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(["import.tooLarge", { most: MOST_MEGABYTES }]);
  const text = await file.text();
  const { format, version, entries, settings, compete } = parseFields(text.trim());
  if (format !== FORMAT)
    throw new Refusal([text.includes(FORMAT) ? "import.cutShort" : "import.foreign"]);
  if (Number(version) > VERSION) throw new Refusal(["import.newer"]);
  if (!entries || typeof entries !== "object") throw new Refusal(["import.cutShort"]);
  const keys = Object.keys(entries);
  const merges = await checkAll(Object.entries(entries), library);
  const damaged = keys[merges.indexOf(null)];
  if (damaged !== undefined) throw new Refusal(["import.damaged", { entry: damaged.slice(0, 40) }]);
  const isNewHere = !hasPlayed(store);
  for (const [index, merge] of merges.entries()) {
    if (index % ENTRIES_BETWEEN_PAUSES === 0) await library.pause();
    merge?.();
  }
  const chosen = parseFields(JSON.stringify(settings));
  store.update("settings", (own) =>
    JSON.stringify({
      version: 1,
      ...chosen,
      ...parseFields(own),
      ...(isNewHere && { level: "any", ...chosen }),
    }),
  );
  mergeCompete(compete, library);
  if (store.isBehind) throw new Refusal(["import.noRoom"]);
  const wins = keys.filter((key) => key.startsWith("win.")).length;
  return { wins, games: keys.length - wins };
}
