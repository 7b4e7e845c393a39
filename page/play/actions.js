// The one way in: an action and a state give the next state. Whatever must last is stored on the way.

import { applyToCompete } from "../compete/actions.js";
import { movesFragment } from "../deals/links.js";
import { isSameLine } from "../games/moves.js";
import { removeGame } from "../store/games.js";
import { branchOf, dealOf, parseSave, saveKey } from "../store/saves.js";
import { readWin } from "../store/wins.js";
import { after, positionOf, timelineOf, upToCursor } from "../table/timeline.js";
import { arrive, openDeal, remember } from "./arrival.js";
import { loadGame, played, saved, visiting } from "./own-game.js";
import { runObstacle } from "./state.js";

/** @import {Context, Deal, Phrase} from "../types.js" */
/** @import {CompeteAction} from "../compete/actions.js" */
/** @import {Step, Timeline} from "../table/timeline.js" */
/** @import {DealState, OpenGame, State} from "./state.js" */

/**
 * @typedef {Step | {type: "playFrom", from: Timeline}
 *   | {type: "restartAsRun" | "tryForFewer" | "lose"}} GameAction
 * @typedef {{type: "arrive", address: string}
 *   | {type: "open", deal: Deal, branch?: string}
 *   | {type: "refresh"}
 *   | {type: "remove", key: string}
 *   | GameAction | CompeteAction} Action
 *
 * @typedef {object} Outcome
 * @property {State} state
 * @property {Phrase[]} [news] what the player should be told
 * @property {boolean} [isNewPlace] whether Back should lead to what was on the table before
 */

/** Takes over what another tab has saved since this one looked; null if there is nothing new.
 * @param {DealState} state @param {Context} context @returns {Outcome | null} */
function catchUp(state, context) {
  const { deal, game: before } = state;
  if (before.branch === null) return null;
  const stored = context.store.read(saveKey(deal.id, before.branch));
  const mayBeOutdone = !before.branch && (before.stored || !before.moves.length);
  const isWonElsewhere = mayBeOutdone && readWin(context.store, deal.id)?.line;
  if (stored === null ? !isWonElsewhere : stored === before.stored) return null;
  const { game, problem } = loadGame(deal, before.branch, context);
  // A save that cannot be used is no reason to clear the table.
  const branch = parseSave(stored) === "newer" ? null : before.branch;
  if (problem) return { state: { ...state, game: { ...before, branch } }, news: [problem] };
  const isSame = game.cursor === before.cursor && isSameLine(game.moves, before.moves);
  if (isSame) return { state: { ...state, game: { ...game, positions: before.positions } } };
  return { state: { ...state, game }, news: [["save.otherTab"]] };
}

/** The game itself if it stands where `from` does, and otherwise a new one that does.
 * @param {DealState} state @param {Timeline} from @returns {OpenGame} */
function gameAt({ deal, game }, from) {
  const [own, line] = [upToCursor(game), upToCursor(from)];
  if (isSameLine(own.moves, line.moves) && own.ownMoves === line.ownMoves) return game;
  return { ...visiting(deal, line), link: movesFragment(line.moves), challenge: game.challenge };
}

/** @param {DealState} state @param {GameAction} action @param {Context} context @returns {OpenGame} */
function nextGame(state, action, context) {
  const { deal, game } = state;
  // A won game stays won until another move is played.
  const stays = game.state === "won" && "won";
  switch (action.type) {
    case "playFrom":
      return gameAt(state, action.from);
    case "play": {
      const start = action.from ? gameAt(state, action.from) : game;
      return after(start, action) === start ? game : played(deal, start, action.moves, context);
    }
    case "restartAsRun":
    case "tryForFewer": {
      const fewer = action.type === "tryForFewer" || game.fewer;
      if (game.branch === null) return game;
      if (!runObstacle(deal, context))
        return saved({ ...game, ...timelineOf(deal.opening), fewer, run: true }, context);
      return action.type === "tryForFewer"
        ? saved({ ...game, cursor: 0, fewer }, context, stays)
        : game;
    }
    case "lose": {
      const isOpen = game.branch !== null && game.state === "playing" && !positionOf(game).isWon;
      return isOpen && game.cursor ? saved(game, context, "stuck") : game;
    }
    default: {
      const next = after(game, action);
      return next === game || game.branch === null ? next : saved(next, context, stays);
    }
  }
}

/** Stores what is still unsaved. A game that another tab has changed meanwhile becomes a branch,
 * and the table stays with it. @param {State} state @param {Context} context @returns {Outcome} */
function saveUnsaved(state, { store, deals }) {
  const moved = store.flush();
  /** @type {Phrase[]} */
  const news = [...moved.keys()].flatMap((key) => {
    const title = deals.fromId(dealOf(key))?.title;
    return title ? [["save.branched", { title }]] : [];
  });
  if (!state.deal || state.game.branch === null) return { state, news };
  const newKey = moved.get(saveKey(state.deal.id, state.game.branch));
  return {
    state: newKey ? { ...state, game: { ...state.game, branch: branchOf(newKey) } } : state,
    news,
  };
}

/** @param {State} before @param {Action} action @param {Context} context @returns {Outcome} */
function act(before, action, context) {
  if (action.type === "arrive") return arrive(action.address, context);
  if (action.type === "open") {
    const outcome = openDeal(action.deal, action.branch ?? "", context);
    remember(outcome.state, context);
    return { ...outcome, isNewPlace: before.deal !== null || before.problem !== null };
  }
  if (action.type === "remove") removeGame(context.store, action.key);
  if (action.type === "compete") applyToCompete(action, context);
  const caughtUp = (before.deal && catchUp(before, context)) || { state: before };
  const { state, news } = caughtUp;
  // What was asked of a position that another tab has since left is not done to another.
  if (!state.deal || news?.length) return caughtUp;
  if (action.type === "remove" || action.type === "compete" || action.type === "refresh")
    return caughtUp;
  const next = { ...state, game: nextGame(state, action, context) };
  if (action.type === "play") remember(next, context);
  return {
    state: next,
    isNewPlace: state.game.branch !== null && next.game.branch !== state.game.branch,
  };
}

/** @param {State} before @param {Action} action @param {Context} context @returns {Outcome} */
export function apply(before, action, context) {
  const { state, news = [] } = saveUnsaved(before, context);
  const outcome = act(state, action, context);
  return { ...outcome, news: [...news, ...(outcome.news ?? [])] };
}
