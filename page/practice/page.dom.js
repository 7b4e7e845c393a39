// The practice page: the list of lessons, or the one that the address names.

import { preloadSolver } from "../engine/engine.dom.js";
import { keepPlaces, placeIn } from "../store/lessons.js";
import { openContext } from "../store/storage.dom.js";
import { say } from "../ui/notices.dom.js";
import { loadTheRest } from "../ui/parts.dom.js";
import { t } from "../ui/words.js";
import { lessonIn, mistakesAsPuzzles, puzzlesOf } from "./lessons.js";
import { showList } from "./list.dom.js";
import { SeriesView } from "./series.dom.js";
import { lessonWords } from "./wording.js";
import "./practice.css";

/** @import {Lesson} from "./lessons.js" */
/** @import {Context} from "../types.js" */
/** @import {CoachedGame} from "../types.js" */

/** @typedef {{game: CoachedGame, lessons: Lesson[], context: Context}} Lessons all the practice of one game */

/** @param {Lessons} lessonsOfGame @param {URLSearchParams} query @returns {boolean} whether it is named */
function openNamed({ game, lessons, context }, query) {
  const lesson = lessonIn(lessons, query);
  if (lesson) {
    const puzzles = puzzlesOf(lesson, context.deals);
    const asked = Number(query.get("puzzle")) - 1;
    new SeriesView(game, context, {
      ...lessonWords(lesson.id),
      puzzles,
      addressOf: (index) => `?lesson=${lesson.id}&puzzle=${index + 1}`,
      onRight: (index) => keepPlaces(context.store, { [lesson.id]: index + 1 }),
    }).open(puzzles[asked] ? asked : placeIn(context.store, lesson.id) % puzzles.length);
    return true;
  }
  const puzzles = query.get("mistakes") === game.id ? mistakesAsPuzzles(context) : [];
  if (!puzzles.length) return false;
  new SeriesView(game, context, {
    title: t("practice.mistakes"),
    idea: t("practice.mistakesIdea"),
    puzzles,
    addressOf: () => `?mistakes=${game.id}`,
  }).open(0);
  return true;
}

/** @param {{game: CoachedGame<any>, lessons: Lesson[]}[]} games */
export async function startPractice(games) {
  const contexts = await Promise.all(games.map(({ game }) => openContext(game)));
  const all = games.map((each, at) => ({ ...each, context: contexts[at] }));
  const query = new URLSearchParams(location.search);
  if (!all.some((lessonsOfGame) => openNamed(lessonsOfGame, query))) {
    showList(all);
    if (query.has("lesson")) say(t("practice.noSuchLesson"));
  }
  loadTheRest(preloadSolver);
}
