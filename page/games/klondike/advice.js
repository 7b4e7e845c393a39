// Klondike, with its advice, which a page loads after the table.

import { klondike } from "./game.js";
import { klondikeTable } from "./layout.js";
import { hint, plainFinish, progressMove } from "./plain-hint.js";
import { Klondike } from "./rules.js";

/** @import {Solver} from "../../engine/solver.js" */
/** @import {CoachedGame} from "../../types.js" */

const PROGRESS = { search: "klondike_can_progress", budget: "quick" };
/** What kernel/api.h takes for a card that has not shown. */
const UNKNOWN_BYTE = 255;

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
  deadlockSearch: "deadlock_klondike",
  prefix: "klondike",
  hintSeesHiddenCards: false,
  isIdle: (move) => move === "d",

  covered: ({ columns, faceDown, stock }) => [
    ...columns.flatMap((cards, column) => cards.slice(0, faceDown[column])),
    ...stock,
  ],

  encodeKnown({ position, unseen }) {
    const bytes = position.encode();
    // The piles come last, each as its length and then its cards.
    const piles = [...position.columns, position.stock, position.waste];
    const places = piles.flatMap((cards) => ["", ...cards]);
    const start = bytes.length - places.length;
    return bytes.map((byte, at) => (unseen.includes(places[at - start]) ? UNKNOWN_BYTE : byte));
  },

  withEachCard: (position, change) =>
    new Klondike({
      ...position,
      columns: position.columns.map((cards) => cards.map(change)),
      stock: position.stock.map(change),
      waste: position.waste.map(change),
    }),

  turnedOver(position, cards) {
    const faceDown = position.faceDown.map((count, column) =>
      position.columns[column].findIndex((card, at) => at === count || cards.includes(card)),
    );
    return new Klondike({ ...position, faceDown: faceDown.map((count) => Math.max(count, 0)) });
  },

  async hint(known, adviser, signal, hasCoach = true) {
    const [{ position, unseen }, { solver }] = [known, adviser];
    // The plain hint needs no solver, so it is given without one too.
    const isOver = solver.isReady && (await isDeadEnd(position, solver, signal));
    if (isOver) return { move: null, says: [["klondike.hint.deadEnd"]] };
    const [finishing] = (position.faceDown.every((count) => !count) && plainFinish(position)) || [];
    const asksCoach = hasCoach && solver.isReady && !finishing;
    const [plan] = asksCoach ? await adviser.plans("hint", known, signal) : [];
    const hasUnseenStock = position.stock.some((card) => unseen.includes(card));
    const move = finishing ?? plan?.moves[0] ?? hint(position, hasUnseenStock);
    if (!move) return { move, says: [["klondike.hint.none"]] };
    const words = { move: klondikeTable.describe(position, move) };
    return { move, says: [["advice.hint", words]], isAdvice: Boolean(plan) };
  },

  async ending(position, solver, signal) {
    if (position.faceDown.every((count) => !count)) {
      const finish = plainFinish(position) ?? (await solver.solve(position, signal)).line;
      if (finish.length) return { finish };
    }
    return (await isDeadEnd(position, solver, signal)) ? { lost: ["klondike.deadEnd"] } : null;
  },
};
