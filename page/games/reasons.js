// What both games do alike for the coach.

/** @import {Phrase, Reason} from "../types.js" */

/** Gives the function that exchanges two cards wherever a pile has them.
 * @param {string} card @param {string} other
 * @returns {(pile: readonly string[]) => string[]} */
export const swapIn = (card, other) => (pile) =>
  pile.map((each) => (each === card ? other : each === other ? card : each));

/** A reason's sentence, with its cards and columns under the names that the sentence has for them.
 * @param {string} key @param {Reason} reason @returns {Phrase} */
export function phraseOf(key, { cards, columns, count }) {
  const [card, otherCard, thirdCard] = cards;
  const [column, otherColumn] = columns;
  return [
    /** @type {Phrase[0]} */ (key),
    { card, otherCard, thirdCard, column, otherColumn, count },
  ];
}
