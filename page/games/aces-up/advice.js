// Aces Up, with its advice, which a page loads after the table.

import { encodePiles } from "../cards.js";
import { canMove } from "../moves.js";
import { phraseOf, swapIn } from "../reasons.js";
import { acesUp } from "./game.js";
import { acesUpTable } from "./layout.js";
import { AcesUp, WINNING_DISCARDS } from "./rules.js";

/** @import {CoachedGame, Phrase} from "../../types.js" */

const MOST_DISCARDS = { search: "most_discards", budget: "discards" };

/** @param {string[]} line */
const discardsIn = (line) => line.filter((move) => move.endsWith("x")).length;

/** @type {CoachedGame<AcesUp>} */
export const coachedAcesUp = {
  ...acesUp,
  explain: (reason) => phraseOf(`acesUp.reason.${reason.kind}`, reason),
  isIdle: () => false,
  hintSeesHiddenCards: true,
  listedMove: "acesUp.move.discard",

  knowledge: (positions) =>
    positions.map((position) => ({
      position,
      unseen: position.stock,
      encode: () => encodePiles([...position.columns, [...position.stock].sort()]),
    })),

  swapped({ columns, stock, discards }, card, other) {
    const swap = swapIn(card, other);
    return new AcesUp(columns.map(swap), swap(stock), discards);
  },

  async hint(position, solver, signal) {
    const solved = await solver.solve(position, signal);
    const best =
      solved.verdict === "winnable" ? solved : await solver.line(MOST_DISCARDS, position, signal);
    const [move = null] = best.line;
    const isProved = [solved, best].some(({ verdict }) => verdict === "unwinnable");
    /** @type {Phrase} */
    const verdict = [isProved ? "acesUp.hint.lost" : "acesUp.hint.undecided"];
    if (!move) {
      const further = best.verdict === "unknown" ? "acesUp.hint.noneFound" : "acesUp.hint.noneLeft";
      return { move, says: [verdict, [further]] };
    }
    const advice = { move: acesUpTable.describe(position, move) };
    if (best.verdict === "winnable") return { move, says: [["acesUp.hint.wins", advice]] };
    const count = position.discards.length + discardsIn(best.line);
    return { move, says: [verdict, ["acesUp.hint.best", { ...advice, count }]] };
  },

  async ending(position, solver, signal) {
    if (position.stock.length) return null;
    const tally = { discards: position.discards.length, count: WINNING_DISCARDS };
    if (!canMove(position)) return { lost: ["acesUp.over.noMoves", tally] };
    // Cards may still move to a gap, though nothing comes of it.
    const { verdict, line } = await solver.line(MOST_DISCARDS, position, signal);
    const isSpent = verdict === "unwinnable" && !discardsIn(line);
    return isSpent ? { lost: ["acesUp.over.noDiscards", tally] } : null;
  },
};
