// Where the player stands in each game: on the home page's tiles, and in the games left unfinished.

import { isWaiting, readCompetitor } from "../compete/competitor.js";
import { dailyId } from "../deals/deals.js";
import { branchAddress } from "../play/state.js";
import { allSaves, branchOf, lastKey, saveKey } from "../store/saves.js";
import { isUnfinished } from "../store/unfinished.js";
import { readWin } from "../store/wins.js";
import { byId, el } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";

/** @import {Save} from "../store/saves.js" */
/** @import {Context, Phrase} from "../types.js" */

/** What a tile says, and what its button does; null where it says the usual.
 * @typedef {[state: Phrase | null, action: Phrase | null]} Progress */

const UNFINISHED_LISTED = 3;

/** @param {Save | undefined} save */
const isUnderWay = (save) => save !== undefined && isUnfinished(save);

/** @param {Context} context @param {Save | undefined} save @returns {Progress} */
function ofToday(context, save) {
  const { store, clock } = context;
  const date = clock.today();
  if (readWin(store, dailyId(date))) {
    const isUnsent = isWaiting(readCompetitor(context).runs[date]);
    const isAtWin = !save || (save.state === "won" && save.cursor === save.moves.length);
    const action = isAtWin ? "progress.seeWin" : "progress.continue";
    return [[isUnsent ? "progress.wonUnsent" : "progress.won", { date }], [action]];
  }
  if (!save?.moves.length) return [["progress.new", { date }], ["daily.playToday"]];
  if (isUnderWay(save)) return [["progress.begun", { date }], ["progress.continue"]];
  return [["progress.over", { date }], ["progress.tryAgain"]];
}

/** @param {Context} context @param {Save | undefined} save @returns {Progress} */
function ofLastGame({ deals }, save) {
  const title = save && deals.fromId(save.deal)?.title;
  if (title && isUnfinished(save))
    return [["progress.begunDeal", { title }], ["progress.continue"]];
  return [title && save.state === "stuck" ? ["progress.overDeal", { title }] : null, null];
}

/** Gives the function that brings the home page up to date. @param {Context[]} contexts one a game */
export function followProgress(contexts) {
  const tiles = contexts.map((context) => {
    const parts = [".when", ".button"].map((part) =>
      document.querySelector(`.game[href="${context.deals.game.id}/"] ${part}`),
    );
    return { context, parts, usual: parts.map((part) => part?.textContent ?? "") };
  });
  const list = el("div", { class: "unfinished" });
  byId("status").before(list);

  /** @param {Save & {key: string}} save */
  function linkTo(save) {
    const { deals } = contexts.find(({ deals }) => deals.hasBegun(save.deal)) ?? {};
    const deal = deals?.fromId(save.deal);
    if (!deals || !deal) return [];
    const href = `${deals.game.id}/${branchAddress(deal, branchOf(save.key))}`;
    /** @type {Phrase} */
    const title = branchOf(save.key) ? ["deal.branch", { title: deal.title }] : deal.title;
    return el("a", { href }, t("share.subject", { game: deals.game.name, title }));
  }

  return () => {
    const saves = allSaves(contexts[0].store);
    const onTiles = tiles.map(({ context, parts, usual }) => {
      const { store, deals, clock } = context;
      const key = deals.game.hasDailies
        ? saveKey(dailyId(clock.today()))
        : store.read(lastKey(context));
      const save = saves.find((each) => each.key === key);
      const progress = (deals.game.hasDailies ? ofToday : ofLastGame)(context, save);
      for (const [at, phrase] of progress.entries())
        parts[at]?.replaceChildren(phrase ? t(...phrase) : usual[at]);
      return save;
    });
    const others = saves.filter((save) => isUnderWay(save) && !onTiles.includes(save));
    const links = others.slice(0, UNFINISHED_LISTED).flatMap(linkTo);
    list.replaceChildren(...(links.length ? [el("h2", {}, t("menu.unfinished")), ...links] : []));
  };
}
