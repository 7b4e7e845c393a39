// Questions for the coach, which is told only what has shown. kernel/fair/api.h describes them.

import { CERTAIN, replayed } from "../engine/solver.js";

/** @import {CoachedGame, Known, Plan, Position} from "../types.js" */
/** @import {Solver} from "../engine/solver.js" */

/** A move beside the coach's plan. A faulty move has its harm as its reason, as against `better`.
 * @typedef {{kind: "free" | "sound" | "doubtful" | "mistake", advice: Plan, played: Plan,
 *   better: Plan}} Judgement
 *
 * A part of a deadlock. Null stands for hidden cards.
 * @typedef {{kind: string, cards: (string | null)[]}} Clause */

const QUESTIONS = /** @type {const} */ (["advise", "compare", "judge", "hint"]);

/** @param {Pick<Judgement, "kind">} judgement */
export const isFaulty = ({ kind }) => kind === "mistake" || kind === "doubtful";

export class Adviser {
  /** @param {CoachedGame} game @param {Solver} solver */
  constructor(game, solver) {
    this.game = game;
    this.solver = solver;
  }

  /** What is known at each position of a game: a card has shown once it has lain face up.
   * @param {readonly Position[]} positions @param {readonly string[]} [atFirst] the unseen cards
   * @returns {Known[]} */
  knowledge(positions, atFirst = this.game.covered(positions[0])) {
    let unseen = atFirst;
    return positions.map((position) => {
      const covered = this.game.covered(position);
      unseen = unseen.filter((card) => covered.includes(card));
      return { position, unseen };
    });
  }

  /** Plans for a position that is not won, each replayed under the rules.
   * @param {(typeof QUESTIONS)[number]} question @param {Known} known @param {AbortSignal} signal */
  async plans(question, known, signal) {
    return (await this.#ask(question, known, signal)).plans.filter(({ moves }) => moves.length);
  }

  /** @param {Known} known @param {string} move @param {AbortSignal} signal
   * @returns {Promise<Judgement>} */
  async judge(known, move, signal) {
    const { judgement, plans } = await this.#ask("judge", known, signal, move);
    return { kind: judgement, advice: plans[0], played: plans[1], better: plans[2] };
  }

  /** Empty if none is found, which proves nothing.
   * @param {Known} known @param {AbortSignal} signal @returns {Promise<Clause[]>} */
  async deadlock(known, signal) {
    return (await this.#run(this.game.deadlockSearch, this.game.encodeKnown(known), signal)) ?? [];
  }

  /** @param {Position} position @param {string[]} moves @param {AbortSignal} signal */
  async verdictAfter(position, moves, signal) {
    const end = moves.reduce((at, move) => at.play(move), position);
    return (await this.solver.solve(end, signal)).verdict;
  }

  /** @param {(typeof QUESTIONS)[number]} question @param {Known} known @param {AbortSignal} signal
   * @param {string} [move] @returns {Promise<{judgement: Judgement["kind"], plans: Plan[]}>} */
  async #ask(question, known, signal, move) {
    const { source = 0, target = 0 } = move ? known.position.notation.piles(move) : {};
    const request = [QUESTIONS.indexOf(question), source, target, ...this.game.encodeKnown(known)];
    const reply = await this.#run(this.game.searches.coach, request, signal);
    for (const plan of reply.plans) {
      plan.moves = replayed(known.position, plan.moves.flat()).line;
      plan.chance /= CERTAIN;
    }
    return reply;
  }

  /** @param {string} search @param {number[]} request @param {AbortSignal} signal */
  async #run(search, request, signal) {
    const { line } = await this.solver.ask(search, request, "effort", signal);
    return line.length ? JSON.parse(String.fromCharCode(...line)) : null;
  }
}
