// What a screen reader is told of the table, and of each change to it.

import { isColumn } from "./layout.js";

/** @import {Game, Phrase, Pile} from "../../types.js" */
/** @import {Line} from "../../core/state.js" */

/** A pile as far as it can be seen. @param {Pile} pile @returns {Phrase} */
export function readPile({ name: pile, cards, hidden, reach, spread, summary }) {
  if (reach >= cards.length) return ["said.pileSummary", { pile, summary }];
  const shown = { list: cards.slice(Math.max(cards.length - spread, hidden)) };
  return [hidden ? "said.pileOnHidden" : "said.pile", { pile, count: hidden, cards: shown }];
}

/** The top cards of the columns. @param {Pile[]} piles @returns {Phrase} */
export function readTops(piles) {
  const list = piles.filter(isColumn).map(({ cards, summary }) => cards.at(-1) ?? summary);
  return ["said.tops", { cards: { list } }];
}

/** The moves of a line from `first` up to its cursor. @param {Game} game @param {Line} line
 * @param {number} first */
export const tellOfMoves = (game, { moves, positions, cursor }, first) =>
  moves
    .slice(first, cursor)
    .flatMap((move, at) => game.narrate(positions[first + at], move, positions[first + at + 1]));

/** The move that was taken back, and the piles that this changed.
 * @param {Game} game @param {Line} line @param {number} from the cursor before
 * @returns {Phrase[]} */
export function tellOfUndo(game, { moves, positions, cursor }, from) {
  const before = game.piles(positions[from]);
  const changed = game
    .piles(positions[cursor])
    .filter(({ cards }, place) => cards.length !== before[place].cards.length);
  const move = game.describe(positions[cursor], moves[cursor]);
  return [["said.undone", { move }], ...changed.map(readPile)];
}
