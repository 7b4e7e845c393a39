// All of Aces Up that a first move needs.

import { acesUpRules } from "./rules.js";
import { acesUpTable } from "./table.js";

/** @type {import("../../types.js").GameBasics<import("./rules.js").AcesUp>} */
export const acesUpBasics = {
  ...acesUpRules,
  ...acesUpTable,
  searches: {
    solve: "solve_aces_up",
    short: "short_aces_up",
    coach: "coach_aces_up",
    grade: "grade_aces_up",
  },
};
