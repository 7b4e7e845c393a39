// Where the player stands in each game, on the home page's two tiles.

import { lastGame } from "../../core/actions.js";
import { dailyId } from "../../core/deals.js";
import { parseSave, saveKey } from "../../core/saves.js";
import { readWin } from "../../core/wins.js";
import { t } from "../words.js";

/** @import {World} from "../../core/state.js" */
/** @import {Phrase} from "../../types.js" */

/** @typedef {{state: Phrase, action: Phrase}} Progress */

/** @param {World} world @param {string} key */
function movesIn({ store }, key) {
  const save = parseSave(store.read(key));
  return typeof save === "object" && save.state !== "won" ? save.moves.length : 0;
}

/** @param {World} world @returns {Progress} */
function ofToday(world) {
  const date = world.clock.today();
  const isBegun = movesIn(world, saveKey(dailyId(date))) > 0;
  const isWon = readWin(world.store, dailyId(date)) !== null;
  return {
    state: [isWon ? "progress.won" : isBegun ? "progress.begun" : "progress.new", { date }],
    action: [isBegun ? "progress.continue" : isWon ? "progress.seeWin" : "daily.playToday"],
  };
}

/** @param {World} world @returns {Progress | null} */
function ofLastGame(world) {
  const last = lastGame(world);
  if (!last || !movesIn(world, saveKey(last.deal.id, last.branch))) return null;
  return {
    state: ["progress.begunDeal", { title: last.deal.title }],
    action: ["progress.continue"],
  };
}

/** @param {World} world */
export function showProgress(world) {
  const { id, hasDailies } = world.deals.game;
  const progress = hasDailies ? ofToday(world) : ofLastGame(world);
  const tile = document.querySelector(`.game[href="${id}/"]`);
  if (!progress) return;
  tile?.querySelector(".when")?.replaceChildren(t(...progress.state));
  tile?.querySelector(".button")?.replaceChildren(t(...progress.action));
}
