// Laying a board out pile by pile. A pile goes by its place in `namedPiles`: the columns, the
// cards that have left play, the waste, the stock.

import { cardOf, ORDERED_DECK, rankOf, suitOf } from "../games/cards.js";
import { freeCards, namedPiles, roomOn } from "./board.js";

/** @import {Board} from "./types.js" */

const OTHER_PILES = /** @type {const} */ (["gone", "waste", "stock"]);

/** @param {Board} board @param {number} pile */
export const kindOf = ({ columns }, pile) =>
  pile < columns.length ? "column" : OTHER_PILES[pile - columns.length];

/** @param {Board} board @param {number} pile */
const isFoundations = (board, pile) =>
  kindOf(board, pile) === "gone" && board.game.gonePile === "foundations";

/** @param {Board} board @param {number} pile */
export function pileAfter(board, pile) {
  const next = (pile + 1) % namedPiles(board).length;
  return kindOf(board, next) === "waste" && !board.game.hasWaste ? next + 1 : next;
}

/** @param {Board} board @param {number} pile */
const cardsOf = (board, pile) => namedPiles(board)[pile][1];

/** @param {Board} board @param {number} pile @param {readonly (string | null)[]} cards
 * @param {number} faceDown @returns {Board} */
function withPile(board, pile, cards, faceDown = board.faceDown[pile]) {
  const kind = kindOf(board, pile);
  if (kind !== "column") return { ...board, [kind]: cards };
  return {
    ...board,
    columns: board.columns.map((other, at) => (at === pile ? cards : other)),
    faceDown: board.faceDown.map((count, at) => (at === pile ? faceDown : count)),
  };
}

/** The cards that come with one, itself last. On a foundation, those below it are implied.
 * @param {Board} board @param {number} pile @param {string} card */
export function broughtBy(board, pile, card) {
  if (!isFoundations(board, pile)) return [card];
  const below = Array.from({ length: rankOf(card) - 1 }, (_, at) => cardOf(at + 1, suitOf(card)));
  return [...below.filter((each) => !board.gone.includes(each)), card];
}

/** The cards that could be put on a pile. @param {Board} board @param {number} pile */
export function offeredFor(board, pile) {
  const free = freeCards(board);
  return ORDERED_DECK.filter((card) => {
    const brought = broughtBy(board, pile, card);
    return brought.length <= roomOn(board) && brought.every((each) => free.includes(each));
  });
}

/** @param {Board} board @param {number} pile @param {string} card one that is offered */
export const withAdded = (board, pile, card) =>
  withPile(board, pile, [...cardsOf(board, pile), ...broughtBy(board, pile, card)]);

/** @param {Board} board @param {number} pile */
export const takesUnknown = (board, pile) =>
  kindOf(board, pile) === "column" ? board.game.hasFaceDown : kindOf(board, pile) !== "gone";

/** In a column it goes face down, under those that show. @param {Board} board @param {number} pile */
export function withUnknown(board, pile) {
  if (!roomOn(board)) return board;
  const cards = [...cardsOf(board, pile)];
  const depth = board.faceDown[pile] ?? cards.length;
  cards.splice(depth, 0, null);
  return withPile(board, pile, cards, depth + 1);
}

/** For someone who knows what lies face down. @param {Board} board @param {number} column */
export const withFaceDown = (board, column) =>
  withPile(board, column, board.columns[column], board.columns[column].length);

/** @param {Board} board @param {number} pile */
export function withoutLast(board, pile) {
  const cards = cardsOf(board, pile).slice(0, -1);
  return withPile(board, pile, cards, Math.min(board.faceDown[pile], cards.length));
}

/** For a game whose stock is spent. @param {Board} board @returns {Board} */
export const withRestGone = (board) => {
  const stock = board.stock.filter(Boolean);
  const free = freeCards(board);
  return { ...board, stock, gone: [...board.gone, ...free.slice(0, roomOn({ ...board, stock }))] };
};

/** Counts on to the next pass of a limit, and from the last to the first.
 * @param {Board} board @returns {Board} */
export const withNextPass = (board) => ({
  ...board,
  recycles: (board.recycles + 1) % (board.variant.options.passes ?? 1),
});
