// What a screen reader is told of the table, and of each change to it.

import { isColumn } from "./geometry.js";
import { targetsOf } from "./intents.js";
import { positionOf } from "./timeline.js";

/** @import {Cue, Game, Phrase, Pile, Position, Spot} from "../types.js" */
/** @import {Timeline} from "./timeline.js" */

/** A pile as far as it can be seen. @param {Pile} pile @returns {Phrase} */
export function readPile({ name: pile, cards, hidden, reach, spread, summary }) {
  if (reach >= cards.length) return ["said.pileSummary", { pile, summary }];
  const shown = { list: cards.slice(Math.max(cards.length - spread, hidden)) };
  return [hidden ? "said.pileOnHidden" : "said.pile", { pile, count: hidden, cards: shown }];
}

/** The top cards of the columns. @param {Pile[]} piles @returns {Phrase} */
export function readTops(piles) {
  const list = piles.filter(isColumn).map(({ cards, summary }) => cards.at(-1) ?? summary);
  return ["said.tops", { cards: { list } }];
}

/** @param {Game} game @param {Position} position @param {Spot | null} held @returns {Phrase[]} */
export function tellOfHeld(game, position, held) {
  if (!held) return [["held.down"]];
  const piles = new Map(game.piles(position).map((pile) => [pile.id, pile]));
  const [card, ...rest] = piles.get(held.pile)?.cards.slice(held.index) ?? [];
  const list = targetsOf(game, position, held).flatMap((pile) => [piles.get(pile)?.name ?? ""]);
  return [
    rest.length ? ["held.run", { card, count: rest.length }] : ["held.card", { card }],
    list.length ? ["held.places", { piles: { list, join: "or" } }] : ["held.nowhere"],
  ];
}

/** The moves that were made, or the one that was taken back and the piles that this changed.
 * @param {Game} game @param {Timeline} before @param {Timeline} line
 * @param {number} steps between them; 0 for a jump @returns {Phrase[]} */
export function tellOfChange(game, before, line, steps) {
  const { moves, positions, cursor } = line;
  const [first, piles] = [cursor - steps, game.piles(positionOf(line))];
  if (steps > 0) {
    return moves
      .slice(first, cursor)
      .flatMap((move, at) => game.narrate(positions[first + at], move, positions[first + at + 1]));
  }
  if (!steps)
    return [cursor ? ["said.after", { number: cursor }] : ["said.opening"], readTops(piles)];
  const earlier = game.piles(positionOf(before));
  const changed = piles.filter(({ cards }, place) => cards.length !== earlier[place].cards.length);
  const move = game.describe(positionOf(line), before.moves[cursor]);
  return [["said.undone", { move }], ...changed.map(readPile)];
}

/** @param {Game} game @param {Timeline} line @param {number} steps that led here @returns {Cue} */
export function cueFor(game, { moves, positions, cursor }, steps) {
  if (steps < 0) return "turn";
  if (positions[cursor].isWon) return "win";
  const { to } = game.route(positions[cursor - 1], moves[cursor - 1]);
  return to === "discard" || to.startsWith("foundation") ? "up" : to === "stock" ? "turn" : "place";
}
