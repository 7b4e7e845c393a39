// The work, as it is stored and as it arrives from outside. docs/solve.md has the permanent format.

import { replay } from "../../games/rules.js";
import { orRefusal, Refusal } from "../deals.js";
import { parseFields } from "../store.js";
import { faultsOf, freeCards, positionFor, settled } from "./board.js";
import { fragmentOf, readLink } from "./link.js";
import { showing } from "./outlook.js";
import { readTyped } from "./typed.js";

/** @import {Store} from "../store.js" */
/** @import {Board, SolveGame, Work} from "./types.js" */

export const WORK = "solve";
/** The work that another took the place of. */
export const EARLIER_WORK = "solve.earlier";
const VERSION = 1;

/** A board that cannot be is opened for editing. @param {Board} board @returns {Work} */
export const workOn = (board, isEditing = faultsOf(board).length > 0) => ({
  board: isEditing ? board : settled(board),
  moves: [],
  cursor: 0,
  isEditing,
});

/** The moves as far as they are legal, and none is made while an unknown card shows.
 * @param {Board} board @param {readonly string[]} moves */
export function playable(board, moves) {
  const unknown = freeCards(board);
  let position = positionFor(board);
  for (const [index, move] of moves.entries()) {
    const next = replay(position, [move])?.[1];
    if (!next || showing(board.game, position, unknown).length) return moves.slice(0, index);
    position = next;
  }
  return [...moves];
}

/** @param {SolveGame[]} games @param {string} fragment @returns {Work} */
export function workInLink(games, fragment) {
  const { board, moves } = readLink(games, fragment);
  const work = workOn(board);
  if (work.isEditing) return work;
  if (playable(work.board, moves).length < moves.length) throw new Refusal(["link.illegal"]);
  return { ...work, moves, cursor: moves.length };
}

/** @param {SolveGame[]} games @param {string} text a link, a typed board or a deck line
 * @param {Pick<Board, "game" | "variant">} chosen what holds unless the text says otherwise */
export function workInText(games, text, chosen) {
  const link = /solve\/?(#v\d.*)/is.exec(text)?.[1];
  return link ? workInLink(games, link) : workOn(readTyped(games, text, chosen));
}

/** @param {Work} work */
export const workText = ({ board, moves, cursor, isEditing }) =>
  JSON.stringify({ version: VERSION, link: fragmentOf(board, moves), cursor, isEditing });

/** Null if there is none, and a refusal if it cannot be used.
 * @param {SolveGame[]} games @param {Store} store @param {string} key
 * @returns {Work | Refusal | null} */
export function storedWork(games, store, key) {
  const text = store.read(key);
  if (text === null) return null;
  const { version, link, cursor, isEditing } = parseFields(text);
  const read = orRefusal(() => readLink(games, `${link}`));
  if (version !== VERSION || read instanceof Refusal) return new Refusal(["solve.unreadable"]);
  const work = isEditing === true ? workOn(read.board, true) : workOn(read.board);
  if (work.isEditing) return work;
  const { moves } = read;
  return {
    ...work,
    moves,
    cursor: Number.isInteger(cursor) ? Math.max(Number(cursor), 0) : moves.length,
  };
}
