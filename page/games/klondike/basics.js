// All of Klondike that a first move needs.

import { ORDERED_DECK } from "../cards.js";
import { Klondike, klondikeRules } from "./rules.js";
import { klondikeTable } from "./table.js";

/** @type {import("../../types.js").GameBasics<Klondike>} */
export const klondikeBasics = {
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
};
