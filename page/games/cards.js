// Cards are two-letter codes, rank then suit, such as "TH".

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const ACE = 1;
export const KING = 13;
export const ORDERED_DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** The suit's place in SUITS. @param {string} card */
export const suitOf = (card) => SUITS.indexOf(card[1]);

/** @param {string} card */
export const isRed = (card) => card[1] === "D" || card[1] === "H";

/** @param {number} rank @param {number} suit */
export const cardOf = (rank, suit) => RANKS[rank - 1] + SUITS[suit];

/** The last card of a pile that has one. @param {readonly string[]} pile */
export const topOf = (pile) => pile[pile.length - 1];

/** Piles as the search kernel reads them. @param {readonly (readonly string[])[]} piles */
export const encodePiles = (piles) =>
  piles.flatMap((pile) => [pile.length, ...pile.map((c) => KING * suitOf(c) + rankOf(c) - 1)]);
