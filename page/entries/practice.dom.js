// The practice page. It alone loads the puzzles.

import { coachedAcesUp } from "../games/aces-up/advice.js";
import acesUpLessons from "../games/aces-up/puzzles.json";
import { coachedKlondike } from "../games/klondike/advice.js";
import klondikeLessons from "../games/klondike/puzzles.json";
import { startPractice } from "../practice/page.dom.js";

/** @typedef {import("../practice/lessons.js").Lesson[]} Lessons */

startPractice([
  { game: coachedKlondike, lessons: /** @type {Lessons} */ (klondikeLessons) },
  { game: coachedAcesUp, lessons: /** @type {Lessons} */ (acesUpLessons) },
]);
