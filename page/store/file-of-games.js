// Everything that this browser has stored, as one file. Importing only ever adds.

import {
  changeCompetitor,
  competitorIn,
  isWaiting,
  readCompetitor,
  withRun,
} from "../compete/competitor.js";
import { dailyId, Refusal } from "../deals/deals.js";
import { replay } from "../games/moves.js";
import { lastGame } from "../play/arrival.js";
import { holds, keepBeside } from "./games.js";
import { keepPlaces, LESSONS } from "./lessons.js";
import { takeOldMistakes } from "./migrations.js";
import { addMistakes, MISTAKES } from "./mistakes.js";
import { allSaves, BOARD, branchOf, dealOf, lastKey, parseSave, saveKey } from "./saves.js";
import { SETTINGS } from "./settings.js";
import { parseFields, VERSION } from "./store.js";
import { isUnfinished } from "./unfinished.js";
import { mergeWin, parseWin, winKey, winningMoves } from "./wins.js";

/** @import {Context} from "../types.js" */
/** @import {Save} from "./saves.js" */
/** @import {Store} from "./store.js" */

const FORMAT = "winnable-games";
const LANGUAGE = "language";
/** More than any browser's storage holds. */
const MOST_MEGABYTES = 16;
const ENTRIES_BETWEEN_PAUSES = 25;

/** Also a day that has not begun by this device's clock: its games are kept, and wait.
 * @param {Context[]} games @param {string} id */
function findDeal(games, id) {
  const { deals } = games.find(({ deals }) => deals.owns(id)) ?? {};
  return deals?.fromId(id, deals.lastDate) ?? null;
}

/** A win and the save of that won game count as one.
 * @param {string[]} keys @param {(key: string) => string | null} read */
function countsOf(keys, read) {
  const won = new Set(keys.filter((key) => key.startsWith(winKey(""))).map(dealOf));
  const others = keys.filter((key) => {
    const save = parseSave(read(key));
    if (typeof save === "string" || !(save.moves.length || save.board)) return false;
    return !(save.state === "won" && !branchOf(key) && won.has(save.deal));
  });
  return { wins: won.size, games: others.length };
}

/** The file's text, with what is still unsaved, and how much it holds. @param {Context} context */
export function exportGames(context) {
  const { store, leaderboard } = context;
  const keys = [...store.keys(winKey("")), ...store.keys(saveKey(""))];
  const { name, secrets, peeked, runs } = readCompetitor(context);
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    entries: Object.fromEntries(keys.map((key) => [key, store.read(key)])),
    settings: parseFields(store.read(SETTINGS)),
    language: store.read(LANGUAGE) || undefined,
    records: Object.fromEntries(
      [MISTAKES, LESSONS].map((key) => [key, parseFields(store.read(key))]),
    ),
    compete: { leaderboard, name, secrets, peeked, runs },
  });
  return { text, ...countsOf(keys, (key) => store.read(key)) };
}

/** Says whether the entry was new here, or null if it does not replay.
 * @param {string} key @param {unknown} text @param {Context[]} games
 * @param {Map<string, Save[]>} here the saves of each deal, which it joins */
function mergeEntry(key, text, games, here) {
  const [{ store }] = games;
  if (typeof text !== "string" || !/^[\w./~-]+$/.test(key)) return null;
  const deal = findDeal(games, dealOf(key));
  if (deal && key === winKey(deal.id)) {
    const [win, before] = [parseWin(text), parseWin(store.read(key))?.line];
    if (!win || (win.line && !winningMoves(deal, win))) return null;
    mergeWin(store, deal, win);
    return parseWin(store.read(key))?.line !== before;
  }
  const save = parseSave(text);
  if (typeof save === "string" || key !== saveKey(save.deal, branchOf(key))) return null;
  // A board is checked when it is opened, as one from a link is.
  if (save.deal === BOARD ? !save.board : !deal || !replay(deal.opening, save.moves)) return null;
  const sameDeal = here.get(save.deal) ?? [];
  if (sameDeal.some((other) => holds(other, save))) return false;
  here.set(save.deal, [...sameDeal, save]);
  // A run was begun under another browser's switch, so it is one only where it is the first game.
  keepBeside(store, { ...save, run: save.run && !sameDeal.length }, key);
  return true;
}

