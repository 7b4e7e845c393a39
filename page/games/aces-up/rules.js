// The rules of Aces Up. Vectors made from the Python rules hold the two equal.

import { ACE, encodePiles, KING, rankOf, suitOf, topOf } from "../cards.js";
import { Notation } from "../moves.js";

/** @import {GameRules, Phrase} from "../../types.js" */

export const COLUMNS = [0, 1, 2, 3];
export const STOCK = 4;
export const DISCARD = 5;
export const WINNING_DISCARDS = 48;

/** @type {Notation["moves"]} */
const MOVES = [["d", STOCK, STOCK]];
for (const source of COLUMNS) {
  MOVES.push([`${source + 1}x`, source, DISCARD]);
  for (const target of COLUMNS) MOVES.push([`${source + 1}${target + 1}`, source, target]);
}
const NOTATION = new Notation(MOVES);

/** @param {string} card */
const strength = (card) => (rankOf(card) === ACE ? KING + 1 : rankOf(card));

export class AcesUp {
  notation = NOTATION;

  /**
   * @param {readonly (readonly string[])[]} columns deepest card first
   * @param {readonly string[]} stock next card first
   * @param {readonly string[]} discards
   */
  constructor(columns, stock, discards) {
    this.columns = columns;
    this.stock = stock;
    this.discards = discards;
  }

  /** @param {readonly string[]} deck */
  static fromDeck(deck) {
    const columns = COLUMNS.map((column) => deck.slice(column, column + 1));
    return new AcesUp(columns, deck.slice(COLUMNS.length), []);
  }

  get isWon() {
    return this.discards.length === WINNING_DISCARDS;
  }

  encode() {
    return encodePiles([...this.columns, this.stock]);
  }

  /** Why the rules refuse a move, or null if they allow it. @param {string} move
   * @returns {Phrase | null} */
  refusal(move) {
    const { source, target } = NOTATION.piles(move);
    if (this.isWon) return ["refusal.won"];
    if (source === STOCK) return this.stock.length ? null : ["pile.stockEmpty"];
    const column = this.columns[source];
    if (!column.length) return ["pile.columnEmpty", { column: source + 1 }];
    if (target === DISCARD) return this.#discardRefusal(topOf(column));
    if (this.columns[target].length) return ["acesUp.refusal.notEmpty"];
    return column.length > 1 ? null : ["acesUp.refusal.alone", { card: column[0] }];
  }

  /** @param {string} card @returns {Phrase | null} */
  #discardRefusal(card) {
    if (rankOf(card) === ACE) return ["acesUp.refusal.ace"];
    const beaten = this.columns
      .flatMap((column) => column.slice(-1))
      .some((top) => suitOf(top) === suitOf(card) && strength(top) > strength(card));
    return beaten ? null : ["acesUp.refusal.highest", { card, suit: card[1] }];
  }

  /** @param {string} move @returns {AcesUp} */
  play(move) {
    if (this.refusal(move)) throw new RangeError(`the rules refuse ${move}`);
    const { source, target } = NOTATION.piles(move);
    if (source === STOCK) {
      const columns = this.columns.map((column, index) => [...column, this.stock[index]]);
      return new AcesUp(columns, this.stock.slice(COLUMNS.length), this.discards);
    }
    const card = topOf(this.columns[source]);
    const columns = [...this.columns];
    columns[source] = columns[source].slice(0, -1);
    if (target === DISCARD) return new AcesUp(columns, this.stock, [...this.discards, card]);
    columns[target] = [card];
    return new AcesUp(columns, this.stock, this.discards);
  }
}

/** @type {GameRules<AcesUp>} */
export const acesUpRules = {
  id: "aces-up",
  name: ["game.acesUp"],
  options: {},
  offered: [{}],
  hasDailies: false,
  opening: AcesUp.fromDeck,
};
