// The ways that unseen cards could lie, as `layouts` in winnable/games/view.py gives them.

import { shuffledDeck } from "../deals/shuffle.js";
import { ORDERED_DECK } from "../games/cards.js";

/** @import {CoachedGame, Known} from "../types.js" */

/** @param {number} count @returns {number} */
export const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);

/** @param {readonly string[]} cards @returns {string[][]} */
const everyOrder = (cards) =>
  cards.length
    ? cards.flatMap((first) =>
        everyOrder(cards.filter((card) => card !== first)).map((rest) => [first, ...rest]),
      )
    : [[]];

/** Every layout, up to the `most`, or else a sample of them.
 * @param {CoachedGame} game @param {Known} known @param {number} most @param {number} sample */
export function* layouts(game, { position, unseen }, most, sample) {
  /** @param {readonly string[]} deck */
  const unseenOf = (deck) => deck.filter((card) => unseen.includes(card));
  const orders = factorial(unseen.length) <= most ? everyOrder(unseenOf(ORDERED_DECK)) : null;
  for (let number = 0; number < (orders?.length ?? sample); number++) {
    const order = orders?.[number] ?? unseenOf(shuffledDeck(`outlook/${number}`));
    yield game.withEachCard(position, (card) =>
      unseen.includes(card) ? `${order.shift()}` : card,
    );
  }
}
