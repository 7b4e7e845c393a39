// The player's commonest kinds of mistake in one game, filled in as their games are judged.

import { el } from "../ui/elements.dom.js";
import { sentences, t } from "../ui/words.js";
import { judgeGames, summaryOf } from "./judge-games.js";
import { themeOf } from "./mistake-themes.js";

/** @import {Phrase} from "../types.js" */

/** @param {Parameters<typeof judgeGames>[0]} table */
export function mistakesView(table) {
  const list = el("ul", { class: "mistakes" });
  const note = el("p", { class: "muted" });

  /** @param {Phrase | null} progress */
  function draw(progress) {
    const { games, half, commonest } = summaryOf(table.context, themeOf);
    const items = commonest.map(({ theme, count, later, earlier }) => {
      /** @type {Phrase[]} */
      const phrases = [["mistakes.times", { count }]];
      const trend = later < earlier ? "mistakes.rarer" : "mistakes.noRarer";
      if (half) phrases.push([trend, { later, earlier, half }]);
      return el("li", {}, el("b", {}, t(theme)), " ", el("span", {}, sentences(phrases)));
    });
    list.replaceChildren(...items);
    /** @type {Phrase[]} */
    const basis = games
      ? [[items.length ? "mistakes.basis" : "mistakes.none", { count: games }]]
      : [];
    note.textContent = sentences(
      progress ? [...basis, progress] : games ? basis : [["mistakes.noGames"]],
    );
  }

  /** @param {AbortSignal} signal */
  async function fill(signal) {
    try {
      for await (const count of judgeGames(table, signal))
        draw(count ? ["mistakes.judging", { count }] : null);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      draw(["mistakes.stopped"]);
    }
  }

  draw(["games.checking"]);
  const summary = el("summary", {}, t("mistakes.title"));
  return { section: el("details", { class: "wins" }, summary, list, note), fill };
}
