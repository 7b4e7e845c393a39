// Questions for the solver. Every line is replayed under the page's rules before it is believed,
// and then remembered, so that a player who follows it is never sent another way.

import { replay } from "../games/rules.js";

/** @import {GameAdvice, Position, Verdict} from "../types.js" */

/** @typedef {{verdict: Verdict, line: string[], budget: number}} Answer */
/** An export of the kernel, and the name of a budget. @typedef {{search: string, budget: string}} Question */

/**
 * @typedef {object} Kernel runs one search of kernel/api.h at a time
 * @property {boolean} isReady
 * @property {(search: string, position: number[], budget: number, signal: AbortSignal) =>
 *   Promise<{result: number, line: number[]}>} run
 */

/** @type {Verdict[]} */
const VERDICTS = ["unknown", "winnable", "unwinnable"];
const MOST_REMEMBERED = 20_000;

/** @param {string} search @param {Position} position */
const keyOf = (search, position) => search + String.fromCharCode(...position.encode());

/** @param {Position} position @param {number[]} bytes */
const tokensOf = (position, bytes) =>
  bytes.flatMap((source, at) => (at % 2 ? [] : position.notation.token(source, bytes[at + 1])));

export class Solver {
  #kernel;
  #searches;
  #budgets;
  /** @type {Map<string, Answer>} */
  #answers = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Kernel} kernel @param {Pick<GameAdvice, "searches">} game
   * @param {Record<string, number>} budgets */
  constructor(kernel, { searches }, budgets) {
    this.#kernel = kernel;
    this.#searches = searches;
    this.#budgets = budgets;
  }

  get isReady() {
    return this.#kernel.isReady;
  }

  /** @param {Position} position @param {AbortSignal} signal */
  solve(position, signal, budget = "full") {
    return this.line({ search: this.#searches.solve, budget }, position, signal);
  }

  /** A search whose line wins if, and only if, its verdict is "winnable".
   * @param {Question} question @param {Position} position @param {AbortSignal} signal */
  line(question, position, signal) {
    return this.#answer(question, position, signal, (answer, bytes) => {
      const line = tokensOf(position, bytes);
      const positions = replay(position, line);
      if (!positions || positions[line.length].isWon !== (answer.verdict === "winnable")) {
        throw new Error("the solver’s line does not bear out its verdict");
      }
      const kind = answer.verdict === "winnable" ? this.#searches.solve : question.search;
      for (const [index, along] of positions.entries()) {
        this.#answers.set(keyOf(kind, along), { ...answer, line: line.slice(index) });
      }
      return { ...answer, line };
    });
  }

  /** A search that gives no line.
   * @param {Question} question @param {Position} position @param {AbortSignal} signal */
  async verdict(question, position, signal) {
    return (await this.#answer(question, position, signal, (answer) => answer)).verdict;
  }

  /** Rejects with the signal's reason once that aborts, so a late answer is never used.
   * @param {Question} question @param {Position} position @param {AbortSignal} signal
   * @param {(answer: Answer, line: number[]) => Answer} check */
  async #answer({ search, budget: name }, position, signal, check) {
    const [key, budget] = [keyOf(search, position), this.#budgets[name]];
    const recall = () => {
      const known = this.#answers.get(key);
      return known && (known.verdict !== "unknown" || known.budget >= budget) ? known : null;
    };
    const ask = async () => {
      const { result, line } = await this.#kernel.run(search, position.encode(), budget, signal);
      if (this.#answers.size > MOST_REMEMBERED) this.#answers.clear();
      const answer = check({ verdict: VERDICTS[result], line: [], budget }, line);
      this.#answers.set(key, answer);
      return answer;
    };
    const found = await (recall() ?? this.#inTurn(async () => recall() ?? ask(), signal));
    signal.throwIfAborted();
    return found;
  }

  /** @template T @param {() => Promise<T>} work @param {AbortSignal} signal */
  #inTurn(work, signal) {
    const turn = this.#queue.then(() => {
      signal.throwIfAborted();
      return work();
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }
}
