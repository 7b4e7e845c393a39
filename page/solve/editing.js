// Laying a board out in steps, a pile each. No step asks for what the rules imply.

import { cardOf, isRed, ORDERED_DECK, rankOf, SUITS, suitOf } from "../games/cards.js";
import { freeCards, roomOn } from "./board.js";

/** @import {Board} from "./types.js" */

/** `pile` is its name on the table, and `index` that of its column or suit.
 * @typedef {{kind: "column" | "foundation" | "discard" | "waste", index: number, pile: string}} Step */

/** @param {Board} board @returns {Step[]} */
export function stepsOf({ game, columns }) {
  /** @param {Step["kind"]} kind @param {unknown[]} names */
  const steps = (kind, names) =>
    names.map((name, index) => ({ kind, index, pile: name ? `${kind}-${name}` : kind }));
  return [
    ...steps(
      "column",
      columns.map((_, at) => at + 1),
    ),
    ...(game.gonePile === "foundations" ? steps("foundation", [...SUITS]) : steps("discard", [""])),
    ...steps("waste", game.hasWaste ? [""] : []),
  ];
}

/** Those that show. @param {Board} board @param {Step} step */
export function cardsAt({ columns, faceDown, gone, waste }, { kind, index }) {
  if (kind === "column") return columns[index].slice(faceDown[index]);
  return kind === "waste"
    ? waste
    : gone.filter((card) => kind === "discard" || suitOf(card) === index);
}

/** Whether one card settles a step. A column of runs may then be added to, a suit at a time.
 * @param {Board} board @param {Step} step */
export const takesOne = ({ game }, { kind }) =>
  kind === "column" ? game.hasFaceDown : kind !== "discard";

/** @param {Board} board @param {Step} step @param {readonly (string | null)[]} cards
 * @returns {Board} */
export function withPile(board, { kind, index }, cards, faceDown = 0) {
  const known = cards.flatMap((card) => card ?? []);
  if (kind === "waste") return { ...board, waste: cards };
  if (kind === "discard") return { ...board, gone: known };
  if (kind === "foundation")
    return { ...board, gone: [...board.gone.filter((card) => suitOf(card) !== index), ...known] };
  return {
    ...board,
    columns: board.columns.map((other, at) => (at === index ? cards : other)),
    faceDown: board.faceDown.map((count, at) => (at === index ? faceDown : count)),
  };
}

/** The cards that come with one, itself last. On a foundation, those below it are implied.
 * @param {Step} step @param {string} card */
export const broughtBy = ({ kind }, card) =>
  kind === "foundation"
    ? Array.from({ length: rankOf(card) }, (_, at) => cardOf(at + 1, suitOf(card)))
    : [card];

/** The cards that a step could take. One that settles it takes the place of what was there.
 * @param {Board} board @param {Step} step */
export function offeredAt(board, step, faceDown = 0) {
  const rest = takesOne(board, step) ? withPile(board, step, []) : board;
  const free = freeCards(rest);
  return ORDERED_DECK.filter(
    (card) => step.kind !== "foundation" || suitOf(card) === step.index,
  ).filter((card) => {
    const brought = broughtBy(step, card);
    return (
      brought.length + faceDown <= roomOn(rest) && brought.every((each) => free.includes(each))
    );
  });
}

/** @param {Board} board @param {Step} step @param {string} card one that is offered */
export const withEntered = (board, step, card, faceDown = 0) =>
  takesOne(board, step)
    ? withPile(board, step, [...Array(faceDown).fill(null), ...broughtBy(step, card)], faceDown)
    : withPile(board, step, [...cardsAt(board, step), card]);

/** The cards that could lie next in a column's run. @param {Board} board @param {number} column */
export function nextInRun(board, column) {
  const top = board.game.hasFaceDown && roomOn(board) > 0 && board.columns[column]?.at(-1);
  return freeCards(board).filter(
    (card) => top && rankOf(card) + 1 === rankOf(top) && isRed(card) !== isRed(top),
  );
}

/** @param {Board} board @param {number} index of a column @param {string} card */
export const withRunCard = (board, index, card) =>
  withPile(board, stepsOf(board)[index], [...board.columns[index], card], board.faceDown[index]);

/** The first step from `from` on that has anything to ask; one past the last if none has.
 * @param {Board} board @param {number} from */
export function stepFrom(board, from) {
  const steps = stepsOf(board);
  const found = steps.findIndex((step, at) => at >= from && offeredAt(board, step).length);
  return found < 0 ? steps.length : found;
}

/** The step at which entering left off. @param {Board} board */
export function stepReached(board) {
  const steps = stepsOf(board);
  const last = steps.map((step) => cardsAt(board, step).length > 0).lastIndexOf(true);
  const next = last >= 0 && !takesOne(board, steps[last]) ? last : stepFrom(board, last + 1);
  return Math.min(next, steps.length - 1);
}

/** For a game whose stock is spent. @param {Board} board @returns {Board} */
export const withRestGone = (board) => ({
  ...board,
  stock: [],
  gone: [...board.gone, ...freeCards({ ...board, stock: [] })],
});
