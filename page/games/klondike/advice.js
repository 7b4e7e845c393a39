// Klondike, with its advice, which a page loads after the table.

import { phraseOf } from "../reasons.js";
import { klondike } from "./game.js";
import { knowledge, swapped } from "./knowledge.js";
import { klondikeTable } from "./layout.js";
import { hint, plainFinish, progressMove } from "./plain-hint.js";

/** @import {Solver} from "../../engine/solver.js" */
/** @import {Klondike} from "./rules.js" */
/** @import {CoachedGame} from "../../types.js" */

const PROGRESS = { search: "klondike_can_progress", budget: "quick" };

/** Whether it is proved that no line uncovers a card or adds to the foundations. It is not
 * asked while that would tell what the unseen stock holds.
 * @param {Klondike} position @param {Solver} solver @param {AbortSignal} signal */
const isDeadEnd = async (position, solver, signal) =>
  !position.hasUnseenStock &&
  !progressMove(position) &&
  (await solver.verdict(PROGRESS, position, signal)) === "unwinnable";

/** @type {CoachedGame<Klondike>} */
export const coachedKlondike = {
  ...klondike,
  explain: (reason) => phraseOf(`klondike.reason.${reason.kind}`, reason),
  knowledge,
  swapped,
  hintSeesHiddenCards: false,
  isIdle: (move) => move === "d",

  async hint(position, solver, signal, played) {
    // The plain hint needs no solver, so it is given without one too.
    const isOver = solver.isReady && (await isDeadEnd(position, solver, signal));
    if (isOver) return { move: null, says: [["klondike.hint.deadEnd"]] };
    const known = played && knowledge(played.positions).at(-1);
    const asksCoach = known && played.hasCoach && solver.isReady;
    const reply = asksCoach ? await solver.askCoach("hint", known, signal) : null;
    const hasUnseenStock = known && position.stock.some((card) => known.unseen.includes(card));
    const move = reply?.plans[0].moves[0] ?? hint(position, hasUnseenStock);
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
