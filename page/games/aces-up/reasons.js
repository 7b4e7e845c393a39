// Plain things to say of an Aces Up position, each of them true of it.

import { ACE, rankOf, topOf } from "../cards.js";
import { COLUMNS, DISCARD, STOCK } from "./rules.js";

/** @import {Phrase} from "../../types.js" */
/** @import {AcesUp} from "./rules.js" */

/** Why to play the first move of a line. It tells of no card in the stock.
 * @param {AcesUp} position @param {string[]} line @returns {Phrase} */
export function reason(position, [move]) {
  const { source, target } = position.notation.piles(move);
  if (source === STOCK) {
    const open = position.notation.moves.filter(([other]) => !position.refusal(other));
    return [open.length > 1 ? "acesUp.reason.waits" : "acesUp.reason.onlyMove"];
  }
  const after = position.play(move);
  const bared = after.columns[source].at(-1);
  if (!bared) return ["acesUp.reason.empties", { column: source + 1 }];
  if (target !== DISCARD && rankOf(topOf(after.columns[target])) === ACE) {
    return ["acesUp.reason.ace", { card: bared }];
  }
  const canGo = !after.refusal(after.notation.token(source, DISCARD));
  return [canGo ? "acesUp.reason.frees" : "acesUp.reason.uncovers", { card: bared }];
}

/** What could not be seen: an ace in the next deal.
 * @param {AcesUp} position @returns {Phrase | null} */
export function misfortune({ stock }) {
  const column = COLUMNS.find((at) => stock[at] && rankOf(stock[at]) === ACE);
  return column === undefined
    ? null
    : ["acesUp.misfortune", { card: stock[column], column: column + 1 }];
}
