// The notice of a win: how it compares, and at most three ways on.

import { hasOthersMoves } from "../table/timeline.js";
import { byId, el, setText } from "../ui/elements.dom.js";
import { showNotice } from "../ui/notices.dom.js";
import { sentences, t } from "../ui/words.js";
import { celebrate } from "./celebrate.dom.js";
import { bestCount, comparisons } from "./count.js";
import { challengeOf } from "./state.js";
import { shareButton, watchChallenge } from "./whose-game.dom.js";

/** @import {Button} from "../types.js" */
/** @import {Page} from "./page.dom.js" */

/** @param {Page} page @param {() => Button} nextStep what the page would have a winner do next */
export function showWins(page, nextStep) {
  const { app, facts, coach } = page;
  const winFacts = el("p", { class: "win-facts", role: "status" });
  const fewer = { label: t("outcome.fewer"), run: () => app.dispatch({ type: "tryForFewer" }) };
  const again = { label: t("outcome.again"), run: () => app.dispatch({ type: "seek", cursor: 0 }) };
  const review = { label: t("coach.review"), run: () => coach.use((part) => part.review()) };
  /** The best on record while this game was still being played. @type {number | null} */
  let bestBefore = null;
  let wasWon = false;

  function showWin() {
    const { state, context } = app;
    if (!state.deal || !app.showsWonGame) return;
    const [own, challenge] = [state.game, challengeOf(state.game)];
    const count = own.cursor;
    const next = { ...(challenge ? watchChallenge(page, challenge) : nextStep()), primary: true };
    const best = bestCount(context.store, state.deal.id);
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
    const { state, context, showsWonGame } = app;
    const isOwnWin = state.deal && showsWonGame && !hasOthersMoves(state.game);
    byId("board").toggleAttribute("data-won", Boolean(isOwnWin));
    // Undo and Redo after a win do not make it a second one. Another tab's is on record already.
    const isWon = state.deal !== null && state.game.state === "won";
    if (isNewDeal || (!wasWon && action.type !== "play")) bestBefore = null;
    if (state.deal && !isWon) bestBefore = bestCount(context.store, state.deal.id);
    wasWon = isWon;
    showWin();
    if (showsWonGame && hasMoved && action.type === "play") celebrate();
  });
}
