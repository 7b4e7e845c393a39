// Where the player stands in each game: on the home page's tiles, and in the games left unfinished.

import { lastKey } from "../../core/actions.js";
import { isWaiting, readCompetitor } from "../../core/competitor.js";
import { dailyId } from "../../core/deals.js";
import { allSaves, branchOf, isUnfinished, saveKey } from "../../core/saves.js";
import { branchAddress } from "../../core/state.js";
import { readWin } from "../../core/wins.js";
import { byId, el } from "../ui/dom.js";
import { t } from "../words.js";

/** @import {Save} from "../../core/saves.js" */
/** @import {World} from "../../core/state.js" */
/** @import {Phrase} from "../../types.js" */

/** What a tile says, and what its button does; null where it says the usual.
 * @typedef {[state: Phrase | null, action: Phrase | null]} Progress */

const UNFINISHED_LISTED = 3;

/** @param {Save | undefined} save */
const isUnderWay = (save) => save?.state === "playing" && isUnfinished(save);

/** @param {World} world @param {Save | undefined} save @returns {Progress} */
function ofToday({ store, clock }, save) {
  const date = clock.today();
  if (readWin(store, dailyId(date))) {
    const isUnsent = isWaiting(readCompetitor(store).runs[date]);
    const isAtWin = !save || (save.state === "won" && save.cursor === save.moves.length);
    const action = isAtWin ? "progress.seeWin" : "progress.continue";
    return [[isUnsent ? "progress.wonUnsent" : "progress.won", { date }], [action]];
  }
  if (!save?.moves.length) return [["progress.new", { date }], ["daily.playToday"]];
  return [[isUnderWay(save) ? "progress.begun" : "progress.over", { date }], ["progress.continue"]];
}

/** @param {World} world @param {Save | undefined} save @returns {Progress} */
function ofLastGame({ deals }, save) {
  const title = save && deals.fromId(save.deal)?.title;
  if (title && isUnderWay(save)) return [["progress.begunDeal", { title }], ["progress.continue"]];
  return [title && save.state === "stuck" ? ["progress.overDeal", { title }] : null, null];
}

/** Gives the function that brings the home page up to date. @param {World[]} worlds one a game */
export function followProgress(worlds) {
  const tiles = worlds.map((world) => {
    const parts = [".when", ".button"].map((part) =>
      document.querySelector(`.game[href="${world.deals.game.id}/"] ${part}`),
    );
    return { world, parts, usual: parts.map((part) => part?.textContent ?? "") };
  });
  const list = el("div", { class: "unfinished" });
  byId("status").before(list);

  /** @param {Save & {key: string}} save */
  function linkTo(save) {
    const { deals } = worlds.find(({ deals }) => deals.hasBegun(save.deal)) ?? {};
    const deal = deals?.fromId(save.deal);
    if (!deals || !deal) return [];
    const href = `${deals.game.id}/${branchAddress(deal, branchOf(save.key))}`;
    /** @type {Phrase} */
    const title = branchOf(save.key) ? ["deal.branch", { title: deal.title }] : deal.title;
    return el("a", { href }, t("share.subject", { game: deals.game.name, title }));
  }

  return () => {
    const saves = allSaves(worlds[0].store);
    const onTiles = tiles.map(({ world, parts, usual }) => {
      const { store, deals, clock } = world;
      const key = deals.game.hasDailies
        ? saveKey(dailyId(clock.today()))
        : (store.read(lastKey(world)) ?? saves.find(({ deal }) => deals.owns(deal))?.key);
      const save = saves.find((each) => each.key === key);
      const progress = (deals.game.hasDailies ? ofToday : ofLastGame)(world, save);
      for (const [at, phrase] of progress.entries())
        parts[at]?.replaceChildren(phrase ? t(...phrase) : usual[at]);
      return save;
    });
    const others = saves.filter((save) => isUnderWay(save) && !onTiles.includes(save));
    const links = others.slice(0, UNFINISHED_LISTED).flatMap(linkTo);
    list.replaceChildren(...(links.length ? [el("h2", {}, t("menu.unfinished")), ...links] : []));
  };
}
