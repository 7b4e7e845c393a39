// What can be proved of a game whose cards are not all known. src/winnable/outlooks.py has the
// arguments, and a test holds the two equal.

import { shuffledDeck } from "../deals/shuffle.js";
import { withEach } from "./board.js";

/** @import {Position, Verdict} from "../types.js" */
/** @import {Solver} from "../engine/solver.js" */
/** @import {Board, Outlook, SolveGame} from "./types.js" */

/** @param {number} count @returns {number} */
const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);

/** @param {readonly string[]} cards @returns {string[][]} */
const everyOrder = (cards) =>
  cards.length
    ? cards.flatMap((first) =>
        everyOrder(cards.filter((card) => card !== first)).map((rest) => [first, ...rest]),
      )
    : [[]];

/** The unknown cards that must be named before a move can be made.
 * @param {SolveGame} game @param {Position} position @param {readonly string[]} unknown */
export const showing = (game, position, unknown) =>
  game
    .piles(position)
    .flatMap(({ cards, reach }) => cards.slice(reach))
    .filter((card) => unknown.includes(card));

/** Whether no line shows an unknown card, as far as `most` positions can prove it.
 * @param {SolveGame} game @param {Position} start @param {readonly string[]} unknown
 * @param {number} most */
function showsNothing(game, start, unknown, most) {
  const [reached, waiting] = [new Set([`${start.encode()}`]), [start]];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    if (reached.size > most || showing(game, position, unknown).length) return false;
    for (const move of position.notation.tokens) {
      if (position.refusal(move)) continue;
      /** @type {Position} */
      const next = position.play(move);
      if (reached.has(`${next.encode()}`)) continue;
      reached.add(`${next.encode()}`);
      waiting.push(next);
    }
  }
  return true;
}

/**
 * @param {Pick<Board, "game" | "variant">} rules @param {Position} position with stand-ins
 * @param {readonly string[]} unknown in the order of the deck
 * @param {{solver: Solver, budgets: Record<string, number>, signal: AbortSignal}} means
 * @returns {Promise<Outlook>}
 */
export async function outlookOf({ game, variant }, position, unknown, { solver, budgets, signal }) {
  const listing = game.listing(position);
  const isExhaustive = factorial(unknown.length) <= budgets.layouts;
  const orders = isExhaustive ? everyOrder(unknown) : null;
  const layouts = orders?.length ?? budgets.sample;
  /** @type {Record<Verdict, number>} */
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let number = 0; number < layouts; number++) {
    const order =
      orders?.[number] ??
      shuffledDeck(`outlook/${number}`).filter((card) => unknown.includes(card));
    const laid = withEach(listing, (card) => (unknown.includes(card) ? `${order.shift()}` : card));
    const layout = game.laidOut(laid, variant.options);
    counts[(await solver.solve(layout, signal, Math.floor(budgets.outlook / layouts))).verdict]++;
  }
  const found = { layouts, winnable: counts.winnable, undecided: counts.unknown, isExhaustive };
  if (isExhaustive && counts.winnable === layouts) return { ...found, verdict: "winnable" };
  if (isExhaustive && counts.unwinnable === layouts) return { ...found, verdict: "unwinnable" };
  if (counts.winnable || !unknown.length) return { ...found, verdict: "unknown" };

  const isStockKnown = ![...listing.stock, ...listing.waste].some((card) => unknown.includes(card));
  const isStuck =
    (isStockKnown && "lost" in ((await game.ending(position, solver, signal)) ?? {})) ||
    showsNothing(game, position, unknown, budgets.stuck);
  return isStuck
    ? { ...found, undecided: 0, verdict: "unwinnable" }
    : { ...found, verdict: "unknown" };
}
