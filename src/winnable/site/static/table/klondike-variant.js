// Klondike on the table.

import { cardName, cardOf, SUITS, suitName, suitOf, topOf } from "../games/cards.js";
import { COLUMNS, FOUNDATIONS, Klondike, STOCK, WASTE } from "../games/klondike.js";
import { capitalised, counted } from "../ui/dom.js";
import { openPile, stockPile } from "./piles.js";

/** @import {Grid, Variant} from "../types.js" */

/** Pile names, in the order of the rules' pile numbers. */
const PILES = [
  ...COLUMNS.map((column) => `column-${column + 1}`),
  "stock",
  "waste",
  ...[...SUITS].map((suit) => `foundation-${suit}`),
];
/** On a board lower than this, the columns take the whole height and other piles go beside them. */
const LOW_BOARD_PIXELS = 430;

/** @param {Klondike} position @param {number} pile any but the stock */
function cardsOf(position, pile) {
  if (pile < STOCK) return position.columns[pile];
  if (pile === WASTE) return position.waste;
  const suit = pile - FOUNDATIONS;
  return Array.from({ length: position.foundations[suit] }, (_, below) => cardOf(below + 1, suit));
}

/** A move between piles, without its verb. @param {Klondike} position @param {string} move */
function journey(position, move) {
  const { source, target } = position.notation.piles(move);
  const card = `the ${cardName(position.carried(source, target)[0])}`;
  if (target === FOUNDATIONS) return `${card} to its foundation`;
  const base = position.columns[target].at(-1);
  return `${card} ${base ? `onto the ${cardName(base)} in` : "to empty"} column ${target + 1}`;
}

/** @type {Variant<Klondike>} */
export const klondikeVariant = {
  game: "klondike",
  name: "Klondike",
  empty: Klondike.fromDeck([], 1),
  playsOnTap: false,
  keys: [
    ["Left, Right", "Go from pile to pile"],
    ["Up, Down", "Go along a column’s face-up cards, or to the row beyond"],
    ["1 to 7", "Go to a column"],
    ["W", "Go to the waste"],
    ["Enter", "Pick up a card with those on it, or place them"],
    ["F", "Send a card to its foundation"],
    ["D", "Turn the stock"],
  ],

  piles(position) {
    const { stock, waste, faceDown, draw } = position;
    /** @param {number} pile @param {string} name */
    const squared = (pile, name) => openPile(PILES[pile], name, cardsOf(position, pile), 1);
    const whenEmpty = waste.length ? "empty, turn the waste over" : "empty";
    return [
      {
        ...stockPile(stock, stock.length ? counted(stock.length, "card") : whenEmpty),
        emblem: "restart",
      },
      { ...squared(WASTE, "Waste"), spread: draw },
      ...[...SUITS].map((letter, suit) => ({
        ...squared(FOUNDATIONS + suit, `${capitalised(suitName(suit))} foundation`),
        emblem: `pip-${letter}`,
      })),
      ...position.columns.map((cards, column) => ({
        ...squared(column, `Column ${column + 1}`),
        hidden: faceDown[column],
        reach: faceDown[column],
        spread: cards.length,
      })),
    ];
  },

  grid({ draw }, width, height) {
    const low = height < LOW_BOARD_PIXELS && width > height * 1.3;
    const fan = draw === 3 ? 0.85 : 0;
    /** @type {Grid["places"]} */
    const places = low
      ? { stock: { x: 8.4, y: 0 }, waste: { x: 8.4, y: 1.04 } }
      : { stock: { x: 6, y: 0 }, waste: { x: 5 - fan, y: 0, fan } };
    for (const suit of [0, 1, 2, 3]) {
      places[PILES[FOUNDATIONS + suit]] = low ? { x: 0, y: suit * 0.95 } : { x: suit, y: 0 };
    }
    for (const column of COLUMNS)
      places[PILES[column]] = low ? { x: column + 1.2, y: 0 } : { x: column, y: 1.04 };
    return { across: low ? 9.4 : 7, places, reserve: { hidden: 6, shown: 8 } };
  },

  tap(position, spot, held) {
    const pile = PILES.indexOf(spot.pile);
    if (pile === STOCK) return { move: "d" };
    if (held && held.pile !== spot.pile && pile !== WASTE)
      return this.drop(position, held, spot.pile);
    const { length } = cardsOf(position, pile);
    // Outside the columns only the top card counts, wherever the pile is tapped.
    const index = pile > STOCK ? length - 1 : spot.index;
    if (
      held?.pile === spot.pile &&
      (index === held.index || index < (position.faceDown[pile] ?? 0))
    ) {
      return { hold: null };
    }
    if (!length) return { refuse: "There is no card here to pick up." };
    if (index < 0) return { hold: null };
    if (index < position.faceDown[pile]) return { refuse: "That card is still face down." };
    return { hold: { pile: spot.pile, index } };
  },

  drop(position, held, pile) {
    const source = PILES.indexOf(held.pile);
    // Any foundation stands for the card's own.
    const target = pile.startsWith("foundation") ? FOUNDATIONS : PILES.indexOf(pile);
    const [card, ...covering] = cardsOf(position, source).slice(held.index);
    if (!card || source === target || (source >= FOUNDATIONS && target === FOUNDATIONS))
      return { hold: null };
    if (target === STOCK || target === WASTE)
      return { refuse: `Cards cannot be put on the ${pile}.` };
    if (target === FOUNDATIONS && covering.length) return { refuse: "Cards go up one at a time." };
    if (!position.accepts(target, card)) return { refuse: position.misfit(target, card) };
    return { move: position.notation.token(source, target) };
  },

  route(position, move) {
    const { source, target } = position.notation.piles(move);
    if (source === STOCK) return { from: { pile: "stock", index: -1 }, to: "stock" };
    const cards = position.carried(source, target);
    return {
      from: { pile: PILES[source], index: cardsOf(position, source).length - cards.length },
      to: PILES[target === FOUNDATIONS ? target + suitOf(cards[0]) : target],
    };
  },

  describe(position, move) {
    if (move !== "d") return `move ${journey(position, move)}`;
    return position.stock.length ? "turn the stock" : "turn the waste over";
  },

  narrate(before, move, after) {
    const { source } = before.notation.piles(move);
    if (source === STOCK) {
      if (!after.waste.length)
        return `Turned the waste over: ${counted(after.stock.length, "card")}.`;
      return `Turned the ${cardName(topOf(after.waste))}.${after.stock.length ? "" : " The stock is empty."}`;
    }
    const moved = `Moved ${journey(before, move)}.`;
    const bared = cardsOf(after, source).at(-1);
    if (source >= FOUNDATIONS) return moved;
    if (bared) return `${moved} Uncovered the ${cardName(bared)}.`;
    return `${moved} ${source === WASTE ? "The waste" : `Column ${source + 1}`} is empty.`;
  },
};
