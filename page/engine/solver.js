// Questions for the solver. Every line is replayed under the page's rules before it is believed,
// and then remembered, so that a player who follows it is never sent another way.

import { replay } from "../games/moves.js";

/** @import {GameAdvice, Position, Verdict} from "../types.js" */

/** @typedef {{verdict: Verdict, line: string[], budget: number}} Answer */
/** An export of the kernel, and a budget or its name.
 * @typedef {{search: string, budget: string | number}} Question */

/** @typedef {Pick<import("./pool.js").Pool, "isReady" | "run">} Kernel */

/** The kernel gives chances and shares as parts of this. */
export const CERTAIN = 10_000;
/** @type {Verdict[]} */
const VERDICTS = ["unknown", "winnable", "unwinnable"];
const MOST_REMEMBERED = 20_000;

/** @param {string} search @param {Position} position */
const keyOf = (search, position) => search + String.fromCharCode(...position.encode());

/** The kernel's line as moves, replayed. @param {Position} position @param {number[]} bytes
 * @param {Verdict} [verdict] that the line must bear out */
export function replayed(position, bytes, verdict) {
  const line = bytes.flatMap((source, at) =>
    at % 2 ? [] : position.notation.token(source, bytes[at + 1]),
  );
  const positions = replay(position, line);
  if (!positions || (verdict && positions[line.length].isWon !== (verdict === "winnable"))) {
    throw new Error("the solver’s line does not bear out its verdict");
  }
  return { line, positions };
}

export class Solver {
  #kernel;
  #game;
  #answers;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Kernel} kernel @param {Pick<GameAdvice, "searches">} game
   * @param {Record<string, number>} budgets @param {Map<string, Answer>} [answers] so far */
  constructor(kernel, game, budgets, answers = new Map()) {
    this.#kernel = kernel;
    this.#game = game;
    this.budgets = budgets;
    this.#answers = answers;
  }

  /** One that knows the same, for work that nobody is waiting for. Neither waits for the other. */
  alongside() {
    return new Solver(this.#kernel, this.#game, this.budgets, this.#answers);
  }

  get isReady() {
    return this.#kernel.isReady;
  }

  /** @param {Position} position @param {AbortSignal} signal @param {string | number} budget */
  solve(position, signal, budget = "full") {
    return this.line({ search: this.#game.searches.solve, budget }, position, signal);
  }

  /** A search whose line wins if, and only if, its verdict is "winnable".
   * @param {Question} question @param {Position} position @param {AbortSignal} signal */
  line(question, position, signal) {
    return this.#answer(question, position, signal, (answer, bytes) => {
      const { line, positions } = replayed(position, bytes, answer.verdict);
      const kind = answer.verdict === "winnable" ? this.#game.searches.solve : question.search;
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

  /** A line that is kept apart from those that hints follow, so that par's is never shown.
   * @param {Position} position @param {AbortSignal} signal @param {"short" | "par"} budget */
  async shortLine(position, signal, budget) {
    const reply = await this.ask(this.#game.searches.short, position.encode(), budget, signal);
    const verdict = VERDICTS[reply.result];
    return { verdict, line: replayed(position, reply.line, verdict).line };
  }

  /** How often a fair player that sometimes slips wins a deal.
   * @param {Position} opening @param {AbortSignal} signal */
  async share(opening, signal) {
    const { result } = await this.ask(this.#game.searches.grade, opening.encode(), "games", signal);
    return result / CERTAIN;
  }

  /** @param {string} search @param {number[]} position @param {string} budget
   * @param {AbortSignal} signal */
  ask(search, position, budget, signal) {
    const run = () => this.#kernel.run({ search, position, budget: this.budgets[budget] }, signal);
    return this.#inTurn(run, signal);
  }

  /** Rejects with the signal's reason once that aborts, so a late answer is never used.
   * @param {Question} question @param {Position} position @param {AbortSignal} signal
   * @param {(answer: Answer, line: number[]) => Answer} check */
  async #answer({ search, budget: name }, position, signal, check) {
    const [key, budget] = [keyOf(search, position), this.budgets[name] ?? name];
    const recall = () => {
      const known = this.#answers.get(key);
      return known && (known.verdict !== "unknown" || known.budget >= budget) ? known : null;
    };
    const ask = async () => {
      const { result, line } = await this.#kernel.run(
        { search, position: position.encode(), budget },
        signal,
      );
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
  async #inTurn(work, signal) {
    const turn = this.#queue.then(() => {
      signal.throwIfAborted();
      return work();
    });
    this.#queue = turn.catch(() => {});
    const result = await turn;
    signal.throwIfAborted();
    return result;
  }
}
