// The notice that ends a game: a win, a proved loss, or an offer to finish.

import { tellWhoseGame } from "./link-notices.js";
import { showCount } from "./move-count.js";
import { offerQuickPlay } from "./table/quick-play-offer.js";
import { clearNotice, showNotice } from "./ui/notices.js";
import "../styles/outcome.css";
import { whileSolving } from "./ui/solving.js";
import { showWins } from "./win-notice.js";
import { t } from "./words.js";

/** @import {Button, Phrase} from "../types.js" */
/** @import {Page} from "./game-page.js" */

const FINISH_PAUSE_MILLISECONDS = 75;
const QUIET_ACTIONS = ["settings", "compete", "record", "refresh", "remove", "lose"];

/** @param {Page} page @param {Button} newDeal @param {() => Button[]} ownButtons the page's */
export function showOutcomes(page, newDeal, ownButtons) {
  const { app, game, solver, coach } = page;
  const review = { label: t("coach.review"), run: () => coach.use((part) => part.review()) };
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
    const goOn = () => untilMoved.aborted || app.state.viewing || finish(rest);
    setTimeout(goOn, FINISH_PAUSE_MILLISECONDS);
  }

  /** @param {Phrase} reason */
  function showLoss(reason) {
    const actions = [
      ...(app.state.deal?.thresholds ? [{ ...review, primary: true }] : []),
      { label: t("tool.undo"), run: () => app.dispatch({ type: "undo" }) },
      { label: t("outcome.again"), run: () => app.dispatch({ type: "restart" }) },
      newDeal,
    ];
    showNotice("outcome", { text: t(...reason), tone: "bad", actions });
    app.dispatch({ type: "lose" });
  }

  /** Finishes in as few moves as the solver can. @param {string[]} plain a line that needs none */
  async function finishShortly(plain) {
    const signal = app.untilMoved;
    forget();
    const { line } = await solver
      .shortLine(app.position, signal, "short")
      .catch(() => ({ line: [] }));
    if (signal.aborted || app.state.viewing) return;
    finish(line.length && line.length < plain.length ? line : plain);
  }

  function checkEnding() {
    const signal = app.untilMoved;
    const asking = game.ending(app.position, solver, signal).then((ending) => {
      if (signal.aborted || app.state.viewing) return;
      if (!ending) return forget();
      if ("lost" in ending) return showLoss(ending.lost);
      const actions = [
        { label: t("outcome.finish"), primary: true, run: () => finishShortly(ending.finish) },
      ];
      showNotice("outcome", { text: t("outcome.canFinish"), tone: "good", actions });
    });
    // A notice that still holds stays in place; one that may not goes, unless the answer is quick.
    whileSolving(asking, { signal, onSlow: forget, onFail: forget });
  }

  app.subscribe(({ action, hasMoved }) => {
    const { state, position, showsWonGame } = app;
    showCount(app);
    if (showsWonGame || (!hasMoved && QUIET_ACTIONS.includes(action.type))) return;
    if (!state.deal || state.viewing || position.isWon) forget();
    else if (!isFinishing) checkEnding();
  });
  showWins(
    page,
    () =>
      ownButtons()
        .filter(({ isNext }) => isNext)
        .at(-1) ?? newDeal,
  );
  tellWhoseGame(page);
  offerQuickPlay(page);
}
