// Klondike on the table.

import { cardOf, SUITS, suitOf, topOf } from "../cards.js";
import { openPile, stockPile } from "../piles.js";
import { bestTargets, collect } from "./quick-play.js";
import { COLUMNS, FOUNDATIONS, STOCK, WASTE } from "./rules.js";

/** @import {GameTable, Grid, Phrase} from "../../types.js" */
/** @import {Klondike} from "./rules.js" */

/** Pile names, in the order of the rules' pile numbers. */
const PILES = [
  ...COLUMNS.map((column) => `column-${column + 1}`),
  "stock",
  "waste",
  ...[...SUITS].map((suit) => `foundation-${suit}`),
];
/** On a screen lower than this, the columns take the whole height and other piles go beside them. */
const LOW_SCREEN_PIXELS = 570;
/** A screen this much higher than wide has room for the stock in a row of its own. */
const TALL_SCREEN = 1.6;

/** @param {Klondike} position @param {number} pile any but the stock */
function cardsOf(position, pile) {
  if (pile < STOCK) return position.columns[pile];
  if (pile === WASTE) return position.waste;
  const suit = pile - FOUNDATIONS;
  return Array.from({ length: position.foundations[suit] }, (_, below) => cardOf(below + 1, suit));
}

/** Which pass this is, if there is a limit. @param {Klondike} position @returns {Phrase[]} */
const passOf = ({ passes, recycles }) =>
  passes ? [["klondike.pass", { pass: recycles + 1, passes }]] : [];

/** A move between piles, as an instruction or as a report.
 * @param {Klondike} position @param {string} move @param {"move" | "did"} mood @returns {Phrase} */
function moveInWords(position, move, mood) {
  const { source, target } = position.notation.piles(move);
  const [card] = position.carried(source, target);
  if (target === FOUNDATIONS) return [`klondike.card.${mood}Up`, { card }];
  const [baseCard, column] = [position.columns[target].at(-1), target + 1];
  if (baseCard && source >= FOUNDATIONS && mood === "move")
    return ["klondike.card.moveDown", { card, baseCard, column }];
  if (baseCard) return [`klondike.card.${mood}Onto`, { card, baseCard, column }];
  return [`klondike.card.${mood}ToGap`, { card, column }];
}

