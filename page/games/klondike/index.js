// Klondike, as the page takes it.

import { ORDERED_DECK } from "../cards.js";
import { hint, plainFinish, progressMove } from "./advice.js";
import { misfortune, reason } from "./reasons.js";
import { Klondike, klondikeRules } from "./rules.js";
import { klondikeTable } from "./table.js";

/** @import {Solver} from "../../core/solver.js" */
/** @import {Game} from "../../types.js" */

const PROGRESS = { search: "klondike_can_progress", budget: "quick" };

/** Whether it is proved that no line uncovers a card or adds to the foundations.
 * @param {Klondike} position @param {Solver} solver @param {AbortSignal} signal */
const isDeadEnd = async (position, solver, signal) =>
  !progressMove(position) && (await solver.verdict(PROGRESS, position, signal)) === "unwinnable";

/** @type {Game<Klondike>} */
export const klondike = {
  ...klondikeRules,
  ...klondikeTable,
  searches: {
    solve: "solve_klondike",
    short: "short_klondike",
    advise: "advise_klondike",
    review: "review_klondike",
    grade: "grade_klondike",
  },
  encodeKnown(position) {
    const columns = position.columns.map((cards, column) =>
      cards.map((card, index) => (index < position.faceDown[column] ? ORDERED_DECK[0] : card)),
    );
    return new Klondike({ ...position, columns }).encode();
  },
  reason,
  misfortune,
  isIdle: (move) => move === "d",

  async hint(position, solver, signal) {
    // The everyday hint needs no solver, so it is given without one too.
    const isOver = solver.isReady && (await isDeadEnd(position, solver, signal));
    if (isOver) return { move: null, says: [["klondike.hint.deadEnd"]] };
    const move = hint(position);
    if (!move) return { move, says: [["klondike.hint.none"]] };
    return {
      move,
      says: [["klondike.hint.move", { move: klondikeTable.describe(position, move) }]],
    };
  },

  async ending(position, solver, signal) {
    if (position.faceDown.every((count) => !count)) {
      const finish = plainFinish(position) ?? (await solver.solve(position, signal)).line;
      if (finish.length) return { finish };
    }
    return (await isDeadEnd(position, solver, signal)) ? { lost: ["klondike.deadEnd"] } : null;
  },
};
