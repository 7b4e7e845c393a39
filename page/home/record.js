// The player's record in one game, from what is stored. It counts deals, since a restart leaves no trace.

import { allSaves, branchOf, dealOf, saveKey } from "../store/saves.js";
import { isUnfinished } from "../store/unfinished.js";
import { allWins } from "../store/wins.js";

/** @import {Context} from "../types.js" */
/** @import {KeptSave} from "../store/saves.js" */
/** @import {Win} from "../store/wins.js" */

/** `example` is one of the deals, by which the rules can be named.
 * @typedef {{example: string, begun: number, won: number, fewest: number}} Tally
 *
 * @typedef {{deal: string, time: number} & ({win: Win} | {save: KeptSave})} Entry */

/** A tally for the dailies, and for each of the other rules that have been played.
 * @param {Context} context @returns {Tally[]} */
export function talliesOf({ store, deals }) {
  const wins = new Map(allWins(store).map((win) => [win.id, win]));
  const begun = new Set([...wins.keys(), ...store.keys(saveKey("")).map(dealOf)]);
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  for (const example of [...begun].filter((deal) => deals.hasBegun(deal))) {
    const rules = example.replace(/\/[^/]*/, "");
    const { begun = 0, won = 0, fewest = Infinity } = tallies.get(rules) ?? {};
    const win = wins.get(example);
    const moves = win?.line.length || Infinity;
    tallies.set(rules, {
      example,
      begun: begun + 1,
      won: won + Number(Boolean(win)),
      fewest: Math.min(fewest, moves),
    });
  }
  return [...tallies].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, tally]) => tally);
}

/** Each win, and each game that is unfinished or was not won, the latest first.
 * @param {Context} context @returns {Entry[]} */
export function entriesOf({ store, deals }) {
  const wins = allWins(store).map((win) => ({ deal: win.id, time: 60_000 * win.time, win }));
  const saves = allSaves(store)
    .filter(
      (save) =>
        isUnfinished(save) ||
        save.state === "stuck" ||
        (save.state === "won" && branchOf(save.key) && !save.won),
    )
    .map((save) => ({ deal: save.deal, time: save.time, save }));
  return [...wins, ...saves]
    .filter(({ deal }) => deals.hasBegun(deal))
    .sort((a, b) => b.time - a.time);
}
