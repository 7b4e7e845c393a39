// The notice that ends a game: a win, a proved loss, or an offer to finish.

import { isBorrowed } from "../core/saves.js";
import { celebrate } from "./ui/celebrate.js";
import { byId } from "./ui/dom.js";
import { clearNotice, showNotice } from "./ui/notices.js";
import { whileSolving } from "./ui/solving.js";
import { t } from "./words.js";

/** @import {Button, Phrase} from "../types.js" */
/** @import {Coach} from "./coach/coach.js" */
/** @import {Page} from "./game-page.js" */

const FINISH_PAUSE_MILLISECONDS = 75;

/** @param {Page} page @param {Coach} coach @param {Button} newDeal
 * @param {() => Button[]} afterWin what else the page offers to a winner */
export function showOutcomes({ app, game, solver }, coach, newDeal, afterWin) {
  const review = { label: t("coach.review"), run: () => coach.review() };
  const forget = () => clearNotice("outcome");
  /** True during a move of the finish, which needs no offer to finish. */
  let isFinishing = false;

  /** Plays a line move by move, until anything else changes the table. @param {string[]} line */
  function finish([move, ...rest]) {
    const expected = (app.line?.cursor ?? 0) + 1;
    forget();
    isFinishing = true;
    app.dispatch({ type: "play", moves: [move] });
    isFinishing = false;
    const { untilMoved } = app;
    if (!rest.length || app.line?.cursor !== expected) return;
    const goOn = () => untilMoved.aborted || app.state.study || finish(rest);
    setTimeout(goOn, FINISH_PAUSE_MILLISECONDS);
  }

  /** @param {Phrase} reason */
  function showLoss(reason) {
    const actions = [
      { ...review, primary: true },
      { label: t("tool.undo"), run: () => app.dispatch({ type: "undo" }) },
      { label: t("outcome.again"), run: () => app.dispatch({ type: "restart" }) },
      newDeal,
    ];
    showNotice("outcome", { text: t(...reason), tone: "bad", actions });
  }

  /** @param {number} count @param {boolean} isOwn */
  function showWin(count, isOwn) {
    const text = t(isOwn ? "outcome.won" : "outcome.wonWithHelp", { count });
    const actions = [{ ...newDeal, primary: true }, ...afterWin(), review];
    showNotice("outcome", { text, tone: "good", actions });
  }

  function checkEnding() {
    const signal = app.untilMoved;
    const asking = game.ending(app.position, solver, signal).then((ending) => {
      if (signal.aborted || app.state.study) return;
      if (!ending) return forget();
      if ("lost" in ending) return showLoss(ending.lost);
      const actions = [
        { label: t("outcome.finish"), primary: true, run: () => finish(ending.finish) },
      ];
      showNotice("outcome", { text: t("outcome.canFinish"), tone: "good", actions });
    });
    // A notice that still holds stays in place; one that may not goes, unless the answer is quick.
    whileSolving(asking, { signal, onSlow: forget, onFail: forget });
  }

  app.subscribe(({ action, hasMoved }) => {
    const { state, position } = app;
    if (!hasMoved && ["settings", "compete", "refresh", "remove"].includes(action.type)) return;
    const isPlayersWin = state.deal && position.isWon && !state.visit && !state.study;
    byId("board").toggleAttribute("data-won", Boolean(isPlayersWin));
    if (isPlayersWin) {
      showWin(state.own.cursor, !isBorrowed(state.own));
      if (action.type === "play") celebrate();
    } else if (!state.deal || state.study || position.isWon) forget();
    else if (!isFinishing) checkEnding();
  });
}
