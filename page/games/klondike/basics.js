// All of Klondike that a first move needs.

import { klondikeRules } from "./rules.js";
import { klondikeTable } from "./table.js";

/** @type {import("../../types.js").GameBasics<import("./rules.js").Klondike>} */
export const klondikeBasics = {
  ...klondikeRules,
  ...klondikeTable,
  searches: {
    solve: "solve_klondike",
    short: "short_klondike",
    coach: "coach_klondike",
    grade: "grade_klondike",
  },
};
