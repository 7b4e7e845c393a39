// All of Aces Up that a first move needs.

import { acesUpTable } from "./layout.js";
import { acesUpRules } from "./rules.js";

/** @type {import("../../types.js").Game<import("./rules.js").AcesUp>} */
export const acesUp = {
  ...acesUpRules,
  ...acesUpTable,
  searches: {
    solve: "solve_aces_up",
    short: "short_aces_up",
    coach: "coach_aces_up",
    grade: "grade_aces_up",
  },
};
