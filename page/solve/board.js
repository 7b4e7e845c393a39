// A board with unknown cards. Each of those gets a stand-in, one of the cards that are still free,
// so that the game's own rules can play on it. No stand-in may be shown or named.

import { Refusal } from "../deals/deals.js";
import { ORDERED_DECK } from "../games/cards.js";

/** @import {Phrase, Position, Variant} from "../types.js" */
/** @import {Board, Listing, SolveGame} from "./types.js" */

/** The listing with each card that is still in play changed, in the order that Python lays them.
 * @template From, To @param {Listing<From>} listing @param {(card: From) => To} change
 * @returns {Listing<To>} */
export const withEach = ({ columns, stock, waste, faceDown, gone, recycles }, change) => ({
  columns: columns.map((cards) => cards.map(change)),
  stock: stock.map(change),
  waste: waste.map(change),
  faceDown,
  gone,
  recycles,
});

/** @param {Listing<string | null>} listing */
const placesOf = ({ columns, stock, waste, gone }) => [
  ...columns.flat(),
  ...stock,
  ...waste,
  ...gone,
];

/** How many cards have no place yet. @param {Listing<string | null>} listing */
export const roomOn = (listing) => ORDERED_DECK.length - placesOf(listing).length;

/** The cards that are named nowhere. @param {Listing<string | null>} listing */
export function freeCards(listing) {
  const named = new Set(placesOf(listing));
  return ORDERED_DECK.filter((card) => !named.has(card));
}

/** With stand-ins. @param {Board} board @returns {Listing} */
function filled(board) {
  const spare = freeCards(board);
  const stock = [...board.stock, ...Array(roomOn(board)).fill(null)];
  return withEach({ ...board, stock }, (card) => card ?? `${spare.pop()}`);
}

/** @param {Board} board @returns {Position} */
export const positionFor = (board) => board.game.laidOut(filled(board), board.variant.options);

/** @param {Pick<Board, "game" | "variant">} rules @param {Listing<string | null>} listing
 * @returns {Board} */
export function boardOf({ game, variant }, listing) {
  const stock = [...listing.stock];
  while (stock.at(-1) === null) stock.pop();
  return { ...listing, stock, game, variant };
}

/** @param {Pick<Board, "game" | "variant">} rules @param {Position} position
 * @param {readonly string[]} unknown */
export const boardAt = (rules, position, unknown) =>
  boardOf(
    rules,
    withEach(rules.game.listing(position), (card) => (unknown.includes(card) ? null : card)),
  );

/** A deal of which no card is known. @param {SolveGame} game @param {Variant} variant */
export const freshBoard = (game, variant) =>
  boardAt({ game, variant }, game.opening(ORDERED_DECK, variant.options), ORDERED_DECK);

/** @param {SolveGame} game @param {Variant} variant */
export const emptyBoard = (game, variant) =>
  boardAt({ game, variant }, game.opening([], variant.options), []);

/** The board with `card` in the place of `old`, which may be a stand-in. If `card` has a place
 * already, the two change places.
 * @param {Board} board @param {string} old @param {string} card */
export function withCard(board, old, card) {
  const unknown = freeCards(board);
  /** @param {string} each */
  const known = (each) => (unknown.includes(each) ? null : each);
  /** @param {string} each */
  const change = (each) =>
    each === old ? card : known(each) && each === card ? known(old) : known(each);
  const gone = board.gone.flatMap((each) => change(each) ?? []);
  return boardOf(board, { ...withEach(filled(board), change), gone });
}

/** The unknown cards that must be named before a move can be made.
 * @param {SolveGame} game @param {Position} position @param {readonly string[]} unknown */
export const showing = (game, position, unknown) =>
  game
    .piles(position)
    .flatMap(({ cards, reach }) => cards.slice(reach))
    .filter((card) => unknown.includes(card));

/** With any uncovered card face up. @param {Board} board @returns {Board} */
export const settled = (board) => ({
  ...board,
  faceDown: board.faceDown.map((count, at) =>
    Math.min(count, Math.max(board.columns[at].length - 1, 0)),
  ),
});

/** Why a board cannot be a position of its game. @param {Board} board */
export const faultsOf = (board) => board.game.faults(positionFor(settled(board)), freeCards(board));

/** Each pile's name and cards. @param {Board} board
 * @returns {[Phrase, readonly (string | null)[]][]} */
export function namedPiles({ game, columns, stock, waste, gone }) {
  /** @type {ReturnType<typeof namedPiles>} */
  const piles = columns.map((cards, at) => [["pile.column", { column: at + 1 }], cards]);
  return [
    ...piles,
    [[`solve.pile.${game.gonePile}`], gone],
    [["solve.pile.waste"], waste],
    [["pile.stock"], stock],
  ];
}

/** Refuses a board that no deck could cover, and so no table could show. @param {Board} board */
export function checkDeck(board) {
  for (const card of ORDERED_DECK) {
    const list = namedPiles(board).flatMap(([name, cards]) =>
      cards.filter((each) => each === card).map(() => name),
    );
    if (list.length > 1) throw new Refusal(["solve.fault.twice", { card, places: { list } }]);
  }
  const count = -roomOn(board);
  if (count > 0) throw new Refusal(["solve.fault.tooMany", { count }]);
  for (const [index, cards] of board.columns.entries()) {
    if (cards.slice(board.faceDown[index], -1).includes(null))
      throw new Refusal(["solve.fault.unknownUnder", { column: index + 1 }]);
  }
}
