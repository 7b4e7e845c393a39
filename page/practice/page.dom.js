// The practice page: the list of lessons, or the one that the address names.

import { preloadSolver } from "../engine/engine.dom.js";
import { openContext } from "../store/storage.dom.js";
import { say } from "../ui/notices.dom.js";
import { loadTheRest } from "../ui/parts.dom.js";
import { t } from "../ui/words.js";
import { seriesIn } from "./lessons.js";
import { showList } from "./list.dom.js";
import { showSeries } from "./series.dom.js";
import "./practice.css";

/** @typedef {{game: import("../types.js").CoachedGame<any>, lessons: import("./lessons.js").Lessons}} Practice */

/** @param {Practice[]} games */
export async function startPractice(games) {
  const query = new URLSearchParams(location.search);
  const contexts = await Promise.all(games.map(({ game }) => openContext(game)));
  const named = games.map(({ lessons }, at) => seriesIn(lessons, contexts[at], query));
  const at = named.findIndex(Boolean);
  const series = named[at];
  if (series) showSeries(games[at].game, contexts[at], series);
  else showList(games.map((each, place) => ({ ...each, context: contexts[place] })));
  if (!series && query.get("lesson")) say(t("practice.noSuchLesson"));
  loadTheRest(preloadSolver);
}
