// Aces Up, with its advice, which a page loads after the table.

import { ORDERED_DECK } from "../cards.js";
import { canMove } from "../moves.js";
import { acesUp } from "./game.js";
import { acesUpTable } from "./layout.js";
import { AcesUp, WINNING_DISCARDS } from "./rules.js";

/** @import {CoachedGame, Phrase} from "../../types.js" */

const MOST_DISCARDS = { search: "most_discards", budget: "discards" };
/** As kernel/api.h has it: added to a card of the stock whose place is not known. */
const ANYWHERE = 64;

/** @param {string[]} line */
const discardsIn = (line) => line.filter((move) => move.endsWith("x")).length;

/** @type {CoachedGame<AcesUp>} */
export const coachedAcesUp = {
  ...acesUp,
  deadlockSearch: "deadlock_aces_up",
  prefix: "acesUp",
  hintSeesHiddenCards: true,
  isIdle: () => false,
  covered: ({ stock }) => stock,
  turnedOver: (position) => position,

  encodeKnown({ position, unseen }) {
    const bytes = position.encode();
    const start = bytes.length - position.stock.length;
    const anywhere = ORDERED_DECK.flatMap((card, at) =>
      unseen.includes(card) ? at + ANYWHERE : [],
    );
    return bytes.map(
      (byte, at) => (unseen.includes(position.stock[at - start]) && anywhere.shift()) || byte,
    );
  },

  withEachCard: ({ columns, stock, discards }, change) =>
    new AcesUp(
      columns.map((cards) => cards.map(change)),
      stock.map(change),
      discards,
    ),

  async hint(known, adviser, signal) {
    const [{ position }, { solver }] = [known, adviser];
    const solved = await solver.solve(position, signal);
    if (solved.verdict === "winnable") {
      const [plan] = await adviser.plans("hint", known, signal);
      const first = plan?.moves.slice(0, 1);
      const isAdvice =
        first && (await adviser.verdictAfter(position, first, signal)) === "winnable";
      const [move] = isAdvice ? first : solved.line;
      const words = { move: acesUpTable.describe(position, move) };
      const says = [
        ["advice.hint", words],
        [isAdvice ? "acesUp.hint.wins" : "acesUp.hint.byStockOrder"],
      ];
      return { move, says: /** @type {Phrase[]} */ (says), isAdvice };
    }
    const best = await solver.line(MOST_DISCARDS, position, signal);
    const [move = null] = best.line;
    const isProved = [solved, best].some(({ verdict }) => verdict === "unwinnable");
    /** @type {Phrase} */
    const verdict = [isProved ? "acesUp.hint.lost" : "acesUp.hint.undecided"];
    if (!move) {
      const further = best.verdict === "unknown" ? "acesUp.hint.noneFound" : "acesUp.hint.noneLeft";
      return { move, says: [verdict, [further]] };
    }
    const advice = { move: acesUpTable.describe(position, move) };
    if (best.verdict === "winnable")
      return { move, says: [["advice.hint", advice], ["acesUp.hint.wins"]] };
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
