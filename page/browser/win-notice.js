// The notice of a win: how it compares, and at most three ways on.

import { bestCount, comparisons } from "../core/count.js";
import { hasOthersMoves } from "../core/saves.js";
import { shareButton, watchChallenge } from "./link-notices.js";
import { celebrate } from "./ui/celebrate.js";
import { byId, el, setText } from "./ui/dom.js";
import { showNotice } from "./ui/notices.js";
import { sentences, t } from "./words.js";

/** @import {Button} from "../types.js" */
/** @import {Page} from "./game-page.js" */

/** @param {Page} page @param {() => Button} nextStep what the page would have a winner do next */
export function showWins(page, nextStep) {
  const { app, facts, coach } = page;
  const winFacts = el("p", { class: "win-facts", role: "status" });
  const fewer = { label: t("outcome.fewer"), run: () => app.dispatch({ type: "tryForFewer" }) };
  const again = { label: t("outcome.again"), run: () => app.dispatch({ type: "restart" }) };
  const review = { label: t("coach.review"), run: () => coach.use((part) => part.review()) };
  /** The best on record while this game was still being played. @type {number | null} */
  let bestBefore = null;
  let wasWon = false;

  function showWin() {
    const { state, world } = app;
    if (!state.deal || !app.showsWonGame) return;
    const { own, challenge } = state;
    const count = own.cursor;
    const next = { ...(challenge ? watchChallenge(page, challenge) : nextStep()), primary: true };
    const best = bestCount(world.store, state.deal.id);
    const text = hasOthersMoves(own)
      ? t("outcome.wonWithHelp", { count })
      : sentences([
          ["outcome.won", { count }],
          ...comparisons(count, { best, bestBefore, challenge }),
        ]);
    const reviews = app.state.deal?.thresholds ? [review] : [];
    const actions = hasOthersMoves(own)
      ? [next, again, ...reviews]
      : [next, shareButton(page), fewer];
    const { par, grade } = facts;
    const known = [grade && t(`grade.${grade}`), par && t("outcome.par", { par })];
    setText(winFacts, known.filter(Boolean).join(" · ") || "\u00a0");
    showNotice("outcome", { text, tone: "good", extra: winFacts, actions });
    facts.want("grade");
    facts.want("par");
  }

  facts.follow(showWin);
  app.subscribe(({ action, hasMoved, isNewDeal }) => {
    const { state, world, showsWonGame } = app;
    const isOwnWin = state.deal && showsWonGame && !hasOthersMoves(state.own);
    byId("board").toggleAttribute("data-won", Boolean(isOwnWin));
    // Undo and Redo after a win do not make it a second one. Another tab's is on record already.
    const isWon = state.deal !== null && state.own.state === "won";
    if (isNewDeal || (!wasWon && action.type !== "play")) bestBefore = null;
    if (state.deal && !isWon) bestBefore = bestCount(world.store, state.deal.id);
    wasWon = isWon;
    showWin();
    if (showsWonGame && hasMoved && action.type === "play") celebrate();
  });
}
