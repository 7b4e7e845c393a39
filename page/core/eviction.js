// Makes room in storage by dropping old finished games. A win's line stays in the record of wins.

import { hasOthersMoves, isUnfinished } from "./saves.js";
import { readWin, winKey } from "./wins.js";

/** @import {Save} from "./saves.js" */
/** @import {Store} from "./store.js" */

export const FINISHED_GAMES_KEPT = 400;
export const KEPT_WHEN_FULL = 20;

/** @param {Store} store @param {(Save & {key: string})[]} saves the latest first
 * @param {number} kept */
export function evictFinishedGames(store, saves, kept) {
  const finished = saves.filter((save) => save.state !== "playing" && !isUnfinished(save));
  for (const save of finished.slice(kept)) {
    const holdsWin = (save.won || save.state === "won") && !hasOthersMoves(save);
    const isOnRecord = readWin(store, save.deal) && store.isSaved(winKey(save.deal));
    if (!holdsWin || isOnRecord) store.remove(save.key);
  }
}
