// Aces Up on the table.

import { AcesUp, COLUMNS, DISCARD, STOCK, WINNING_DISCARDS } from "../games/aces-up.js";
import { cardName, topOf } from "../games/cards.js";
import { counted } from "../ui/dom.js";
import { openPile, stockPile } from "./piles.js";

/** @import {Grid, Intent, Variant} from "../types.js" */

/** Pile names, in the order of the rules' pile numbers. */
const PILES = [...COLUMNS.map((column) => `column-${column + 1}`), "stock", "discard"];

/** @param {AcesUp} position @param {number} source @param {number} target @returns {Intent} */
function attempt(position, source, target) {
  const move = position.notation.token(source, target);
  const refuse = position.refusal(move);
  return refuse ? { refuse } : { move };
}

/** @param {AcesUp} position @param {number} column @param {number} index @returns {Intent} */
function tapColumn(position, column, index) {
  const cards = position.columns[column];
  const spot = { pile: PILES[column], index: cards.length - 1 };
  if (!cards.length) {
    if (position.columns.some((other) => other.length > 1)) {
      return { hold: spot, prompt: `Choose the card to move to column ${column + 1}.` };
    }
    return { refuse: "No card can move here: each has a column to itself." };
  }
  if (index < 0) return { hold: null };
  if (index < spot.index) return { refuse: `The ${cardName(cards[index])} is covered.` };
  const discard = attempt(position, column, DISCARD);
  const gaps = COLUMNS.filter((gap) => "move" in attempt(position, column, gap));
  if ("move" in discard || !gaps.length) return discard;
  if (gaps.length === 1) return attempt(position, column, gaps[0]);
  return { hold: spot, prompt: `Choose an empty column for the ${cardName(topOf(cards))}.` };
}

/** @type {Variant<AcesUp>} */
export const acesUpVariant = {
  game: "aces-up",
  name: "Aces Up",
  empty: AcesUp.fromDeck([]),
  playsOnTap: true,
  keys: [
    ["Arrows", "Go from pile to pile"],
    ["1 to 4", "Go to a column"],
    ["Enter", "Play the top card; on an empty column, choose a card to move there"],
    ["D", "Deal four cards"],
  ],

  piles: ({ columns, stock, discards }) => [
    stockPile(stock, stock.length ? `${counted(stock.length, "card")}, deal four` : "empty"),
    {
      id: "discard",
      name: "Discard pile",
      cards: discards,
      hidden: 0,
      reach: discards.length,
      spread: 0,
      emblem: "check",
      badge: `${discards.length}/${WINNING_DISCARDS}`,
      summary: `${discards.length} of ${WINNING_DISCARDS} cards`,
    },
    ...columns.map((cards, column) =>
      openPile(PILES[column], `Column ${column + 1}`, cards, cards.length),
    ),
  ],

  grid(_, width, height) {
    const wide = width > height * 1.1;
    /** @type {Grid["places"]} */
    const places = { discard: { x: 0, y: 0 }, stock: { x: wide ? 5.6 : 3, y: 0 } };
    for (const column of COLUMNS)
      places[PILES[column]] = wide ? { x: column + 1.3, y: 0 } : { x: column, y: 1.04 };
    return {
      across: wide ? 6.6 : 4,
      places,
      reserve: { hidden: 0, shown: wide && height > 500 ? 12 : 8 },
    };
  },

  tap(position, spot, held) {
    const pile = PILES.indexOf(spot.pile);
    if (pile === STOCK) return attempt(position, STOCK, STOCK);
    if (held?.pile === spot.pile) return { hold: null };
    if (held) {
      const intent = this.drop(position, held, spot.pile);
      if ("move" in intent || pile === DISCARD || held.index < 0) return intent;
    }
    if (pile === DISCARD) return { refuse: "Discarded cards stay out of the game." };
    return tapColumn(position, pile, spot.index);
  },

  drop(position, held, pile) {
    const [source, target] = [PILES.indexOf(held.pile), PILES.indexOf(pile)];
    if (held.index < 0) {
      return target < STOCK
        ? attempt(position, target, source)
        : { refuse: "Choose a column’s top card." };
    }
    return target === STOCK
      ? { refuse: "Cards never go back to the stock." }
      : attempt(position, source, target);
  },

  route(position, move) {
    const { source, target } = position.notation.piles(move);
    const index = source === STOCK ? -1 : position.columns[source].length - 1;
    return { from: { pile: PILES[source], index }, to: PILES[target] };
  },

  describe(position, move) {
    const { source, target } = position.notation.piles(move);
    if (source === STOCK) return "deal four cards";
    const card = cardName(topOf(position.columns[source]));
    return target === DISCARD ? `discard the ${card}` : `move the ${card} to column ${target + 1}`;
  },

  narrate(before, move, after) {
    const { source, target } = before.notation.piles(move);
    if (source === STOCK) {
      const dealt = after.columns.map((column) => cardName(topOf(column))).join(", ");
      return `Dealt ${dealt}. ${counted(after.stock.length, "card")} left.`;
    }
    const card = cardName(topOf(before.columns[source]));
    const done =
      target === DISCARD ? `Discarded the ${card}.` : `Moved the ${card} to column ${target + 1}.`;
    const bared = after.columns[source].at(-1);
    return `${done} ${bared ? `Uncovered the ${cardName(bared)}.` : `Column ${source + 1} is empty.`}`;
  },
};