/** @type {GameTable<Klondike>} */
export const klondikeTable = {
  playsOnTap: false,
  howToMove: ({ oneTap, dragging }) => [
    oneTap ? "klondike.howToOneTap" : dragging ? "klondike.howToMove" : "klondike.howToTap",
  ],

  piles(position) {
    const { stock, faceDown, draw } = position;
    /** @param {number} pile @param {Phrase} name */
    const squared = (pile, name) => openPile(PILES[pile], name, cardsOf(position, pile), 1);
    const isSpent = position.refusal("d") !== null;
    const whenEmpty = isSpent ? "pile.empty" : "klondike.stockSpent";
    return [
      {
        ...stockPile(stock, stock.length ? ["pile.cards", { count: stock.length }] : [whenEmpty]),
        emblem: "restart",
        isSpent,
      },
      { ...squared(WASTE, ["klondike.waste"]), spread: draw, badge: passOf(position)[0] },
      ...[...SUITS].map((suit, place) => ({
        ...squared(FOUNDATIONS + place, ["klondike.foundation", { suit }]),
        emblem: `pip-${suit}`,
      })),
      ...position.columns.map((cards, column) => ({
        ...squared(column, ["pile.column", { column: column + 1 }]),
        hidden: faceDown[column],
        reach: faceDown[column],
        spread: cards.length,
      })),
    ];
  },

  grid({ draw }, { width, height, lowStock }) {
    const low = height < LOW_SCREEN_PIXELS && width > height * 1.3;
    const isDocked = lowStock && height > Math.max(width * TALL_SCREEN, LOW_SCREEN_PIXELS);
    const spare = 0.85;
    const fan = draw === 3 ? spare : 0;
    /** @type {Grid["places"]} */
    const places = low
      ? { stock: { x: 8.4, y: 0 }, waste: { x: 8.4, y: 1.04 } }
      : isDocked
        ? { stock: { x: 5.5, y: "dock" }, waste: { x: 4.3 - fan, y: "dock", fan, spare } }
        : { stock: { x: 6, y: 0 }, waste: { x: 5 - fan, y: 0, fan, spare } };
    for (const suit of [0, 1, 2, 3]) {
      places[PILES[FOUNDATIONS + suit]] = low
        ? { x: 0, y: suit * 0.95 }
        : { x: suit + (isDocked ? 1.5 : 0), y: 0 };
    }
    for (const column of COLUMNS)
      places[PILES[column]] = low ? { x: column + 1.2, y: 0 } : { x: column, y: 1.04 };
    return { across: low ? 9.4 : 7, places, reserve: { hidden: 6, shown: 8 } };
  },

  tap(position, spot, held) {
    const pile = PILES.indexOf(spot.pile);
    if (pile === STOCK) return { move: "d" };
    if (held && held.pile !== spot.pile && pile !== WASTE) {
      const intent = this.drop(position, held, spot.pile);
      // A column's card that the held one does not fit is picked up in its place.
      if ("move" in intent || pile > STOCK || spot.index < position.faceDown[pile]) return intent;
    }
    const cards = cardsOf(position, pile);
    const { length } = cards;
    const depth = length - spot.index;
    if (pile === WASTE && spot.index >= 0 && depth > 1 && depth <= position.draw)
      return { refuse: ["refusal.covered", { card: cards[spot.index] }] };
    // Of cards that lie squared only the top one counts, wherever the pile is tapped.
    const index = pile > STOCK ? length - 1 : spot.index;
    if (
      held?.pile === spot.pile &&
      (index === held.index || index < (position.faceDown[pile] ?? 0))
    ) {
      return { hold: null };
    }
    if (!length) return { refuse: ["klondike.refusal.noCard"] };
    if (index < 0) return { hold: null };
    if (index < position.faceDown[pile]) return { refuse: ["klondike.refusal.faceDown"] };
    return { hold: { pile: spot.pile, index } };
  },

  quickPlay: {
    collect,
    tap(position, held) {
      const source = PILES.indexOf(held.pile);
      // A card seldom has to come down again, so a stray tap does not bring it.
      if (source >= FOUNDATIONS) return { hold: held };
      const card = cardsOf(position, source)[held.index];
      const targets = bestTargets(position, source, card);
      if (targets.length > 1) return { hold: held, prompt: ["klondike.choosePlace", { card }] };
      if (!targets.length) return { refuse: ["klondike.refusal.nowhere", { card }] };
      return { move: position.notation.token(source, targets[0]) };
    },
  },

  drop(position, held, pile) {
    const source = PILES.indexOf(held.pile);
    // Any foundation stands for the card's own.
    const target = pile.startsWith("foundation") ? FOUNDATIONS : PILES.indexOf(pile);
    const [card, ...covering] = cardsOf(position, source).slice(held.index);
    if (!card || source === target || (source >= FOUNDATIONS && target === FOUNDATIONS))
      return { hold: null };
    if (target === STOCK || target === WASTE) return { refuse: ["klondike.refusal.toStock"] };
    if (target === FOUNDATIONS && covering.length) return { refuse: ["klondike.refusal.runUp"] };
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
    if (move !== "d") return moveInWords(position, move, "move");
    return [position.stock.length ? "klondike.move.turn" : "klondike.move.recycle"];
  },

  narrate(before, move, after) {
    const { source } = before.notation.piles(move);
    if (source === STOCK) {
      if (!after.waste.length)
        return [["klondike.did.recycle", { count: after.stock.length }], ...passOf(after)];
      const [card, ...under] = after.waste.slice(-after.draw).reverse();
      /** @type {Phrase} */
      const turned = under.length
        ? ["klondike.did.turnMany", { card, cards: { list: under } }]
        : ["klondike.did.turn", { card }];
      return after.stock.length ? [turned] : [turned, after.refusal("d") ?? ["pile.stockEmpty"]];
    }
    const moved = moveInWords(before, move, "did");
    const left = cardsOf(after, source);
    if (source >= FOUNDATIONS) return [moved];
    if (left.length) return [moved, ["did.uncover", { card: topOf(left) }]];
    if (source === WASTE) return [moved, ["klondike.wasteEmpty"]];
    return [moved, ["pile.columnEmpty", { column: source + 1 }]];
  },
};
