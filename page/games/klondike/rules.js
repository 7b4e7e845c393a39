// The rules of Klondike. Vectors made from the Python rules hold the two equal.

import { cardOf, encodePiles, isRed, KING, rankOf, SUITS, suitOf, topOf } from "../cards.js";
import { Notation } from "../moves.js";

/** @import {GameRules, Options, Phrase} from "../../types.js" */

export const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
export const STOCK = 7;
export const WASTE = 8;
/** As a target, the card's own foundation. As a source, add the suit. */
export const FOUNDATIONS = 9;

const SOURCES = [..."1234567", "d", "w", ...[...SUITS].map((suit) => `f${suit.toLowerCase()}`)];
/** @type {Notation["moves"]} */
const MOVES = [["d", STOCK, STOCK]];
for (const [source, name] of SOURCES.entries()) {
  if (source === STOCK) continue;
  if (source < FOUNDATIONS) MOVES.push([`${name}f`, source, FOUNDATIONS]);
  for (const target of COLUMNS) MOVES.push([`${name}${target + 1}`, source, target]);
}
const NOTATION = new Notation(MOVES);

export class Klondike {
  notation = NOTATION;

  /**
   * @param {object} piles
   * @param {readonly (readonly string[])[]} piles.columns deepest card first
   * @param {readonly number[]} piles.faceDown how many cards of each column are hidden
   * @param {readonly string[]} piles.stock next card first
   * @param {readonly string[]} piles.waste playable card last
   * @param {readonly number[]} piles.foundations heights, in the order of SUITS
   * @param {number} piles.draw
   * @param {number | null} [piles.passes] how often the stock may be gone through; null for no limit
   * @param {number} [piles.recycles] counted only with a limit
   */
  constructor({ columns, faceDown, stock, waste, foundations, draw, passes = null, recycles = 0 }) {
    this.columns = columns;
    this.faceDown = faceDown;
    this.stock = stock;
    this.waste = waste;
    this.foundations = foundations;
    this.draw = draw;
    this.passes = passes;
    this.recycles = recycles;
  }

  /** @param {readonly string[]} deck @param {Options} options */
  static fromDeck(deck, { draw, passes }) {
    const stock = [...deck];
    const columns = COLUMNS.map((column) => stock.splice(0, column + 1));
    const faceDown = columns.map((column) => Math.max(column.length - 1, 0));
    const piles = { columns, faceDown, stock, waste: [], foundations: [0, 0, 0, 0] };
    return new Klondike({ ...piles, draw: draw ?? 1, passes });
  }

  get isWon() {
    return this.foundations.every((height) => height === KING);
  }

  /** The present pass is one of them. 0 if there is no limit. */
  get passesLeft() {
    return this.passes ? this.passes - this.recycles : 0;
  }

  /** Whether the stock holds cards that only using up a limited pass would show. */
  get hasUnseenStock() {
    return Boolean(this.passes && !this.recycles && this.stock.length);
  }

  encode() {
    const piles = encodePiles([...this.columns, this.stock, this.waste]);
    return [this.draw + 16 * this.passesLeft, ...this.foundations, ...this.faceDown, ...piles];
  }

  /** The cards that can be taken from a pile. @param {number} source */
  offered(source) {
    if (source === WASTE) return this.waste.slice(-1);
    if (source < STOCK) return this.columns[source].slice(this.faceDown[source]);
    const height = this.foundations[source - FOUNDATIONS];
    return height ? [cardOf(height, source - FOUNDATIONS)] : [];
  }

  /** The cards that a move between piles would carry; none if nothing fits.
   * @param {number} source @param {number} target */
  carried(source, target) {
    if (source === target) return [];
    const run = this.offered(source).slice(target === FOUNDATIONS ? -1 : 0);
    const start = run.findIndex((card) => this.accepts(target, card));
    return start < 0 ? [] : run.slice(start);
  }

