// Questions for the solver. Every line is replayed under the page's rules before it is believed,
// and then remembered, so that a player who follows it is never sent another way.

import { replay } from "../games/rules.js";
import { site } from "../site.js";
import { runSearch } from "./engine.js";

/** @import {Position, Verdict} from "../types.js" */
/** @typedef {{verdict: Verdict, line: string[], budget: number}} Answer */

/** @type {Verdict[]} */
const VERDICTS = ["unknown", "winnable", "unwinnable"];
const PROGRESS = "klondike_can_progress";
const MOST_REMEMBERED = 20_000;

/** @type {Map<string, Answer>} */
const answers = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} search @param {Position} position */
const keyOf = (search, position) => search + String.fromCharCode(...position.encode());

/** @param {string} search @param {Position} position @param {number} budget */
function recall(search, position, budget) {
  const answer = answers.get(keyOf(search, position));
  return answer && (answer.verdict !== "unknown" || answer.budget >= budget) ? answer : null;
}

/** @param {string} search @param {Position} position @param {number} budget
 * @param {AbortSignal} signal @returns {Promise<Answer>} */
async function searchAndCheck(search, position, budget, signal) {
  const reply = await runSearch(search, position.encode(), budget, signal);
  const verdict = VERDICTS[reply.verdict];
  const line = [];
  for (let at = 0; search !== PROGRESS && at < reply.line.length; at += 2) {
    line.push(position.notation.token(reply.line[at], reply.line[at + 1]));
  }
  const positions = replay(position, line);
  if (
    !positions ||
    (search !== PROGRESS && positions[line.length].isWon !== (verdict === "winnable"))
  ) {
    throw new Error("the solver’s line does not bear out its verdict");
  }
  if (answers.size > MOST_REMEMBERED) answers.clear();
  for (const [index, along] of positions.entries()) {
    const kind = verdict === "winnable" && search !== PROGRESS ? position.search : search;
    answers.set(keyOf(kind, along), { verdict, line: line.slice(index), budget });
  }
  return { verdict, line, budget };
}

/** Rejects with the signal's reason once that aborts, so a late answer is never used.
 * @param {string} search @param {Position} position @param {number} budget
 * @param {AbortSignal} signal */
async function answer(search, position, budget, signal) {
  let found = recall(search, position, budget);
  if (!found) {
    const turn = queue.then(() => {
      signal.throwIfAborted();
      return recall(search, position, budget) ?? searchAndCheck(search, position, budget, signal);
    });
    queue = turn.catch(() => {});
    found = await turn;
  }
  signal.throwIfAborted();
  return found;
}

/** @param {Position} position @param {AbortSignal} signal @param {number} [budget] */
export const solve = (position, signal, budget = site.budgets.full) =>
  answer(position.search, position, budget, signal);

/** The Aces Up line that discards most; with "unknown", the best that was found.
 * @param {Position} position @param {AbortSignal} signal */
export const mostDiscards = (position, signal) =>
  answer("most_discards", position, site.budgets.discards, signal);

/** Whether it is proved that no Klondike line uncovers a card or adds to the foundations.
 * @param {Position} position @param {AbortSignal} signal */
export const isDeadEnd = async (position, signal) =>
  (await answer(PROGRESS, position, site.budgets.quick, signal)).verdict === "unwinnable";

/** @param {unknown} error */
export const wasCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

export const SOLVER_FAILED = "The solver could not run. Check the connection and try again.";
