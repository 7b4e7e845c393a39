// Tells the player whose game is on the table: a link's, a challenge, a branch, or one they have won.

import { isSameLine } from "../games/moves.js";
import { branchOf, savesOf } from "../store/saves.js";
import { bestLine } from "../store/wins.js";
import { hasOthersMoves } from "../table/timeline.js";
import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { sentences, t } from "../ui/words.js";
import { challengeOf } from "./state.js";

/** @import {Button, Phrase} from "../types.js" */
/** @import {Page} from "./page.dom.js" */
/** @import {DealState} from "./state.js" */

/** @param {Page} page @param {string[]} moves @returns {Button} */
export const watchChallenge = ({ coach }, moves) => ({
  label: t("challenge.watch"),
  run: () => coach.use((part) => part.watchFromStart(moves)),
});

/** @param {Page} page @returns {Button} */
export const shareButton = (page) => ({
  label: t("share.title"),
  run: () => page.menus.use(({ openShare }) => openShare(page)),
});

/** @param {Page} page @param {DealState} state @param {boolean} hasArrived or else has branched
 * @returns {[Phrase[], Button[]]} */
function noticeFor(page, { deal, game }, hasArrived) {
  const { app } = page;
  const saves = savesOf(app.context.store, deal.id);
  const best = bestLine(app.context.store, deal);
  const hasOwn = best !== null || saves.some(({ key, moves }) => !branchOf(key) && moves.length);
  /** @param {string} label @param {string} [branch] @returns {Button} */
  const opening = (label, branch) => ({
    label,
    run: () => app.dispatch({ type: "open", deal, branch }),
  });
  const toOwn = opening(t(hasOwn ? "link.backToMine" : "link.fromStart"));
  /** @type {Phrase[]} */
  const noWin = hasOthersMoves(game) ? [["link.noWin"]] : [];
  /** @type {Phrase[]} */
  const kept =
    hasOwn && game.branch !== "" ? [[hasArrived ? "link.ownKept" : "link.branched"]] : [];
  if (!hasArrived) return [game.challenge && !noWin.length ? [] : [...kept, ...noWin], [toOwn]];

  if (game.branch === null && game.moves.length) {
    const count = game.moves.length;
    if (isSameLine(best ?? [], game.moves))
      return [[["link.yourWin", { count }]], [toOwn, shareButton(page)]];
    const begun = saves.find(({ link }) => link === game.link);
    const actions = begun ? [opening(t("link.myBranch"), branchOf(begun.key)), toOwn] : [toOwn];
    if (game.positions[count].isWon) return [[["link.theirWin", { count }], ...kept], actions];
    return [[["link.position"], ...noWin, ...kept], actions];
  }
  const challenge = challengeOf(game);
  if (challenge && game.state !== "won") {
    /** @type {Phrase[]} */
    const bestIs = best ? [["outcome.bestIs", { count: best.length }]] : [];
    // Watching is help, so it must not look like the only way on.
    const play = { label: t("menu.play"), primary: true, run: () => clearNotice("link/whose") };
    const phrases = [["challenge.intro", { count: challenge.length }], ...bestIs, ...kept];
    return [/** @type {Phrase[]} */ (phrases), [play, watchChallenge(page, challenge)]];
  }
  const wasWon = best && !app.position?.isWon && (game.state === "won" || !game.cursor);
  return [wasWon ? [["link.wonBefore", { count: best.length }]] : [], [shareButton(page)]];
}

/** @param {Page} page */
export function tellWhoseGame(page) {
  const { app } = page;
  let branch = app.state.game?.branch;
  app.subscribe(({ action, hasMoved }) => {
    const { state } = app;
    const isNewPlace = branch !== state.game?.branch;
    branch = state.game?.branch;
    const hasArrived = action.type === "arrive" || action.type === "open";
    if (hasArrived || isNewPlace || hasMoved) clearNotice("link/whose");
    if (!state.deal || !(hasArrived || (isNewPlace && state.game.branch !== ""))) return;
    const [phrases, actions] = noticeFor(page, state, hasArrived);
    if (phrases.length)
      showNotice("link/whose", { text: sentences(phrases), actions, closable: true });
  });
}
