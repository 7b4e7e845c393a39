// The notice that ends a game: a win, a proved loss, or an offer to finish.

import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { showCount } from "./count.dom.js";
import { warnOfClearing } from "./keeping.dom.js";
import { offerQuickPlay } from "./quick-play-offer.dom.js";
import { tellWhoseGame } from "./whose-game.dom.js";
import "./outcome.css";
import { whileSolving } from "../engine/waiting.dom.js";
import { t } from "../ui/words.js";
import { showWins } from "./win.dom.js";

/** @import {Button, CoachedGame, Phrase} from "../types.js" */
/** @import {Page} from "./page.dom.js" */

const FINISH_PAUSE_MILLISECONDS = 75;

/** @param {Page} page @param {CoachedGame} game @param {Button} newDeal
 * @param {() => Button[]} ownButtons the page's */
export function showOutcomes(page, game, newDeal, ownButtons) {
  const { app, table, solver, coach } = page;
  const review = { label: t("coach.review"), run: () => coach.use((part) => part.review()) };
  const forget = () => clearNotice("outcome");
  /** True during a move of the finish, which needs no offer to finish. */
  let isFinishing = false;

  /** Plays a line move by move, until anything else changes the table. @param {string[]} line */
  function finish([move, ...rest]) {
    const expected = table.own.cursor + 1;
    forget();
    isFinishing = true;
    app.dispatch({ type: "play", moves: [move] });
    isFinishing = false;
    const { untilMoved } = table;
    if (!rest.length || table.own.cursor !== expected) return;
    const goOn = () => untilMoved.aborted || table.isLooking || finish(rest);
    setTimeout(goOn, FINISH_PAUSE_MILLISECONDS);
  }

  /** @param {Phrase} reason */
  function showLoss(reason) {
    const actions = [
      ...(app.state.deal?.thresholds ? [{ ...review, primary: true }] : []),
      { label: t("tool.undo"), run: () => app.dispatch({ type: "undo" }) },
      { label: t("outcome.again"), run: () => app.dispatch({ type: "seek", cursor: 0 }) },
      newDeal,
    ];
    showNotice("outcome", { text: t(...reason), tone: "bad", actions });
    app.dispatch({ type: "lose" });
  }

  /** Finishes in as few moves as the solver can. @param {string[]} plain a line that needs none */
  async function finishShortly(plain) {
    const signal = table.untilMoved;
    forget();
    const { line } = await solver
      .shortLine(table.position, signal, "short")
      .catch(() => ({ line: [] }));
    if (signal.aborted || table.isLooking) return;
    finish(line.length && line.length < plain.length ? line : plain);
  }

  function checkEnding() {
    const signal = table.untilMoved;
    const asking = game.ending(table.position, solver, signal).then((ending) => {
      if (signal.aborted || table.isLooking) return;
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

  function follow() {
    if (app.showsWonGame || table.isLooking) return;
    if (!app.state.deal || table.position.isWon) forget();
    else if (!isFinishing) checkEnding();
  }

  app.subscribe(() => showCount(app));
  table.subscribe(({ hasMoved, hasNewMode }) => (hasMoved || hasNewMode) && follow());
  follow();
  showWins(
    page,
    () =>
      ownButtons()
        .filter(({ isNext }) => isNext)
        .at(-1) ?? newDeal,
  );
  tellWhoseGame(page);
  offerQuickPlay(page);
  warnOfClearing(page);
}