/** A deal that was opened and never played does not hide a game in progress. @param {Context} context */
function resumeLatest(context) {
  const { store, deals } = context;
  const last = lastGame(context);
  if (last && store.read(saveKey(last.deal.id, last.branch)) !== null) return;
  const latest = allSaves(store).find((save) => isUnfinished(save) && deals.fromId(save.deal));
  if (latest) store.update(lastKey(context), () => latest.key);
}

/** What the player has chosen here stays, and their other choices come from the file.
 * @param {Record<string, unknown>} file @param {Store} store */
function mergeSettings({ settings, language }, store) {
  const theirs = { ...Object(settings) };
  store.updateRecord(SETTINGS, (own) => {
    // A newcomer's easy level is nobody's choice, and holds only if both browsers are new.
    const chooser = [own, theirs].find((fields) => "winnableOnly" in fields);
    return { ...theirs, ...own, level: chooser ? chooser.level : own.level && theirs.level };
  });
  if (typeof language === "string" && language) store.update(LANGUAGE, (own) => own || language);
}

/** Compete's code comes along, so that the player stays one player and can remove their rows. The
 * switch, the consent and runs that were sent do not, so that nothing removed comes back.
 * @param {Record<string, unknown>} fields @param {Context[]} games */
function mergeCompete(fields, games) {
  const [context] = games;
  const theirs = competitorIn(fields);
  if ((fields.leaderboard ?? context.leaderboard) !== context.leaderboard) return;
  if (!theirs.secrets.length && !theirs.peeked.length && !Object.keys(theirs.runs).length) return;
  const won = Object.entries(theirs.runs).filter(([date, run]) => {
    const deal = findDeal(games, dailyId(date));
    return isWaiting(run) && deal && replay(deal.opening, run.moves)?.at(-1)?.isWon;
  });
  changeCompetitor(context, ({ name, runs, secrets, peeked, leftAt }) => ({
    name: name || theirs.name,
    runs: won.reduce((all, [date, run]) => withRun(all, date, run), runs),
    leftAt: theirs.secrets.every((secret) => secrets.includes(secret)) ? leftAt : 0,
    secrets: [...new Set([...secrets, ...theirs.secrets])],
    peeked: [...new Set([...peeked, ...theirs.peeked])],
  }));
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

/** Gives how many wins and games were new here, and how many entries did not replay.
 * @param {{size: number, text(): Promise<string>}} file @param {Context[]} games one for each game
 * @param {() => Promise<unknown>} pause lets the page draw during a long check */
export async function importGames(file, games, pause) {
  const fields = await readFields(file);
  const [{ store }] = games;
  const unsavedBefore = new Set(store.unsavedKeys);
  const rest = () => `${[SETTINGS, LANGUAGE, MISTAKES, LESSONS].map((key) => store.read(key))}`;
  const restBefore = rest();
  /** @type {Map<string, Save[]>} */
  const here = new Map();
  for (const save of allSaves(store)) here.set(save.deal, [...(here.get(save.deal) ?? []), save]);
  const entries = Object(fields.entries);
  const [added, damaged] = /** @type {string[][]} */ ([[], []]);
  for (const [index, key] of Object.keys(entries).entries()) {
    if (index % ENTRIES_BETWEEN_PAUSES === 0) await pause();
    const isNew = mergeEntry(key, entries[key], games, here);
    if (isNew !== false) (isNew ? added : damaged).push(key);
  }
  const records = Object(fields.records);
  mergeSettings(fields, store);
  mergeCompete({ ...Object(fields.compete) }, games);
  addMistakes(store, Object(records[MISTAKES]));
  takeOldMistakes(store, Object(records.mistakes), Object(records.practice));
  keepPlaces(store, records[LESSONS]?.places);
  for (const context of games) resumeLatest(context);
  // What found no room is not shown as if it were here. The file still has it.
  const refused = store.unsavedKeys.filter((key) => !unsavedBefore.has(key));
  for (const key of refused) store.revert(key);
  if (refused.length) throw new Refusal(["import.noRoom"]);
  const counts = countsOf(added, (key) => entries[key]);
  return { ...counts, leftOut: damaged.length, hasMore: rest() !== restBefore };
}
