// What both games do alike for the coach.

/** @import {Reason} from "../types.js" */

/** Gives the function that exchanges two cards wherever a pile has them.
 * @param {string} card @param {string} other
 * @returns {(pile: readonly string[]) => string[]} */
export const swapIn = (card, other) => (pile) =>
  pile.map((each) => (each === card ? other : each === other ? card : each));

/** A reason's cards and columns, by the names that its sentence has for them.
 * @param {Reason} reason */
export function valuesOf({ cards, columns, count }) {
  const [card, otherCard, thirdCard] = cards;
  const [column, otherColumn] = columns;
  return { card, otherCard, thirdCard, column, otherColumn, count };
}
