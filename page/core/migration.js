// Takes in what release 6cd17ef stored: it kept wins and won runs only in its saves.

import { replay } from "../games/rules.js";
import { changeCompetitor, hasSwitch, readCompetitor, withRun } from "./competitor.js";
import { dailyId } from "./deals.js";
import { hasOthersMoves, parseSave, saveText } from "./saves.js";
import { keepWin, readWin } from "./wins.js";

/** @import {Save} from "./saves.js" */
/** @import {World} from "./state.js" */

/** Only the first release wrote this field. @param {string | null} text */
const isOfFirstRelease = (text) => Boolean(text?.includes('"daily":'));

/** Takes a win, or a won run, from a save of the first release, which kept them nowhere else.
 * @param {string} key @param {World} world */
export function adoptWin(key, { store, deals }) {
  const text = store.read(key);
  const save = parseSave(text);
  if (typeof save === "string" || hasOthersMoves(save) || !(save.won || save.state === "won"))
    return;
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

/** @param {(Save & {key: string})[]} saves @param {World} world */
export function migrate(saves, world) {
  const { store, deals, clock } = world;
  for (const save of saves.filter(({ deal }) => deals.owns(deal))) {
    if (save.run && !hasSwitch(store)) changeCompetitor(store, (ledger) => ledger, { on: true });
    const isOld = isOfFirstRelease(store.read(save.key));
    const isWon = save.won || save.state === "won";
    if (isOld || (isWon && !readWin(store, save.deal))) adoptWin(save.key, world);
    // Written again, it is no longer a game that the first release would drop with its day.
    if (store.hasUnsaved || !isOld) continue;
    store.write(save.key, saveText(save));
  }
  // Once a won run had been played again, the first release had its line only here.
  for (const [date, { moves }] of Object.entries(readCompetitor(store).runs)) {
    const deal = readWin(store, dailyId(date))?.line ? null : deals.fromId(dailyId(date));
    if (deal && replay(deal.opening, moves)?.at(-1)?.isWon)
      keepWin(store, deal, moves, clock.now());
  }
}
