// The coach on a game's page: what its help costs in Compete, and what a review leaves on record.

import { Adviser } from "../coach/adviser.js";
import { Coach } from "../coach/coach.dom.js";
import { showLiveVerdict } from "../coach/live-verdict.dom.js";
import { offerLinkedLine } from "../coach/playback.dom.js";
import { teachingKind } from "../coach/review.js";
import { takesRuns } from "../deals/dates.js";
import { keepMistakes } from "../store/mistakes.js";
import { confirmAction } from "../ui/dialog.dom.js";
import { t } from "../ui/words.js";
import { runObstacle } from "./state.js";

/** @import {Button, CoachedGame} from "../types.js" */

/** @param {import("./page.dom.js").Page} page @param {CoachedGame} game @param {Button} newDeal */
export function startCoach(page, game, newDeal) {
  const { app, table, solver } = page;
  const { context } = app;
  /** Whether the deal could still give a run: this game, or a better one after it. */
  const isRunAtStake = () => app.state.deal !== null && !runObstacle(app.state.deal, context);

  /** After this, the deal on the table is no run in this browser. */
  function notePeek() {
    const date = app.state.deal?.date;
    if (date && context.leaderboard && !app.competitor.peeked.includes(date))
      app.dispatch({ type: "compete", does: "peek", date });
  }

  /** In a Compete run, the price of the coach is the run. */
  async function isAllowed() {
    if (!isRunAtStake()) return true;
    const givesUp = await confirmAction({
      title: t("coach.giveUpTitle"),
      text: t("coach.giveUpText"),
      accept: t("run.giveUp"),
      decline: t("run.keep"),
      warns: true,
    });
    if (givesUp) notePeek();
    return givesUp;
  }

  showLiveVerdict(page, isRunAtStake, notePeek);
  const coach = new Coach(new Adviser(game, solver), {
    table,
    newDeal,
    wasEntered: false,
    isAllowed,
    notePeek,
    noteLoss: () => app.dispatch({ type: "lose" }),
    canJudge: () => Boolean(app.state.deal?.thresholds),
    isContested() {
      const date = context.leaderboard && app.state.deal?.date;
      return Boolean(date && takesRuns(date, context.clock.now()));
    },
    playFrom: (from) => app.dispatch({ type: "playFrom", from }),
    keepMistakes: (line, judged) =>
      app.state.deal &&
      keepMistakes(context, app.state.deal, line, judged, (move) => teachingKind(game, move)),
    practiceLink: (moves, lesson) =>
      `?${new URLSearchParams({ lesson, deal: app.state.deal?.id ?? "", moves: moves.join("-") })}`,
  });
  app.subscribe(({ action }) => {
    const { game: open } = app.state;
    // A link with no moves opens the player's own game, which may be anywhere.
    if (action.type === "arrive" && open)
      offerLinkedLine(coach, action.address, open.branch === null ? open.cursor : 0);
  });
  return coach;
}
