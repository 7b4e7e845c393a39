// Aces Up on the table.

import { topOf } from "../cards.js";
import { openPile, stockPile } from "../piles.js";
import { COLUMNS, DISCARD, STOCK, WINNING_DISCARDS } from "./rules.js";

/** @import {GameTable, Grid, Intent} from "../../types.js" */
/** @import {AcesUp} from "./rules.js" */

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
      return { hold: spot, prompt: ["acesUp.chooseCard", { column: column + 1 }] };
    }
    return { refuse: ["acesUp.refusal.allAlone"] };
  }
  if (index < 0) return { hold: null };
  if (index < spot.index) return { refuse: ["refusal.covered", { card: cards[index] }] };
  const discard = attempt(position, column, DISCARD);
  const gaps = COLUMNS.filter((gap) => "move" in attempt(position, column, gap));
  if ("move" in discard || !gaps.length) return discard;
  if (gaps.length === 1) return attempt(position, column, gaps[0]);
  return { hold: spot, prompt: ["acesUp.chooseGap", { card: topOf(cards) }] };
}

/** @type {GameTable<AcesUp>} */
export const acesUpTable = {
  playsOnTap: true,
  howToMove: () => ["acesUp.howToMove"],

  piles: ({ columns, stock, discards }) => [
    stockPile(stock, stock.length ? ["acesUp.stock", { count: stock.length }] : ["pile.empty"]),
    {
      id: "discard",
      name: ["acesUp.discardPile"],
      cards: discards,
      hidden: 0,
      reach: discards.length,
      spread: 0,
      emblem: "check",
      badge: `${discards.length}/${WINNING_DISCARDS}`,
      summary: ["acesUp.discards", { discards: discards.length, count: WINNING_DISCARDS }],
    },
    ...columns.map((cards, column) =>
      openPile(PILES[column], ["pile.column", { column: column + 1 }], cards, cards.length),
    ),
  ],

  grid(_, { width, height, lowStock }) {
    const wide = width > height * 0.95;
    const isDocked = lowStock && height > Math.max(width * 1.5, 600);
    // The taller the phone, the further the columns come down to meet the thumb.
    const top = isDocked ? Math.min(Math.max(height / width - 1.7, 0) * 1.5, 1) : 1.04;
    const y = isDocked ? "dock" : 0;
    /** @type {Grid["places"]} */
    const places = { discard: { x: 0, y }, stock: { x: wide ? 5.6 : 3, y } };
    for (const column of COLUMNS)
      places[PILES[column]] = wide ? { x: column + 1.3, y: 0 } : { x: column, y: top };
    return {
      across: wide ? 6.6 : 4,
      places,
      reserve: { hidden: 0, shown: wide && height > 640 ? 12 : 8 },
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
    if (pile === DISCARD) return { refuse: ["acesUp.refusal.discarded"] };
    return tapColumn(position, pile, spot.index);
  },

  drop(position, held, pile) {
    const [source, target] = [PILES.indexOf(held.pile), PILES.indexOf(pile)];
    if (held.index < 0) {
      return target < STOCK
        ? attempt(position, target, source)
        : { refuse: ["acesUp.refusal.notTop"] };
    }
    return target === STOCK
      ? { refuse: ["acesUp.refusal.toStock"] }
      : attempt(position, source, target);
  },

  route(position, move) {
    const { source, target } = position.notation.piles(move);
    const index = source === STOCK ? -1 : position.columns[source].length - 1;
    return { from: { pile: PILES[source], index }, to: PILES[target] };
  },

  describe(position, move) {
    const { source, target } = position.notation.piles(move);
    if (source === STOCK) return ["acesUp.move.deal"];
    const card = topOf(position.columns[source]);
    if (target === DISCARD) return ["acesUp.move.discard", { card }];
    return ["acesUp.move.toGap", { card, column: target + 1 }];
  },

  narrate(before, move, after) {
    const { source, target } = before.notation.piles(move);
    if (source === STOCK) {
      const cards = { list: after.columns.map(topOf) };
      return [["acesUp.did.deal", { cards, count: after.stock.length }]];
    }
    const card = topOf(before.columns[source]);
    const bared = after.columns[source].at(-1);
    return [
      target === DISCARD
        ? ["acesUp.did.discard", { card }]
        : ["acesUp.did.toGap", { card, column: target + 1 }],
      bared ? ["did.uncover", { card: bared }] : ["pile.columnEmpty", { column: source + 1 }],
    ];
  },
};
