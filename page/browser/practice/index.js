// The practice page: the list of lessons, or the one that the address names.

import { Deals } from "../../core/deals.js";
import { lessonIn, mistakesAsPuzzles, puzzlesOf } from "../../core/practice/lessons.js";
import { keepPlace, placeIn } from "../../core/practice/record.js";
import { loadTheRest } from "../parts.js";
import { site } from "../site.js";
import { preloadSolver } from "../solver/kernel.js";
import { clock, openStore } from "../storage.js";
import { say } from "../ui/notices.js";
import { t } from "../words.js";
import { showList } from "./list.js";
import { SeriesView } from "./series-view.js";
import { lessonWords } from "./wording.js";
import "../../styles/practice.css";

/** @import {Lesson} from "../../core/practice/lessons.js" */
/** @import {World} from "../../core/state.js" */
/** @import {Game} from "../../types.js" */

/** @typedef {{game: Game, lessons: Lesson[], world: World}} Course all the practice of one game */

/** @param {Course} course @param {URLSearchParams} query @returns {boolean} whether it is named */
function openNamed({ game, lessons, world }, query) {
  const lesson = lessonIn(lessons, query);
  if (lesson) {
    const puzzles = puzzlesOf(lesson, world.deals);
    const asked = Number(query.get("puzzle")) - 1;
    new SeriesView(game, world, {
      ...lessonWords(lesson.id),
      puzzles,
      addressOf: (index) => `?lesson=${lesson.id}&puzzle=${index + 1}`,
      onRight: (index) => keepPlace(world.store, lesson.id, index + 1),
    }).open(puzzles[asked] ? asked : placeIn(world.store, lesson.id) % puzzles.length);
    return true;
  }
  const puzzles = query.get("mistakes") === game.id ? mistakesAsPuzzles(world) : [];
  if (!puzzles.length) return false;
  new SeriesView(game, world, {
    title: t("practice.mistakes"),
    idea: t("practice.mistakesIdea"),
    puzzles,
    addressOf: () => `?mistakes=${game.id}`,
  }).open(0);
  return true;
}

/** @param {{game: Game<any>, lessons: Lesson[]}[]} games */
export function startPractice(games) {
  const store = openStore();
  const courses = games.map(({ game, lessons }) => {
    return { game, lessons, world: { store, clock, deals: new Deals(game, site, clock) } };
  });
  const query = new URLSearchParams(location.search);
  if (!courses.some((course) => openNamed(course, query))) {
    showList(courses);
    if (query.has("lesson")) say(t("practice.noSuchLesson"));
  }
  document.documentElement.dataset.ready = "";
  loadTheRest(preloadSolver);
}
