// The link to a board and its moves, in which a board is also stored. docs/solve.md has its
// permanent form.

import { Refusal } from "../deals/deals.js";
import { cardOf, rankOf, suitOf } from "../games/cards.js";
import { variantOf } from "../games/variant.js";
import { checkDeck } from "./board.js";

/** @import {Board, SolveGame} from "./types.js" */

/** For a link or pasted text, in characters. */
export const LONGEST_TEXT = 20_000;

const UNKNOWN = "xx";
const PILE = "(?:[2-9atjqk][cdhs]|xx){0,52}";
const FIELDS = new RegExp(
  `^#v1\\.([a-z\\d-]+)\\.(\\d)\\.(${PILE})\\.(${PILE})\\.(${PILE})\\.` +
    `(\\d${PILE}(?:-\\d${PILE})*)\\.([a-z\\d-]*)\\.(\\d+)`,
);

/** @param {readonly (string | null)[]} cards */
const written = (cards) => cards.map((card) => card?.toLowerCase() ?? UNKNOWN).join("");

/** @param {string} text */
const pileIn = (text) =>
  (text.match(/../g) ?? []).map((code) => (code === UNKNOWN ? null : code.toUpperCase()));

/** @param {Board} board @param {readonly string[]} moves */
export const fragmentOf = (board, moves) =>
  [
    "#v1",
    board.variant.id,
    board.recycles,
    ...[board.gone, board.waste, board.stock].map(written),
    board.columns.map((cards, at) => Math.min(board.faceDown[at], 9) + written(cards)).join("-"),
    moves.join("-"),
    moves.length,
  ].join(".");

/** @param {SolveGame} game @param {string} id */
function variantNamed(game, id) {
  const digits = id.slice(game.id.length + 1).split("-");
  const chosen = Object.entries(game.options).map(([name, { values }], at) => [
    name,
    values.find((value) => `${value}` === digits[at]),
  ]);
  const variant = variantOf(game, Object.fromEntries(chosen));
  return variant.id === id ? variant : null;
}

/** Whether the piles are those that the game has. @param {Board} board */
function isWellFormed({ game, columns, faceDown, waste, gone }) {
  /** @param {string} card */
  const isBuiltUp = (card) =>
    rankOf(card) === 1 || gone.includes(cardOf(rankOf(card) - 1, suitOf(card)));
  return (
    columns.length === game.columnCount &&
    faceDown.every((count, at) => count <= (game.hasFaceDown ? columns[at].length : 0)) &&
    (game.hasWaste || !waste.length) &&
    (game.gonePile !== "foundations" || gone.every(isBuiltUp))
  );
}

/** The moves have still to be replayed. @param {SolveGame[]} games @param {string} fragment
 * @returns {{board: Board, moves: string[]}} */
export function readLink(games, fragment) {
  if (fragment.length > LONGEST_TEXT)
    throw new Refusal(["solve.text.tooLong", { most: LONGEST_TEXT }]);
  if (/^#v(?!1\b)\d/i.test(fragment)) throw new Refusal(["link.newer"]);
  const [, id = "", recycles, gone, waste, stock, columns, line, count] =
    FIELDS.exec(fragment.toLowerCase()) ?? [];
  const game = games.find((each) => id.startsWith(each.id));
  const variant = game && variantNamed(game, id);
  const moves = line ? line.split("-") : [];
  if (!game || !variant || `${moves.length}` !== count) throw new Refusal(["link.cutShort"]);
  const board = {
    game,
    variant,
    columns: columns.split("-").map((column) => pileIn(column.slice(1))),
    faceDown: columns.split("-").map((column) => Number(column[0])),
    stock: pileIn(stock),
    waste: pileIn(waste),
    gone: pileIn(gone).flatMap((card) => card ?? []),
    recycles: Number(recycles),
  };
  if (!isWellFormed(board)) throw new Refusal(["link.cutShort"]);
  checkDeck(board);
  return { board, moves };
}
