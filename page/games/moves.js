// What the rules of both games share. A move is a token that names a source and a target pile.

export class Notation {
  /** @param {[token: string, source: number, target: number][]} moves */
  constructor(moves) {
    this.moves = moves;
    this.tokens = moves.map(([token]) => token).sort();
    this.byToken = new Map(moves.map(([token, source, target]) => [token, { source, target }]));
  }

  /** @param {string} token */
  piles(token) {
    const piles = this.byToken.get(token);
    if (!piles) throw new RangeError(`${token} is not a move`);
    return piles;
  }

  /** @param {number} source @param {number} target */
  token(source, target) {
    return this.moves.find((move) => move[1] === source && move[2] === target)?.[0] ?? "";
  }
}

/** @import {Position} from "../types.js" */

/** @param {Position} position @param {string} move */
const isLegal = (position, move) =>
  position.notation.byToken.has(move) && position.refusal(move) === null;

/** @param {Position} position */
export const canMove = (position) =>
  position.notation.moves.some(([move]) => position.refusal(move) === null);

/** Whether `moves` begins with `start`. @param {readonly string[]} moves
 * @param {readonly string[]} start */
export const beginsWith = (moves, start) => start.every((move, index) => move === moves[index]);

/** @param {readonly string[]} moves @param {readonly string[]} other */
export const isSameLine = (moves, other) =>
  moves.length === other.length && beginsWith(moves, other);

/** Every position of a line, the first included; null if the rules refuse one of its moves.
 * @template {Position} P @param {P} start @param {readonly string[]} moves */
export function replay(start, moves) {
  const positions = [start];
  for (const [index, move] of moves.entries()) {
    if (!isLegal(positions[index], move)) return null;
    positions.push(positions[index].play(move));
  }
  return positions;
}
