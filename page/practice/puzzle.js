// A position to be answered by playing, and what the coach makes of an answer.

import { judge } from "../coach/account.js";
import { beginsWith, replay } from "../games/moves.js";

/** @import {Deal, CoachedGame} from "../types.js" */
/** @import {Judgement} from "../coach/account.js" */
/** @import {Solver} from "../engine/solver.js" */

/**
 * @typedef {object} Setting
 * @property {Deal} deal
 * @property {string[]} moves that lead to the position
 * @property {string} tempting the wrong move that was chosen there
 * @property {Judgement} [solution] of that move, if it is known already
 *
 * "open" needs more moves. "sound" is another choice than the coach's, with no fault in it.
 * @typedef {{kind: "open" | "right" | "sound"} |
 *   {kind: "wrong", index: number, judgement: Judgement}} Outcome
 */

export class Puzzle {
  #game;
  #solver;
  #signal;
  #before;
  /** By the moves of an answer, the last of which is judged. @type {Map<string, Promise<Judgement>>} */
  #judged = new Map();

  /** @param {CoachedGame} game @param {Setting} setting @param {Solver} solver
   * @param {AbortSignal} signal aborts when the puzzle is left */
  constructor(game, { deal, moves, tempting, solution }, solver, signal) {
    this.#game = game;
    this.#solver = solver;
    this.#signal = signal;
    this.#before = replay(deal.opening, moves) ?? [];
    this.start = this.#before[moves.length];
    this.tempting = tempting;
    if (solution) this.#judged.set(tempting, Promise.resolve(solution));
  }

  /** What the player knows after some moves of an answer. @param {string[]} answer legal moves */
  known(answer) {
    const positions = [...this.#before, ...(replay(this.start, answer) ?? []).slice(1)];
    return this.#game.knowledge(positions)[positions.length - 1];
  }

  /** Whether the moves show a card that the player did not know. @param {string[]} answer */
  showsCard(answer) {
    return this.known(answer).unseen.length < this.known([]).unseen.length;
  }

  /** The best choice, beside the tempting move and its harm. */
  solution() {
    return this.#judge([this.tempting]);
  }

  /** An answer runs until it shows a card or leaves the table as the best choice does. Whatever the
   * order of its moves, it is wrong only where a review would fault one.
   * @param {string[]} answer legal moves, not empty @returns {Promise<Outcome>} */
  async check(answer) {
    const best = (await this.solution()).advice.moves;
    const end = this.known(answer).position;
    if (this.#choiceOf(answer) === this.#choiceOf(best)) return { kind: "right" };
    for (const index of answer.keys()) {
      const soFar = answer.slice(0, index + 1);
      if (beginsWith(best, soFar)) continue;
      const judgement = await this.#judge(soFar);
      if (judgement.kind === "mistake" || judgement.kind === "doubtful")
        return { kind: "wrong", index, judgement };
    }
    return { kind: end.isWon ? "right" : this.showsCard(answer) ? "sound" : "open" };
  }

  /** The same for moves that leave the same cards together, in whichever columns, and go on to show
   * a card in the same way. It holds hidden cards, and so is only ever compared.
   * @param {string[]} moves */
  #choiceOf(moves) {
    const shows = this.showsCard(moves);
    const { position } = this.known(shows ? moves.slice(0, -1) : moves);
    const piles = this.#game.piles(position);
    const columns = piles
      .filter(({ id }) => id.startsWith("column"))
      .map(({ cards }) => `${cards}`);
    const { unseen } = this.known(moves);
    const others = piles.filter(({ id }) => id.startsWith("foundation")).map(({ cards }) => cards);
    const last = shows && this.#game.route(position, moves[moves.length - 1]).to.split("-")[0];
    return JSON.stringify([columns.sort(), others, unseen, last]);
  }

  /** @param {string[]} moves */
  #judge(moves) {
    const key = moves.join(" ");
    const [known, move] = [this.known(moves.slice(0, -1)), moves[moves.length - 1]];
    const judging = this.#judged.get(key) ?? judge(known, move, this.#solver, this.#signal);
    this.#judged.set(key, judging);
    judging.catch(() => this.#judged.delete(key));
    return judging;
  }
}
