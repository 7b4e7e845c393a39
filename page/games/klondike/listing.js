// Klondike, with what Solve my game needs to enter a position of it.

import { isRed, ORDERED_DECK, rankOf, SUITS, suitOf } from "../cards.js";
import { coachedKlondike } from "./advice.js";
import { COLUMNS, Klondike } from "./rules.js";

/** @import {Phrase} from "../../types.js" */

const STOCK_SIZE = 24;

/** @param {Klondike} position @param {number} index @returns {Phrase[]} */
function columnFaults({ columns, faceDown }, index) {
  const column = index + 1;
  if (faceDown[index] >= COLUMNS.length) return [["solve.fault.tooDeep", { column }]];
  const run = columns[index].slice(faceDown[index]);
  return run.slice(1).flatMap((card, at) => {
    const fits = rankOf(card) + 1 === rankOf(run[at]) && isRed(card) !== isRed(run[at]);
    return fits ? [] : [["solve.fault.run", { card, baseCard: run[at], column }]];
  });
}

/** @type {import("../../solve/types.js").SolveGame<Klondike>} */
export const klondikeToSolve = {
  ...coachedKlondike,
  columnCount: COLUMNS.length,
  gonePile: "foundations",
  hasWaste: true,
  hasFaceDown: true,

  laidOut: ({ gone, recycles, ...piles }, { draw, passes }) =>
    new Klondike({
      ...piles,
      foundations: [...SUITS].map((suit) => gone.filter((card) => card[1] === suit).length),
      draw: draw ?? 1,
      passes,
      recycles: passes ? recycles : 0,
    }),

  listing({ columns, faceDown, stock, waste, foundations, recycles }) {
    const gone = ORDERED_DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
    return { columns, faceDown, stock, waste, gone, recycles };
  },

  faults(position) {
    const faults = COLUMNS.flatMap((column) => columnFaults(position, column));
    const count = position.stock.length + position.waste.length - STOCK_SIZE;
    if (count > 0) faults.push(["solve.fault.missing", { count }]);
    if (position.passes && position.passesLeft < 1) faults.push(["solve.fault.passes"]);
    return faults;
  },
};
