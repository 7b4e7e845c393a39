// Aces Up, with what Solve my game needs to enter a position of it.

import { ACE, ORDERED_DECK, rankOf } from "../cards.js";
import { coachedAcesUp } from "./advice.js";
import { AcesUp, COLUMNS } from "./rules.js";

/** @import {Phrase} from "../../types.js" */

/** @type {import("../../solve/types.js").SolveGame<AcesUp>} */
export const acesUpToSolve = {
  ...coachedAcesUp,
  columnCount: COLUMNS.length,
  gonePile: "discards",
  hasWaste: false,
  hasFaceDown: false,

  laidOut: ({ columns, stock, gone }) => new AcesUp(columns, stock, gone),

  listing: ({ columns, stock, discards }) => ({
    columns,
    faceDown: COLUMNS.map(() => 0),
    stock,
    waste: [],
    gone: discards,
    recycles: 0,
  }),

  faults({ columns, stock, discards }, unknown) {
    const rows = (ORDERED_DECK.length - stock.length) / COLUMNS.length;
    const aces = discards.filter((card) => rankOf(card) === ACE);
    /** @type {Phrase[]} */
    const faults = aces.map((card) => ["solve.fault.ace", { card }]);
    if (!columns.flat().length) faults.push(["solve.fault.noColumn"]);
    if (!Number.isInteger(rows)) faults.push(["solve.fault.rows", { count: stock.length }]);
    for (const [index, cards] of columns.entries()) {
      const column = index + 1;
      if (Number.isInteger(rows) && cards.length > rows)
        faults.push(["solve.fault.tooLong", { column }]);
      if (cards.slice(0, -1).some((card) => unknown.includes(card)))
        faults.push(["solve.fault.unknownUnder", { column }]);
    }
    return faults;
  },
};
