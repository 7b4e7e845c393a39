// The practice page. It alone loads the puzzles.

import { startPractice } from "./browser/practice/index.js";
import { acesUp } from "./games/aces-up/index.js";
import acesUpLessons from "./games/aces-up/puzzles.json";
import { klondike } from "./games/klondike/index.js";
import klondikeLessons from "./games/klondike/puzzles.json";

/** @typedef {import("./core/practice/lessons.js").Lesson[]} Lessons */

startPractice([
  { game: klondike, lessons: /** @type {Lessons} */ (klondikeLessons) },
  { game: acesUp, lessons: /** @type {Lessons} */ (acesUpLessons) },
]);
