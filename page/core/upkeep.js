// Keeps the store in order: takes in what the first release left in saves, and makes room.

import { replay } from "../games/rules.js";
import { changeCompetitor, hasSwitch, readCompetitor, withRun } from "./competitor.js";
import { dailyId } from "./deals.js";
import { allSaves, isBorrowed, isUnfinished, parseSave, saveText } from "./saves.js";
import { settleLevel } from "./settings.js";
import { parseFields } from "./store.js";
import { keepWin, readWin, winKey } from "./wins.js";

/** @import {World} from "./state.js" */

export const FINISHED_GAMES_KEPT = 400;

/** Only the first release wrote this field. @param {string | null} text */
const isOfFirstRelease = (text) => "daily" in parseFields(text);

/** Takes a win, or a won run, from a save of the first release, which kept them nowhere else.
 * @param {string} key @param {World} world */
export function adoptWin(key, { store, deals }) {
  const text = store.read(key);
  const save = parseSave(text);
  if (typeof save === "string" || isBorrowed(save) || !(save.won || save.state === "won")) return;
  const deal = (isOfFirstRelease(text) || !readWin(store, save.deal)) && deals.fromId(save.deal);
  const positions = deal && replay(deal.opening, save.moves);
  if (!deal || !positions) return;
  const endsInWin = positions[save.moves.length].isWon;
  if (endsInWin || save.won) keepWin(store, deal, endsInWin ? save.moves : [], save.time);
  const { date } = deal;
  if (endsInWin && date && save.run && isOfFirstRelease(text)) {
    changeCompetitor(store, (ledger) => withRun(ledger, date, { moves: save.moves }));
  }
}

/** Drops finished games but the latest, oldest first. A win's line stays in the record of wins.
 * @param {World} world @param {number} kept */
export function makeRoom({ store }, kept) {
  const spare = allSaves(store).filter(
    (save) =>
      save.state !== "playing" &&
      !isUnfinished(save) &&
      (!(save.won || save.state === "won") ||
        isBorrowed(save) ||
        (readWin(store, save.deal) && store.isSafe(winKey(save.deal)))),
  );
  for (const { key } of spare.slice(kept)) store.remove(key);
}

/** Done as a page opens. @param {World} world */
export function upkeep(world) {
  const { store, deals, clock } = world;
  for (const save of allSaves(store).filter(({ deal }) => deals.owns(deal))) {
    if (save.run && !hasSwitch(store)) changeCompetitor(store, (ledger) => ledger, { on: true });
    adoptWin(save.key, world);
    // Written again, it is no longer a game that the first release would drop with its day.
    if (store.isBehind || !isOfFirstRelease(store.read(save.key))) continue;
    const isUndone = save.state === "won" && save.cursor < save.moves.length;
    store.write(save.key, saveText({ ...save, state: isUndone ? "playing" : save.state }));
  }
  // Once a won run had been played again, the first release had its line only here.
  for (const [date, { moves }] of Object.entries(readCompetitor(store).runs)) {
    const deal = readWin(store, dailyId(date))?.line ? null : deals.fromId(dailyId(date));
    if (deal && replay(deal.opening, moves)?.at(-1)?.isWon)
      keepWin(store, deal, moves, clock.now());
  }
  settleLevel(store);
  makeRoom(world, FINISHED_GAMES_KEPT);
}
