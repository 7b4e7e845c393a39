// The cards that have shown and are no longer in sight.

/** @import {CoachedGame, Known, Position} from "../types.js" */

/** `card` is null if it has not shown. Turning the stock passes over one that `isSkipped`.
 * @typedef {{card: string | null, isSkipped: boolean}} SeenCard */

/** Two passes through the largest stock. */
const MOST_TURNS = 50;

/** @param {CoachedGame} game @param {Position} position @param {string} pile */
const cardsOf = (game, position, pile) => game.piles(position).find(({ id }) => id === pile)?.cards;

/** The cards that turning alone brings to the top of the waste. @param {CoachedGame} game
 * @param {Position} start */
function withinReach(game, start) {
  const tops = new Set();
  for (let position = start, turns = 0; turns < MOST_TURNS; turns++) {
    tops.add(cardsOf(game, position, "waste")?.at(-1));
    if (position.refusal("d")) break;
    position = position.play("d");
  }
  return tops;
}

/** The waste and the stock in the order in which they are turned, or else the discards.
 * @param {CoachedGame} game @param {Known} known
 * @returns {{pile: "waste" | "stock" | "discard", cards: SeenCard[]}[]} */
export function seenPiles(game, { position, unseen }) {
  const waste = cardsOf(game, position, "waste");
  if (!waste) {
    const discards = cardsOf(game, position, "discard") ?? [];
    const cards = discards.map((card) => ({ card, isSkipped: false }));
    return [{ pile: "discard", cards }];
  }
  const reach = withinReach(game, position);
  /** @param {string} card */
  const seen = (card) => ({
    card: unseen.includes(card) ? null : card,
    isSkipped: !reach.has(card),
  });
  return [
    { pile: "waste", cards: waste.map(seen) },
    { pile: "stock", cards: (cardsOf(game, position, "stock") ?? []).map(seen).reverse() },
  ];
}
