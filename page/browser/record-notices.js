// Tells the player whose game is on the table, and what has happened to their saves.

import { branchesFrom } from "../core/own-game.js";
import { branchOf } from "../core/saves.js";
import { bestLine } from "../core/wins.js";
import { isSameLine } from "../games/rules.js";
import { clearNotice, showNotice } from "./ui/notices.js";
import { sentences, t } from "./words.js";

/** @import {App} from "../core/app.js" */
/** @import {Line, Seated} from "../core/state.js" */
/** @import {Phrase} from "../types.js" */

/** @param {App} app @param {Seated} state @param {Line} visit */
function tellOfVisit(app, { deal, own }, visit) {
  const [branch] = branchesFrom(deal, visit.moves, app.world);
  const hasOwn = own.moves.length > 0;
  const count = visit.moves.length;
  const isMine = isSameLine(bestLine(app.world.store, deal) ?? [], visit.moves);
  /** @type {Phrase} */
  const what = visit.positions[count].isWon
    ? [isMine ? "link.yourWin" : "link.theirWin", { count }]
    : ["link.position"];
  const actions = [
    {
      label: t(hasOwn ? "link.backToMine" : "link.fromStart"),
      run: () => app.dispatch({ type: "open", deal }),
    },
  ];
  if (branch) {
    const run = () => app.dispatch({ type: "open", deal, branch: branchOf(branch.key) });
    actions.unshift({ label: t("link.myBranch"), run });
  }
  const text = sentences(hasOwn && !isMine ? [what, ["link.ownKept"]] : [what]);
  showNotice("link", { text, actions, closable: true });
}

/** @param {import("./game-page.js").Page} page */
export function tellOfRecords(page) {
  const { app } = page;
  app.subscribe(({ action, hasMoved, isNewPlace, news }) => {
    const { state } = app;
    const hasArrived = action.type === "arrive" || action.type === "open";
    if (hasArrived || isNewPlace || hasMoved || state.study) clearNotice("link");
    if (
      state.deal &&
      state.visit &&
      !state.study &&
      (hasArrived || action.type === "stopLooking")
    ) {
      tellOfVisit(app, state, state.visit);
    } else if (state.deal && state.own.branch && isNewPlace && !hasArrived) {
      const { deal } = state;
      const back = { label: t("link.backToMine"), run: () => app.dispatch({ type: "open", deal }) };
      showNotice("link", { text: t("link.branched"), actions: [back], closable: true });
    }

    if (action.type === "arrive" || (hasMoved && action.type === "play")) clearNotice("save/news");
    if (news.length) {
      const topic = news[0][0].startsWith("link") ? "link" : "save/news";
      showNotice(topic, { text: sentences(news), tone: "warning", closable: true });
    }
  });
}
