// The piles that both games lay out alike.

/** @import {Phrase, Pile} from "../types.js" */

/** @param {readonly string[]} stock next card first @param {Phrase} summary @returns {Pile} */
export const stockPile = (stock, summary) => ({
  id: "stock",
  name: ["pile.stock"],
  cards: [...stock].reverse(),
  hidden: stock.length,
  reach: stock.length,
  spread: 0,
  badge: stock.length ? `${stock.length}` : "",
  summary,
});

/** A face-up pile whose top card can be taken.
 * @param {string} id @param {Phrase} name @param {readonly string[]} cards
 * @param {number} spread @returns {Pile} */
export const openPile = (id, name, cards, spread) => ({
  id,
  name,
  cards,
  hidden: 0,
  reach: Math.max(cards.length - 1, 0),
  spread,
  summary: ["pile.empty"],
});
