// The coach on a game's page: what its help costs in Compete, and what a review leaves on record.

import { Coach } from "../coach/coach.dom.js";
import { takesRuns } from "../deals/dates.js";
import { keepMistakes } from "../store/mistakes.js";
import { confirmAction } from "../ui/dialog.dom.js";
import { t } from "../ui/words.js";
import { challengeOf, runObstacle } from "./state.js";

/** @import {Button, CoachedGame} from "../types.js" */

/** @param {import("./page.dom.js").Page} page @param {CoachedGame} game @param {Button} newDeal */
export function startCoach({ app, table, solver, preferences, facts }, game, newDeal) {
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

  const coach = new Coach({
    table,
    game,
    solver,
    newDeal,
    preferences,
    facts,
    isAllowed,
    notePeek,
    isRunAtStake,
    canJudge: () => Boolean(app.state.deal?.thresholds),
    challenge: () => app.state.game && challengeOf(app.state.game),
    isContested() {
      const date = context.leaderboard && app.state.deal?.date;
      return Boolean(date && takesRuns(date, context.clock.now()));
    },
    playFrom: (from) => app.dispatch({ type: "playFrom", from }),
    keepMistakes: (line, judged) =>
      app.state.deal && keepMistakes(context, app.state.deal, line, judged),
  });
  return coach;
}
