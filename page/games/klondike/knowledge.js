// Which cards a player of Klondike has seen.

import { swapIn } from "../reasons.js";
import { Klondike } from "./rules.js";

/** @import {Known} from "../../types.js" */

/** What kernel/fair/api.h takes for a card that has not shown. */
const UNKNOWN_BYTE = 255;

/** @param {Klondike} position */
const coveredCards = ({ columns, faceDown, stock }) => [
  ...columns.flatMap((cards, column) => cards.slice(0, faceDown[column])),
  ...stock,
];

/** @param {Klondike} position @param {readonly string[]} unseen */
export function encodeKnown(position, unseen) {
  const bytes = position.encode();
  // The piles come last, each as its length and then its cards.
  const piles = [...position.columns, position.stock, position.waste];
  const places = piles.flatMap((cards) => ["", ...cards]);
  const start = bytes.length - places.length;
  return bytes.map((byte, at) => (unseen.includes(places[at - start]) ? UNKNOWN_BYTE : byte));
}

/** A card has shown once it has left the stock, or lain face up in a column.
 * @param {readonly Klondike[]} positions @returns {Known<Klondike>[]} */
export function knowledge(positions) {
  let latest = coveredCards(positions[0]);
  return positions.map((position) => {
    const covered = new Set(coveredCards(position));
    const unseen = latest.filter((card) => covered.has(card));
    latest = unseen;
    return { position, unseen, encode: () => encodeKnown(position, unseen) };
  });
}

/** @param {Klondike} position @param {string} card @param {string} other */
export function swapped(position, card, other) {
  const { columns, stock, waste } = position;
  const swap = swapIn(card, other);
  return new Klondike({
    ...position,
    columns: columns.map(swap),
    stock: swap(stock),
    waste: swap(waste),
  });
}
