// Where the player stands in each game, on the home page's two tiles.

import { lastGame } from "../../core/actions.js";
import { isWaiting, readCompetitor } from "../../core/competitor.js";
import { dailyId } from "../../core/deals.js";
import { parseSave, saveKey } from "../../core/saves.js";
import { branchAddress } from "../../core/state.js";
import { readWin } from "../../core/wins.js";
import { byId, el } from "../ui/dom.js";
import { t } from "../words.js";

/** @import {World} from "../../core/state.js" */
/** @import {Phrase} from "../../types.js" */

/** @typedef {[state: Phrase, action: Phrase]} Progress */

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
  const isUnsent = isWaiting(readCompetitor(world.store).runs[date]);
  const won = isUnsent ? "progress.wonUnsent" : "progress.won";
  return [
    [isWon ? won : isBegun ? "progress.begun" : "progress.new", { date }],
    [isBegun ? "progress.continue" : isWon ? "progress.seeWin" : "daily.playToday"],
  ];
}

/** The game that was last on the table, if it has been begun. @param {World} world */
function begunGame(world) {
  const last = lastGame(world);
  return last && movesIn(world, saveKey(last.deal.id, last.branch)) ? last : null;
}

/** Gives the function that brings a game's tile up to date. @param {World} world */
export function followProgress(world) {
  const { id, hasDailies } = world.deals.game;
  const parts = [".when", ".button"].map((part) =>
    document.querySelector(`.game[href="${id}/"] ${part}`),
  );
  const usual = parts.map((part) => part?.textContent ?? "");
  // The tile of a game with dailies is today's, so any other deal gets a way on of its own.
  const other = el("a", { class: "button", hidden: "" });
  byId("your-games").after(other);
  return () => {
    const last = begunGame(world);
    /** @type {Progress | null} */
    const ofLast = last && [
      ["progress.begunDeal", { title: last.deal.title }],
      ["progress.continue"],
    ];
    const progress = hasDailies ? ofToday(world) : ofLast;
    for (const [at, part] of parts.entries())
      part?.replaceChildren(progress ? t(...progress[at]) : usual[at]);
    const isOther = hasDailies && last && (last.branch || last.deal.date !== world.clock.today());
    other.hidden = !isOther;
    if (!isOther) return;
    other.href = `${id}/${branchAddress(last.deal, last.branch)}`;
    other.textContent = t("progress.continueDeal", { title: last.deal.title });
  };
}
