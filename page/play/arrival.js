// What an address opens. A link or a challenge is only visited: nothing is stored until a move.

import { orRefusal, Refusal } from "../deals/deals.js";
import { movesFragment, readAddress, readFragment } from "../deals/links.js";
import { branchOf, dealOf, lastKey, parseSave, saveKey, savesOf } from "../store/saves.js";
import { bestLine, readWin } from "../store/wins.js";
import { timelineOf } from "../table/timeline.js";
import { loadGame, visiting } from "./own-game.js";

/** @import {Context, Deal} from "../types.js" */
/** @import {Outcome} from "./actions.js" */
/** @import {DealState} from "./state.js" */

/** Notes the game that the bare address and the home page go on with.
 * @param {DealState} state @param {Context} context */
export function remember({ deal, game: { branch } }, context) {
  if (branch !== null) context.store.update(lastKey(context), () => saveKey(deal.id, branch));
}

/** The game that was last on the table, unless it is over. @param {Context} context */
export function lastGame(context) {
  const { store, deals } = context;
  const key = store.read(lastKey(context));
  const deal = key && deals.fromId(dealOf(key));
  if (!key || !deal) return null;
  const text = store.read(key);
  const save = parseSave(text);
  const isOver =
    text === null
      ? branchOf(key) || readWin(store, deal.id)
      : typeof save === "object" && save.state !== "playing";
  return isOver ? null : { deal, branch: branchOf(key) };
}

/** @param {Deal} deal @param {string} branch @param {Context} context
 * @returns {Outcome & {state: DealState}} */
export function openDeal(deal, branch, context) {
  const { game, problem } = loadGame(deal, branch, context);
  const asToday = deal.date === context.clock.today();
  return { state: { deal, game, asToday }, news: problem ? [problem] : [] };
}

/** A link's moves are the player's as far as one of their games, or their best win, began so.
 * @param {Deal} deal @param {string[]} moves @param {Context} context */
function linkedGame(deal, moves, { store }) {
  const lines = savesOf(store, deal.id).map((save) => save.moves.slice(0, save.ownMoves));
  const counts = [...lines, bestLine(store, deal) ?? []].map((made) => {
    const parting = moves.findIndex((move, index) => move !== made[index]);
    return parting < 0 ? Infinity : parting;
  });
  const line = timelineOf(deal.opening, moves, Math.max(...counts));
  return { ...visiting(deal, line), link: movesFragment(moves) };
}

/** The answer that is under way, or else a new one.
 * @param {Deal} deal @param {string} challenge @param {Context} context */
function answerTo(deal, challenge, context) {
  const begun = savesOf(context.store, deal.id).find(
    (save) => save.challenge === challenge && save.state === "playing",
  );
  if (begun) return loadGame(deal, branchOf(begun.key), context).game;
  return { ...visiting(deal, timelineOf(deal.opening)), challenge };
}

/** @param {string} address @param {Context} context @returns {Outcome} */
export function arrive(address, context) {
  const { query, fragment } = readAddress(address);
  const deal = orRefusal(() => context.deals.fromQuery(query));
  if (deal instanceof Refusal) return { state: { deal: null, problem: deal.phrase } };
  if (!deal) {
    const last = lastGame(context);
    return last ? openDeal(last.deal, last.branch, context) : { state: { deal, problem: null } };
  }
  const link = orRefusal(() => readFragment(deal, fragment));
  if (!(link instanceof Refusal) && link.moves.length) {
    const game = link.isChallenge
      ? answerTo(deal, link.moves.join(" "), context)
      : linkedGame(deal, link.moves, context);
    return { state: { deal, game, asToday: false } };
  }
  const { state, news = [] } = openDeal(deal, query.get("branch") ?? "", context);
  if (state.game.moves.length) remember(state, context);
  return {
    state: { ...state, asToday: state.asToday && !query.has("date") },
    news: link instanceof Refusal ? [...news, link.phrase, ["link.withoutMoves"]] : news,
  };
}
