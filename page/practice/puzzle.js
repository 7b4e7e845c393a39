// A position to be answered by playing, and what the coach makes of an answer.

import { isFaulty } from "../coach/adviser.js";
import { canMove, replay } from "../games/moves.js";

/** @import {Adviser, Judgement} from "../coach/adviser.js" */

/** "open" needs more moves.
 * @typedef {{kind: "open" | "right"} | {kind: "wrong", index: number, judgement: Judgement}} Outcome */

export class Puzzle {
  #adviser;
  #signal;
  #tempting;
  /** By the moves of an answer, the last of which is judged. @type {Map<string, Promise<Judgement>>} */
  #judged = new Map();

  /** @param {Adviser} adviser @param {import("./lessons.js").Setting} setting
   * @param {AbortSignal} signal aborts when the puzzle is left */
  constructor(adviser, { deal, moves, tempting }, signal) {
    this.#adviser = adviser;
    this.#signal = signal;
    this.#tempting = tempting;
    this.start = adviser.knowledge(replay(deal.opening, moves) ?? [])[moves.length];
  }

  /** What the player knows after some moves of an answer. @param {string[]} answer legal moves */
  known(answer) {
    const { position, unseen } = this.start;
    return this.#adviser.knowledge(replay(position, answer) ?? [], unseen)[answer.length];
  }

  /** Whether the moves show a card that the player did not know. @param {string[]} answer */
  showsCard(answer) {
    return this.known(answer).unseen.length < this.start.unseen.length;
  }

  /** The best choice, beside the tempting move and its harm. */
  solution() {
    return this.#judge([this.#tempting]);
  }

  /** An answer runs until it shows a card or ends the game. Whatever the order of its moves, it is
   * wrong only where a review would fault one.
   * @param {string[]} answer legal moves @returns {Promise<Outcome>} */
  async check(answer) {
    for (const index of answer.keys()) {
      const judgement = await this.#judge(answer.slice(0, index + 1));
      if (isFaulty(judgement)) return { kind: "wrong", index, judgement };
    }
    const isOver = this.showsCard(answer) || !canMove(this.known(answer).position);
    return { kind: isOver ? "right" : "open" };
  }

  /** @param {string[]} moves */
  #judge(moves) {
    const key = moves.join(" ");
    const [known, move] = [this.known(moves.slice(0, -1)), moves[moves.length - 1]];
    const judging = this.#judged.get(key) ?? this.#adviser.judge(known, move, this.#signal);
    this.#judged.set(key, judging);
    judging.catch(() => this.#judged.delete(key));
    return judging;
  }
}
