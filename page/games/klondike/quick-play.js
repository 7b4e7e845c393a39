// Fewer taps in Klondike: where a single tap sends a card, and which cards go up by themselves.
// Neither looks at a face-down card.

import { cardOf, isRed, rankOf, suitOf, topOf } from "../cards.js";
import { COLUMNS, FOUNDATIONS, STOCK, WASTE } from "./rules.js";

/** @import {Klondike} from "./rules.js" */

/** Whether nothing is left that could need a card in the columns. This asks a little more than the
 * solver's rule for safe cards does, so its argument in kernel/klondike/PROOFS.md holds too.
 * @param {Klondike} position @param {string} card */
const isSafe = ({ foundations }, card) =>
  rankOf(card) <= 2 ||
  foundations.every(
    (height, suit) => height >= rankOf(card) - (isRed(cardOf(1, suit)) === isRed(card) ? 3 : 1),
  );

/** The piles that a tap on a card of a column or the waste may mean: the best one, or two that the
 * player has to choose between. @param {Klondike} position @param {number} source
 * @param {string} card */
export function bestTargets(position, source, card) {
  const goesUp = card === topOf(position.offered(source)) && position.accepts(FOUNDATIONS, card);
  if (goesUp && isSafe(position, card)) return [FOUNDATIONS];
  /** How soon a column's top card is wanted for its foundation. @param {number} column */
  const urgency = (column) => {
    const base = position.columns[column].at(-1);
    return base ? position.foundations[suitOf(base)] : 0;
  };
  const isAtBottom = source < STOCK && position.columns[source][0] === card;
  const columns = COLUMNS.filter((column) => column !== source && position.accepts(column, card))
    .filter((column) => !isAtBottom || position.columns[column].length)
    .sort((a, b) => urgency(a) - urgency(b));
  return [...(goesUp ? [FOUNDATIONS] : []), ...columns.slice(0, 1)];
}

/** The moves that send up every safe card after a player's move.
 * @param {Klondike} before @param {string} move */
export function collect(before, move) {
  /** @type {string[]} */
  const line = [];
  if (before.notation.piles(move).source >= FOUNDATIONS) return line;
  // Turning three, taking a waste card changes which cards come up later.
  const sources = before.draw === 1 ? [...COLUMNS, WASTE] : COLUMNS;
  for (let position = before.play(move); ; position = position.play(topOf(line))) {
    const source = sources.find((pile) =>
      position.carried(pile, FOUNDATIONS).some((card) => isSafe(position, card)),
    );
    if (source === undefined) return line;
    line.push(position.notation.token(source, FOUNDATIONS));
  }
}
