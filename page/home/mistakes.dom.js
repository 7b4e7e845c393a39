// The player's commonest mistakes in one game, under the names of their lessons. Games that have had
// no review are judged only while this is unfolded.

import { el, setText } from "../ui/elements.dom.js";
import { Task } from "../ui/task.js";
import { sentences, t } from "../ui/words.js";
import { judgeGames, summaryOf } from "./judge-games.js";

/** @import {Context, MessageKey, Phrase} from "../types.js" */

/** @param {import("../coach/adviser.js").Adviser} adviser @param {Context} context
 * @param {AbortSignal} closed */
export function mistakesView(adviser, context, closed) {
  const { game } = adviser;
  const [list, note] = [el("ul", { class: "mistakes" }), el("p", { class: "muted" })];
  const section = el(
    "details",
    { class: "fold" },
    el("summary", {}, t("mistakes.title")),
    list,
    note,
  );
  const judging = new Task();

  /** @param {Phrase[]} progress */
  function draw(...progress) {
    const { games, half, commonest } = summaryOf(game, context);
    const items = commonest.map(({ lesson, count, later, earlier }) => {
      /** @type {Phrase[]} */
      const phrases = [["mistakes.times", { count }]];
      if (half)
        phrases.push([
          later < earlier ? "mistakes.rarer" : "mistakes.noRarer",
          { later, earlier, half },
        ]);
      const href = `practice/?${lesson ? `lesson=${lesson}` : `mistakes=${game.id}`}`;
      const name = t(
        lesson ? /** @type {MessageKey} */ (`lesson.${lesson}.title`) : "mistakes.other",
      );
      return el("li", {}, el("a", { href }, name), " ", el("span", {}, sentences(phrases)));
    });
    if (list.textContent !== items.map(({ textContent }) => textContent).join(""))
      list.replaceChildren(...items);
    /** @type {Phrase} */
    const basis = [
      games ? (items.length ? "mistakes.basis" : "mistakes.none") : "mistakes.noGames",
      { count: games },
    ];
    setText(note, sentences(games || !progress.length ? [basis, ...progress] : progress));
  }

  section.addEventListener("toggle", async () => {
    const signal = judging.restart();
    try {
      for await (const count of section.open ? judgeGames(adviser, context, signal) : [])
        count ? draw(["mistakes.judging", { count }]) : draw();
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      draw(["mistakes.stopped"]);
    }
  });
  closed.addEventListener("abort", () => judging.restart());
  return section;
}
