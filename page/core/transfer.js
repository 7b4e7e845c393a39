// Everything that this browser has stored, as one file. Importing only ever adds.

import { beginsWith, replay } from "../games/rules.js";
import { lastGame, lastKey } from "./actions.js";
import { changeCompetitor, isWaiting, readCompetitor, withRun } from "./competitor.js";
import { dailyId, Refusal } from "./deals.js";
import { MISTAKES, mergeMistakes } from "./mistakes.js";
import { mergePractice, PRACTICE } from "./practice/record.js";
import { allSaves, branchOf, dealOf, isUnfinished, parseSave, saveKey, saveText } from "./saves.js";
import { SETTINGS } from "./settings.js";
import { parseFields } from "./store.js";
import { mergeWin, parseWin, winKey, winningMoves } from "./wins.js";

/** @import {Deal} from "../types.js" */
/** @import {App} from "./app.js" */
/** @import {Deals} from "./deals.js" */
/** @import {Save} from "./saves.js" */
/** @import {World} from "./state.js" */
/** @import {Store} from "./store.js" */
/** @import {Win} from "./wins.js" */

const FORMAT = "winnable-games";
const VERSION = 1;
const LANGUAGE = "language";
/** More than any browser's storage holds. */
export const MOST_MEGABYTES = 16;
const ENTRIES_BETWEEN_PAUSES = 25;
/** What else travels: each is a JSON object under one key, and has its own way of merging.
 * @type {Record<string, (store: Store, games: Deals[], theirs: Record<string, unknown>) => void>} */
const RECORDS = { [MISTAKES]: mergeMistakes, [PRACTICE]: mergePractice };

/**
 * @typedef {object} Transfer
 * @property {App} app
 * @property {Deals[]} games the deals of each game
 * @property {() => Promise<void>} pause lets the page draw during a long check
 *
 * @typedef {{key: string, deal: Deal} & ({win: Win} | {save: Save})} Entry
 */

/** Also a day that has not begun by this device's clock: its games are kept, and wait.
 * @param {Deals[]} games @param {string} id */
function findDeal(games, id) {
  const deals = games.find((one) => one.owns(id));
  return deals?.fromId(id, deals.lastDate) ?? null;
}

/** An entry that replays; null if it is unsound.
 * @param {string} key @param {unknown} text @param {Deals[]} games @returns {Entry | null} */
function checked(key, text, games) {
  const deal = findDeal(games, dealOf(key));
  if (!deal || typeof text !== "string") return null;
  if (key === winKey(deal.id)) {
    const win = parseWin(text);
    return win && (!win.line || winningMoves(deal, win)) ? { key, deal, win } : null;
  }
  const save = parseSave(text);
  const isSave =
    typeof save === "object" &&
    key === saveKey(save.deal, branchOf(key)) &&
    /^[\w./~-]+$/.test(key);
  return isSave && replay(deal.opening, save.moves) ? { key, deal, save } : null;
}

/** @param {[string, unknown][]} entries @param {Transfer} transfer */
async function checkAll(entries, { games, pause }) {
  const sound = [];
  for (const [index, [key, text]] of entries.entries()) {
    if (index % ENTRIES_BETWEEN_PAUSES === 0) await pause();
    sound.push(checked(key, text, games));
  }
  return sound;
}

/** A win and the save of that won game count as one. @param {(Entry | null)[]} entries */
function countsOf(entries) {
  const won = new Set(entries.flatMap((entry) => (entry && "win" in entry ? entry.deal.id : [])));
  const others = entries.filter(
    (entry) =>
      entry &&
      "save" in entry &&
      !(entry.save.state === "won" && !branchOf(entry.key) && won.has(entry.deal.id)),
  );
  return { wins: won.size, games: others.length };
}

/** The file's text, with what is still unsaved; how much it holds, and how much it had to leave out.
 * @param {Transfer} transfer */
export async function exportGames(transfer) {
  const { store } = transfer.app.world;
  const keys = [...store.keys("win."), ...store.keys("game.")];
  /** @type {[string, unknown][]} */
  const entries = keys.map((key) => [key, store.read(key)]);
  const sound = await checkAll(entries, transfer);
  const { name, secrets, peeked, runs } = readCompetitor(store);
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    entries: Object.fromEntries(entries.filter((_, index) => sound[index])),
    settings: parseFields(store.read(SETTINGS)),
    language: store.read(LANGUAGE) || undefined,
    records: Object.fromEntries(
      Object.keys(RECORDS).map((key) => [key, parseFields(store.read(key))]),
    ),
    compete: { name, secrets, peeked, runs },
  });
  return { text, ...countsOf(sound), leftOut: sound.filter((entry) => !entry).length };
}

/** Whether `save` holds all of `other`, with no fewer moves of the player's own.
 * @param {Save} save @param {Save} other */
const holds = (save, other) =>
  beginsWith(save.moves, other.moves) && save.ownMoves >= other.ownMoves;

/** Takes a save under its own key if that is free, or if it only plays on from the game that is
 * there. Otherwise it becomes a branch. Says whether it was new.
 * @param {Store} store @param {string} key @param {Save} save
 * @param {Map<string, Save>} sameDeal the deal's saves here, which it joins */
