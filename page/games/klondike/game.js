// All of Klondike that a first move needs.

import { klondikeTable } from "./layout.js";
import { klondikeRules } from "./rules.js";

/** @type {import("../../types.js").Game<import("./rules.js").Klondike>} */
export const klondike = {
  ...klondikeRules,
  ...klondikeTable,
  searches: {
    solve: "solve_klondike",
    short: "short_klondike",
    coach: "coach_klondike",
    grade: "grade_klondike",
  },
};
