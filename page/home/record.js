// The player's record in one game, from what is stored. It counts deals, since a restart leaves no trace.

import { branchOf, dealOf, parseSave, saveKey } from "../store/saves.js";
import { isUnfinished } from "../store/unfinished.js";
import { readWin, winKey } from "../store/wins.js";

/** @import {Context} from "../types.js" */
/** @import {KeptSave} from "../store/saves.js" */
/** @import {Win} from "../store/wins.js" */

/** `example` is one of the deals, by which the rules can be named.
 * @typedef {{example: string, begun: number, won: number, fewest: number}} Tally
 *
 * @typedef {{deal: string, time: number} & ({win: Win} | {save: KeptSave})} Entry */

/** A game that was won is listed by its win, unless it is a branch that others played.
 * @param {KeptSave} save */
const isListed = (save) =>
  isUnfinished(save) ||
  save.state === "stuck" ||
  (save.state === "won" && branchOf(save.key) && !save.won);

/** A tally for the dailies, and for each of the other rules that have been played; and each win and
 * each other game, the latest first. Ten years of play are many records, so each is read once.
 * @param {Context} context @returns {{tallies: Tally[], entries: Entry[]}} */
export function recordOf({ store, deals }) {
  /** @param {string} start */
  const keysOf = (start) => store.keys(start).filter((key) => deals.hasBegun(dealOf(key)));
  const saveKeys = keysOf(saveKey(""));
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  for (const deal of new Set([...keysOf(winKey("")), ...saveKeys].map(dealOf))) {
    const [rules, win] = [deal.replace(/\/[^/]*/, ""), readWin(store, deal)];
    const tally = tallies.get(rules) ?? { example: deal, begun: 0, won: 0, fewest: Infinity };
    tallies.set(rules, tally);
    tally.begun++;
    if (!win) continue;
    tally.won++;
    tally.fewest = Math.min(tally.fewest, win.line.length || Infinity);
    entries.push({ deal, time: 60_000 * win.time, win });
  }
  for (const key of saveKeys) {
    const parsed = parseSave(store.read(key));
    const save = typeof parsed === "object" && { ...parsed, key };
    if (save && isListed(save)) entries.push({ deal: save.deal, time: save.time, save });
  }
  return {
    tallies: [...tallies].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, tally]) => tally),
    entries: entries.sort((a, b) => b.time - a.time),
  };
}
