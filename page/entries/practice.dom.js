// The practice page. It alone loads the puzzles.

import { coachedAcesUp } from "../games/aces-up/advice.js";
import acesUpLessons from "../games/aces-up/puzzles.json";
import { coachedKlondike } from "../games/klondike/advice.js";
import klondikeLessons from "../games/klondike/puzzles.json";
import { startPractice } from "../practice/page.dom.js";

startPractice([
  { game: coachedKlondike, lessons: klondikeLessons },
  { game: coachedAcesUp, lessons: acesUpLessons },
]);
