// Plain things to say of a Klondike position, each of them true of it.

import { cardOf, rankOf, suitOf } from "../cards.js";
import { replay } from "../rules.js";
import { COLUMNS, FOUNDATIONS, STOCK, WASTE } from "./rules.js";

/** @import {Phrase} from "../../types.js" */
/** @import {Klondike} from "./rules.js" */

/** Why to play the first card of a line. It tells of no face-down card.
 * @param {Klondike} start @param {string[]} line @returns {Phrase} */
export function reason(start, line) {
  const positions = replay(start, line) ?? [];
  const [first, ...later] = line.flatMap((move, index) => {
    const { source, target } = start.notation.piles(move);
    const before = positions[index];
    return source === STOCK
      ? []
      : [{ source, target, before, cards: before.carried(source, target) }];
  });
  const end = positions[line.length];
  const opened = COLUMNS.find((column) => end.faceDown[column] < start.faceDown[column]);
  if (end.isWon) return ["klondike.reason.wins"];
  if (opened === undefined) return ["klondike.reason.onward"];
  const column = opened + 1;
  if (!later.length) {
    const isDeepest = start.faceDown[opened] === Math.max(...start.faceDown);
    return isDeepest ? ["klondike.reason.deepest"] : ["klondike.reason.uncovers", { column }];
  }
  const [card] = first.cards;
  const guest = later.find(({ target, before }) => before.columns[target]?.at(-1) === card);
  if (guest) {
    const key = first.source === WASTE ? "klondike.reason.placeFromStock" : "klondike.reason.place";
    return [key, { card, otherCard: guest.cards[0], column }];
  }
  const follower = later.find(
    ({ target, cards }) => target === FOUNDATIONS && suitOf(cards[0]) === suitOf(card),
  );
  if (first.target === FOUNDATIONS && follower) {
    return ["klondike.reason.follows", { card: follower.cards[0], column }];
  }
  return ["klondike.reason.prepares", { column }];
}

/** What could not be seen: the lowest face-down card that could have gone up.
 * @param {Klondike} position @returns {Phrase | null} */
export function misfortune({ foundations, columns, faceDown }) {
  const wanted = foundations.map((height, suit) => cardOf(height + 1, suit));
  for (const card of wanted.sort((a, b) => rankOf(a) - rankOf(b))) {
    const column = COLUMNS.find((at) => columns[at].slice(0, faceDown[at]).includes(card));
    if (column === undefined) continue;
    const count = columns[column].length - 1 - columns[column].indexOf(card);
    return ["klondike.misfortune", { card, count, column: column + 1 }];
  }
  return null;
}
