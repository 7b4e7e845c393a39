// Tells the player whose game is on the table: a link's, a challenge, a branch, or one they have won.

import { bestCount } from "../core/count.js";
import { branchesFrom } from "../core/own-game.js";
import { branchOf, hasOthersMoves, saveKey } from "../core/saves.js";
import { ownMovesPlayed } from "../core/state.js";
import { bestLine } from "../core/wins.js";
import { isSameLine } from "../games/rules.js";
import { clearNotice, showNotice } from "./ui/notices.js";
import { sentences, t } from "./words.js";

/** @import {App} from "../core/app.js" */
/** @import {Line, DealState} from "../core/state.js" */
/** @import {Button, Deal, Phrase} from "../types.js" */
/** @import {Page} from "./game-page.js" */

/** @param {Phrase[]} phrases @param {Button[]} actions */
const tell = (phrases, actions) =>
  showNotice("link/whose", { text: sentences(phrases), actions, closable: true });

/** @param {App} app @param {Deal} deal */
function wayToOwnGame(app, deal) {
  const { store } = app.world;
  const hasOwn = store.read(saveKey(deal.id)) !== null || bestCount(store, deal.id) !== null;
  const label = t(hasOwn ? "link.backToMine" : "link.fromStart");
  return { hasOwn, button: { label, run: () => app.dispatch({ type: "open", deal }) } };
}

/** @param {Page} page @param {Deal} deal @param {Line} linked */
function tellOfLinked(page, deal, linked) {
  const { app } = page;
  const { hasOwn, button } = wayToOwnGame(app, deal);
  const count = linked.moves.length;
  const isBest = isSameLine(bestLine(app.world.store, deal) ?? [], linked.moves);
  /** @type {Phrase[]} */
  const phrases = linked.positions[count].isWon
    ? [[isBest ? "link.yourWin" : "link.theirWin", { count }]]
    : [["link.position"]];
  if (!linked.positions[count].isWon && ownMovesPlayed(linked) < Infinity)
    phrases.push(["link.noWin"]);
  if (hasOwn && !isBest) phrases.push(["link.ownKept"]);
  const branches = branchesFrom(deal, linked.moves, app.world).slice(0, 1);
  const toBranch = branches.map(({ key }) => ({
    label: t("link.myBranch"),
    run: () => app.dispatch({ type: "open", deal, branch: branchOf(key) }),
  }));
  tell(phrases, isBest ? [button, shareButton(page)] : [...toBranch, button]);
}

/** @param {App} app @param {DealState} state */
function tellOfBranch(app, { deal, own }) {
  const { hasOwn, button } = wayToOwnGame(app, deal);
  /** @type {Phrase[]} */
  const phrases = hasOwn ? [["link.branched"]] : [];
  if (hasOthersMoves(own)) phrases.push(["link.noWin"]);
  if (phrases.length) tell(phrases, [button]);
}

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

/** @param {Page} page @param {DealState} state */
function tellOnArrival(page, { deal, own, linked, challenge }) {
  const { app } = page;
  if (linked) return tellOfLinked(page, deal, linked);
  if (app.position.isWon) return;
  const count = bestCount(app.world.store, deal.id);
  if (challenge) {
    /** @type {Phrase[]} */
    const phrases = [["challenge.intro", { count: challenge.length }]];
    if (count) phrases.push(["outcome.bestIs", { count }]);
    if (own.cursor) phrases.push(["challenge.ownGame"]);
    // Watching is help, so it must not look like the only way on.
    const play = { label: t("menu.play"), primary: true, run: () => clearNotice("link/whose") };
    return tell(phrases, [play, watchChallenge(page, challenge)]);
  }
  if (count && (own.state === "won" || !own.cursor))
    tell([["link.wonBefore", { count }]], [shareButton(page)]);
}

/** @param {Page} page */
export function tellWhoseGame(page) {
  const { app } = page;
  app.subscribe(({ action, hasMoved, isNewPlace }) => {
    const { state } = app;
    const hasArrived = action.type === "arrive" || action.type === "open";
    if (hasArrived || isNewPlace || hasMoved || state.viewing) clearNotice("link/whose");
    if (!state.deal || state.viewing) return;
    if (hasArrived || (action.type === "stopLooking" && state.linked)) tellOnArrival(page, state);
    else if (state.own.branch && isNewPlace) tellOfBranch(app, state);
  });
}