  /** @param {number} target @param {string} card */
  accepts(target, card) {
    if (target === FOUNDATIONS) return rankOf(card) === this.foundations[suitOf(card)] + 1;
    const base = this.columns[target].at(-1);
    if (!base) return rankOf(card) === KING;
    return rankOf(card) + 1 === rankOf(base) && isRed(card) !== isRed(base);
  }

  /** Why a pile does not accept a card. @param {number} target @param {string} card
   * @returns {Phrase} */
  misfit(target, card) {
    if (target === FOUNDATIONS) {
      const next = cardOf(this.foundations[suitOf(card)] + 1, suitOf(card));
      return ["klondike.refusal.notNext", { card: next }];
    }
    if (!this.columns[target].length) return ["klondike.refusal.notKing"];
    const base = topOf(this.columns[target]);
    if (rankOf(base) === 1) return ["klondike.refusal.onAce"];
    const [oneCard, otherCard] = (isRed(base) ? [0, 3] : [1, 2]).map((suit) =>
      cardOf(rankOf(base) - 1, suit),
    );
    return ["klondike.refusal.misfit", { oneCard, otherCard, baseCard: base }];
  }

  /** Why the rules refuse a move, or null if they allow it. @param {string} move
   * @returns {Phrase | null} */
  refusal(move) {
    const { source, target } = NOTATION.piles(move);
    if (this.isWon) return ["refusal.won"];
    if (source === STOCK) {
      if (this.stock.length) return null;
      if (!this.waste.length) return ["klondike.refusal.noStock"];
      return this.passesLeft === 1 ? ["klondike.refusal.lastPass"] : null;
    }
    if (this.carried(source, target).length) return null;
    const card = this.offered(source).at(-1);
    return card ? this.misfit(target, card) : ["klondike.refusal.empty"];
  }

  /** @param {string} move @returns {Klondike} */
  play(move) {
    if (this.refusal(move)) throw new RangeError(`the rules refuse ${move}`);
    const { source, target } = NOTATION.piles(move);
    if (source === STOCK) return this.#turned();

    const cards = this.carried(source, target);
    const columns = [...this.columns];
    const faceDown = [...this.faceDown];
    const foundations = [...this.foundations];
    const waste = source === WASTE ? this.waste.slice(0, -1) : this.waste;
    if (source >= FOUNDATIONS) foundations[source - FOUNDATIONS]--;
    if (source < STOCK) {
      columns[source] = columns[source].slice(0, -cards.length);
      if (faceDown[source] && faceDown[source] === columns[source].length) faceDown[source]--;
    }
    if (target === FOUNDATIONS) foundations[suitOf(cards[0])]++;
    else columns[target] = [...columns[target], ...cards];
    return new Klondike({ ...this, columns, faceDown, waste, foundations });
  }

  #turned() {
    const recycles = this.recycles + (this.passes ? 1 : 0);
    if (!this.stock.length)
      return new Klondike({ ...this, stock: this.waste, waste: [], recycles });
    const waste = [...this.waste, ...this.stock.slice(0, this.draw)];
    return new Klondike({ ...this, stock: this.stock.slice(this.draw), waste });
  }
}

/** @type {GameRules<Klondike>} */
export const klondikeRules = {
  id: "klondike",
  name: ["game.klondike"],
  options: {
    draw: { values: [1, 3], refusal: "deal.noSuchDraw" },
    passes: { values: [null, 1, 2, 3, 4, 5, 6, 7, 8, 9], refusal: "deal.noSuchPasses" },
  },
  offered: [{ draw: 1 }, { draw: 3 }, { draw: 1, passes: 1 }, { draw: 3, passes: 3 }],
  rulesName: ({ draw, passes }) =>
    passes
      ? ["klondike.rulesWithPasses", { draw: Number(draw), count: passes }]
      : ["klondike.rules", { draw: Number(draw) }],
  hasDailies: true,
  opening: Klondike.fromDeck,
};
