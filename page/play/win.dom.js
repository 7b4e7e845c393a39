// The end of a won game: the cascade, and a notice with the month and at most three ways on.

import { drawMonth } from "../daily/month.dom.js";
import { hasOthersMoves } from "../table/timeline.js";
import { byId, el } from "../ui/elements.dom.js";
import { showNotice } from "../ui/notices.dom.js";
import { sentences, t } from "../ui/words.js";
import { cascade } from "./cascade.dom.js";
import { bestCount, comparisons } from "./count.js";
import { challengeOf } from "./state.js";
import { shareButton, watchChallenge } from "./whose-game.dom.js";

/** @import {Button, Phrase} from "../types.js" */
/** @import {Page} from "./page.dom.js" */

/** @param {Page} page @param {() => Button} nextDeal */
export function showWins(page, nextDeal) {
  const { app, table, facts } = page;
  const extra = el("div", { class: "win-facts" });
  const fewer = { label: t("outcome.fewer"), run: () => app.dispatch({ type: "tryForFewer" }) };
  const again = { label: t("outcome.again"), run: () => app.dispatch({ type: "seek", cursor: 0 }) };
  /** The best on record while this game was still being played. @type {number | null} */
  let bestBefore = null;
  let wasWon = false;
  /** The month waits until the cards have left, since it takes their room. */
  let isCascading = false;

  function showWin() {
    const { state, context } = app;
    if (!state.deal || !app.showsWonGame) return;
    const [{ deal, game }, challenge] = [state, challengeOf(state.game)];
    const [count, isOwn] = [game.cursor, !hasOthersMoves(game)];
    const best = bestCount(context.store, deal.id);
    /** @type {Phrase[]} */
    const says = isOwn
      ? [["outcome.won", { count }], ...comparisons(count, { best, bestBefore, challenge })]
      : [["outcome.wonWithHelp", { count }]];
    const last = challenge ? watchChallenge(page, challenge) : fewer;
    const actions = [
      { ...nextDeal(), primary: true },
      ...(isOwn ? [shareButton(page), last] : [again]),
    ];
    const wantsPar = game.fewer || challenge || app.hasRun;
    if (wantsPar) facts.want("par");
    extra.replaceChildren(
      wantsPar && facts.par ? el("p", {}, t("outcome.par", { par: facts.par })) : "",
      isOwn && deal.date && !isCascading ? drawMonth(context, deal.date) : "",
    );
    showNotice("outcome", { text: sentences(says), tone: "good", extra, actions });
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
    if (showsWonGame && hasMoved && action.type === "play") {
      isCascading = true;
      cascade(table, () => {
        isCascading = false;
        // After the click, so that no button moves from under it.
        setTimeout(showWin);
      });
    }
    showWin();
  });
}