function mergeSave(store, key, save, sameDeal) {
  /** @param {string} at @param {boolean} run */
  function take(at, run) {
    sameDeal.set(at, { ...save, run });
    store.write(at, saveText({ ...save, run }));
    return true;
  }
  if (store.read(key) === null) return take(key, save.run);
  if ([...sameDeal.values()].some((other) => holds(other, save))) return false;
  const here = sameDeal.get(key);
  const playsOn =
    here &&
    holds(save, here) &&
    save.cursor >= here.moves.length &&
    here.cursor === here.moves.length;
  return playsOn ? take(key, here.run) : take(store.freeKey(saveKey(save.deal, "file-")), false);
}

/** Gives the entries that were new here. @param {Entry[]} entries @param {Store} store */
function mergeEntries(entries, store) {
  /** @type {Record<string, Map<string, Save>>} */
  const byDeal = Object.fromEntries(entries.map(({ deal }) => [deal.id, new Map()]));
  for (const save of allSaves(store)) byDeal[dealOf(save.key)]?.set(save.key, save);
  return entries.filter((entry) => {
    const { key, deal } = entry;
    if ("save" in entry) return mergeSave(store, key, entry.save, byDeal[deal.id]);
    const before = parseWin(store.read(key))?.line;
    mergeWin(store, deal, entry.win);
    return parseWin(store.read(key))?.line !== before;
  });
}

/** A deal that was opened and never played does not hide a game in progress. @param {World} world */
function resumeLatest(world) {
  const { store, deals } = world;
  const last = lastGame(world);
  if (last && store.read(saveKey(last.deal.id, last.branch)) !== null) return;
  const latest = allSaves(store).find((save) => isUnfinished(save) && deals.fromId(save.deal));
  if (latest) store.update(lastKey(world), () => latest.key);
}

/** What the player has chosen here stays, and their other choices come from the file.
 * @param {Record<string, unknown>} file @param {Store} store */
function mergeSettings({ settings, language }, store) {
  const theirs = parseFields(JSON.stringify(settings));
  store.update(SETTINGS, (text) => {
    const own = parseFields(text);
    // A newcomer's easy level is nobody's choice, and holds only if both browsers are new.
    const chooser = [own, theirs].find((fields) => "winnableOnly" in fields);
    const level = chooser ? chooser.level : own.level && theirs.level;
    return JSON.stringify({ version: 1, ...own, ...theirs, ...own, level });
  });
  if (typeof language === "string" && language) store.update(LANGUAGE, (own) => own || language);
}

/** Compete's code comes along, so that the player stays one player and can remove their rows. The
 * switch, the consent and runs that were sent do not, so that nothing removed comes back.
 * @param {unknown} fields @param {Store} store @param {Deals[]} games */
function mergeCompete(fields, store, games) {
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

/** @param {{size: number, text(): Promise<string>}} file */
async function readFields(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(["import.tooLarge", { most: MOST_MEGABYTES }]);
  const text = await file.text();
  const fields = parseFields(text.trim());
  if (fields.format !== FORMAT)
    throw new Refusal([text.includes(FORMAT) ? "import.cutShort" : "import.foreign"]);
  if (Number(fields.version) > VERSION) throw new Refusal(["import.newer"]);
  if (!fields.entries || typeof fields.entries !== "object") throw new Refusal(["import.cutShort"]);
  return fields;
}

/** Checks the whole file before it stores any of it. Gives how many wins and games were new here.
 * @param {{size: number, text(): Promise<string>}} file @param {Transfer} transfer */
export async function importGames(file, transfer) {
  const { app, games } = transfer;
  const fields = await readFields(file);
  const listed = Object.entries(fields.entries ?? {});
  const entries = await checkAll(listed, transfer);
  const [damaged] = listed[entries.indexOf(null)] ?? [];
  if (damaged !== undefined) throw new Refusal(["import.damaged", { entry: damaged.slice(0, 40) }]);
  let outcome = { wins: 0, games: 0, hasMore: false };
  let isWhole = true;
  /** @param {World} world */
  function write({ store, clock }) {
    const unsavedBefore = new Set(store.unsavedKeys);
    const rest = () =>
      `${[SETTINGS, LANGUAGE, ...Object.keys(RECORDS)].map((key) => store.read(key))}`;
    const restBefore = rest();
    const added = mergeEntries(
      entries.filter((entry) => entry !== null),
      store,
    );
    mergeSettings(fields, store);
    mergeCompete(fields.compete, store, games);
    for (const [key, merge] of Object.entries(RECORDS))
      merge(store, games, { ...Object(fields.records)[key] });
    for (const deals of games) resumeLatest({ store, clock, deals });
    outcome = { ...countsOf(added), hasMore: rest() !== restBefore };
    // What found no room is not shown as if it were here. The file still has it.
    const refused = store.unsavedKeys.filter((key) => !unsavedBefore.has(key));
    for (const key of refused) store.revert(key);
    isWhole = !refused.length;
  }
  app.dispatch({ type: "record", write });
  if (!isWhole) throw new Refusal(["import.noRoom"]);
  return outcome;
}
