// A game as a table shows it: its moves, the positions that they lead through, and a place among them.

import { beginsWith, isSameLine, replay } from "../games/moves.js";

/** @import {Position} from "../types.js" */

/**
 * @typedef {object} Timeline
 * @property {string[]} moves with those beyond the cursor, which Redo would play
 * @property {Position[]} positions one more than the moves
 * @property {number} cursor how many of the moves stand
 * @property {number[]} joined the places of the moves that were made along with the one before
 * @property {number} ownMoves how many come before the first that somebody else made, or Infinity
 *
 * Of the moves that are played, all but the first come along by themselves. `from` is what was being
 * looked at, if it is not the game itself.
 * @typedef {{type: "play", moves: string[], from?: Timeline}
 *   | {type: "seek", cursor: number} | {type: "undo" | "redo"}} Step
 */

/** @param {Position} opening @param {string[]} [moves] legal ones @returns {Timeline} */
export const timelineOf = (opening, moves = [], ownMoves = Infinity) => ({
  moves,
  positions: replay(opening, moves) ?? [],
  cursor: moves.length,
  joined: [],
  ownMoves,
});

/** @param {Timeline} line */
export const positionOf = ({ positions, cursor }) => positions[cursor];

/** @param {{moves: string[], cursor: number}} line */
export const playedMoves = ({ moves, cursor }) => moves.slice(0, cursor);

/** Whether somebody else made any of the moves. @param {{ownMoves: number}} line */
export const hasOthersMoves = ({ ownMoves }) => ownMoves < Infinity;

/** The timeline without its undone moves. @param {Timeline} line @returns {Timeline} */
export const upToCursor = ({ moves, positions, cursor, joined, ownMoves }) => ({
  moves: moves.slice(0, cursor),
  positions: positions.slice(0, cursor + 1),
  cursor,
  joined: joined.filter((place) => place < cursor),
  ownMoves: ownMoves < cursor ? ownMoves : Infinity,
});

/** @param {Timeline} line @param {string[]} moves @returns {Partial<Timeline>} */
function withMoves(line, moves) {
  const cursor = line.cursor + moves.length;
  // Repeating a move that was undone keeps the rest to redo, unless somebody else made any.
  if (!hasOthersMoves(line) && isSameLine(line.moves.slice(line.cursor, cursor), moves))
    return { cursor };
  const [past, reached] = [upToCursor(line), replay(positionOf(line), moves)];
  if (!reached) return { cursor: line.cursor };
  return {
    moves: [...past.moves, ...moves],
    positions: [...past.positions, ...reached.slice(1)],
    cursor,
    joined: [...past.joined, ...moves.map((_, index) => line.cursor + index).slice(1)],
    ownMoves: past.ownMoves,
  };
}

/** The cursor one step away, counting a move and those that came along as one.
 * @param {Timeline} line @param {1 | -1} way */
function stepped({ cursor, joined }, way) {
  let next = cursor + way;
  while (joined.includes(next)) next += way;
  return next;
}

/** The timeline after a step, or the very same one if the step cannot be taken.
 * @template {Timeline} T @param {T} line @param {Step} step @returns {T} */
export function after(line, step) {
  const { cursor = 0, ...rest } =
    step.type === "play"
      ? withMoves(line, step.moves)
      : {
          cursor: step.type === "seek" ? step.cursor : stepped(line, step.type === "undo" ? -1 : 1),
        };
  const next = { ...line, ...rest, cursor };
  return cursor < 0 || cursor > next.moves.length || cursor === line.cursor ? line : next;
}

/** How many moves lie between two timelines if one step leads from the first to the second, and
 * otherwise 0. It is negative for an undo. @param {Timeline} from @param {Timeline} to */
export function movesBetween(from, to) {
  const [earlier, later] = from.cursor < to.cursor ? [from, to] : [to, from];
  const isOneStep =
    stepped(later, -1) === earlier.cursor && beginsWith(later.moves, playedMoves(earlier));
  return isOneStep ? to.cursor - from.cursor : 0;
}
