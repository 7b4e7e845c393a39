// The notice that ends a game: a win, a proved loss, or an offer to finish.

import { isBorrowed } from "../core/saves.js";
import { factsLine } from "./deal-facts.js";
import { offerQuickPlay } from "./table/quick-play-offer.js";
import { celebrate } from "./ui/celebrate.js";
import { byId, el, setText } from "./ui/dom.js";
import { clearNotice, showNotice } from "./ui/notices.js";
import "../styles/outcome.css";
import { whileSolving } from "./ui/solving.js";
import { t } from "./words.js";

/** @import {Button, Phrase} from "../types.js" */
/** @import {Page} from "./game-page.js" */

const FINISH_PAUSE_MILLISECONDS = 75;

/** @param {Page} page @param {Button} newDeal
 * @param {() => Button[]} afterWin what else the page offers to a winner */
export function showOutcomes(page, newDeal, afterWin) {
  const { app, game, solver, facts, coach, menus } = page;
  const winFacts = el("p", { class: "win-facts", role: "status" });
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

  function showWin() {
    const { state } = app;
    if (!state.deal || !app.position.isWon || state.visit || state.study) return;
    const isOwn = !isBorrowed(state.own);
    const won = t(isOwn ? "outcome.won" : "outcome.wonWithHelp", { count: state.own.cursor });
    const fewer = { label: t(isOwn ? "outcome.fewer" : "outcome.again"), run: tryAgain };
    const share = {
      label: t("share.title"),
      run: () => menus.use(({ openShare }) => openShare(page)),
    };
    const actions = [{ ...newDeal, primary: true }, review, share, fewer, ...afterWin()];
    setText(winFacts, factsLine(facts) || "\u00a0");
    showNotice("outcome", { text: won, tone: "good", extra: winFacts, actions });
    facts.want("grade");
    facts.want("par");
  }

  /** From the opening, and as a Compete run if it can be one. The win is on record. */
  function tryAgain() {
    app.dispatch({ type: "restartAsRun" });
    app.dispatch({ type: "restart" });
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

  facts.follow(showWin);
  app.subscribe(({ action, hasMoved }) => {
    const { state, position } = app;
    if (!hasMoved && ["settings", "compete", "record", "refresh", "remove"].includes(action.type))
      return;
    const isPlayersWin = state.deal && position.isWon && !state.visit && !state.study;
    byId("board").toggleAttribute("data-won", Boolean(isPlayersWin && !isBorrowed(state.own)));
    if (isPlayersWin) {
      showWin();
      if (action.type === "play") celebrate();
    } else if (!state.deal || state.study || position.isWon) forget();
    else if (!isFinishing) checkEnding();
  });
  offerQuickPlay(page);
}
