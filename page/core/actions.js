// The one way in: an action and a state give the next state. Whatever must last is stored on the way.

import { isSameLine, replay } from "../games/rules.js";
import { applyToCompete } from "./compete-actions.js";
import { orRefusal, Refusal } from "./deals.js";
import { readAddress, readFragment } from "./links.js";
import { branchFrom, lineOf, loadGame, played, saved } from "./own-game.js";
import { allSaves, branchOf, dealOf, parseSave, saveKey } from "./saves.js";
import { changeSettings } from "./settings.js";
import { ownMovesPlayed, playedMoves, positionOf, runObstacle, shownLine } from "./state.js";
import { bestLine, readWin } from "./wins.js";

/** @import {Deal, Phrase} from "../types.js" */
/** @import {CompeteAction} from "./compete-actions.js" */
/** @import {Settings} from "./settings.js" */
/** @import {Line, DealState, State, Viewing, World} from "./state.js" */

/**
 * @typedef {{type: "play", moves: string[]}
 *   | {type: "seek", cursor: number}
 *   | {type: "undo" | "redo" | "restart" | "restartAsRun" | "tryForFewer" | "lose"}
 *   | {type: "review" | "tryFromHere" | "stopLooking"}
 *   | {type: "watch", moves: string[], fromStart?: boolean}} TableAction
 * @typedef {{type: "arrive", address: string}
 *   | {type: "open", deal: Deal, branch?: string}
 *   | {type: "refresh", key?: string}
 *   | {type: "remove", key: string}
 *   | {type: "settings", change: Partial<Settings>}
 *   | {type: "record", write: (world: World) => void}
 *   | TableAction | CompeteAction} Action
 */

/**
 * @typedef {object} Step
 * @property {State} state
 * @property {Phrase[]} [news] what the player should be told
 * @property {boolean} [isNewPlace] whether Back should lead to what was on the table before
 */

/** @param {World} world */
export const lastKey = ({ deals }) => `last.${deals.game.id}`;

/** @param {Deal} deal @param {string} branch @param {World} world
 * @param {string[] | null} [brought] a challenge, to take the place of any in the save
 * @returns {Step & {state: DealState}} */
function openDeal(deal, branch, world, brought) {
  const { own, problem } = loadGame(deal, branch, world);
  const line = brought ?? own.challenge.split(" ");
  const challenge = replay(deal.opening, line)?.at(-1)?.isWon ? line : null;
  const asToday = deal.date === world.clock.today() && !challenge;
  return {
    state: { deal, own, linked: null, viewing: null, challenge, asToday },
    news: problem ? [problem] : [],
  };
}

/** Notes the game that the bare address and the home page go on with.
 * @param {DealState} state @param {World} world */
function remember({ deal, own }, world) {
  world.store.update(lastKey(world), () => saveKey(deal.id, own.branch));
}

/** The game that was last on the table, unless it is over. @param {World} world */
export function lastGame(world) {
  const { store, deals } = world;
  const key =
    store.read(lastKey(world)) ?? allSaves(store).find(({ deal }) => deals.owns(deal))?.key;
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

/** @param {World} world @returns {Step} */
function resume(world) {
  const { store, deals } = world;
  const keys = store.keys(saveKey(`${deals.game.id}/`));
  const damaged = keys.filter((key) => parseSave(store.read(key)) === "damaged");
  for (const key of damaged) store.remove(key);
  const last = lastGame(world);
  /** @type {Step} */
  const step = last
    ? openDeal(last.deal, last.branch, world)
    : { state: { deal: null, problem: null } };
  return damaged.length ? { ...step, news: [["save.damaged"]] } : step;
}

/** How many of a link's first moves the player has made too, in their game or their best win.
 * @param {string[]} moves @param {DealState} state @param {World} world */
function ownMovesIn(moves, { deal, own }, { store }) {
  const counts = [own.moves.slice(0, own.ownMoves), bestLine(store, deal) ?? []].map((made) => {
    const parting = moves.findIndex((move, index) => move !== made[index]);
    return parting < 0 ? Infinity : parting;
  });
  return Math.max(...counts);
}

/** @param {string} address @param {World} world @returns {Step} */
function arrive(address, world) {
  const { query, fragment } = readAddress(address);
  const deal = orRefusal(() => world.deals.fromQuery(query));
  if (deal instanceof Refusal) return { state: { deal: null, problem: deal.phrase } };
  if (!deal) return resume(world);
  const link = orRefusal(() => readFragment(deal, fragment));
  const { moves = [], isChallenge = false } = link instanceof Refusal ? {} : link;
  const isLinked = moves.length > 0 && !isChallenge;
  const branch = isLinked ? "" : (query.get("branch") ?? "");
  const { state, news = [] } = openDeal(deal, branch, world, isChallenge ? moves : null);
  if (isLinked) {
    const linked = lineOf(deal, moves, ownMovesIn(moves, state, world));
    return { state: { ...state, linked, asToday: false }, news };
  }
  if (state.own.moves.length) remember(state, world);
  return {
    state: { ...state, asToday: state.asToday && !query.has("date") },
    news: link instanceof Refusal ? [...news, link.phrase, ["link.withoutMoves"]] : news,
  };
}

/** Takes over what another tab has saved since this one looked; null if there is nothing new.
 * @param {DealState} state @param {World} world @returns {Step | null} */
function catchUp(state, world) {
  const { deal, own: before, linked } = state;
  const stored = world.store.read(saveKey(deal.id, before.branch));
  const isWonElsewhere = !before.moves.length && readWin(world.store, deal.id)?.line;
  if (stored === null ? !isWonElsewhere : stored === before.stored) return null;
  const { own, problem } = loadGame(deal, before.branch, world);
  // A save that cannot be used is no reason to clear the table.
  if (problem)
    return { state: { ...state, own: { ...before, stored: own.stored } }, news: [problem] };
  if (
    own.cursor === before.cursor &&
    own.ownMoves === before.ownMoves &&
    isSameLine(own.moves, before.moves)
  ) {
    return { state: { ...state, own: { ...own, positions: before.positions } } };
  }
  if (linked) return { state: { ...state, own } };
  return { state: { ...state, own, viewing: null }, news: [["save.otherTab"]] };
}

/** @param {DealState} state @param {number} cursor @param {World} world @returns {DealState} */
function seek(state, cursor, world) {
  const { viewing, linked, own } = state;
  const line = shownLine(state);
  if (cursor < 0 || cursor > line.moves.length || cursor === line.cursor) return state;
  if (viewing) return { ...state, viewing: { ...viewing, cursor } };
  if (linked) return { ...state, linked: { ...linked, cursor } };
  // A won game stays won until another move is played.
  return { ...state, own: saved({ ...own, cursor }, world, own.state === "won" && "won") };
}

/** The cursor one step away, counting a move and those that came along as one.
 * @param {Line} line @param {1 | -1} way */
function stepped({ cursor, joined }, way) {
  let next = cursor + way;
  while (joined.includes(next)) next += way;
  return next;
}

/** Turns from looking to playing: in the player's game if that is what shows, else on a branch.
 * @param {DealState} state @param {World} world @returns {Step & {state: DealState}} */
function takeOver(state, world) {
  const line = shownLine(state);
  const isOwn =
    // Play on a link's position costs the game nothing, not even moves to redo.
    (!state.linked || state.own.cursor === state.own.moves.length) &&
    isSameLine(playedMoves(line), playedMoves(state.own)) &&
    ownMovesPlayed(line) === ownMovesPlayed(state.own);
  const own = isOwn ? state.own : branchFrom(state.deal, line, world);
  return {
    state: { ...state, own, linked: null, viewing: null },
    isNewPlace: !isOwn || state.linked !== null,
  };
}

/** @param {DealState} state @param {TableAction} action @param {World} world @returns {Step} */
function atTable(state, action, world) {
  const { deal } = state;
  const line = shownLine(state);
  const base = state.linked ?? state.own;
  switch (action.type) {
    case "play": {
      if (!action.moves.length || !replay(positionOf(line), action.moves)) return { state };
      const step = takeOver(state, world);
      const { own } = step.state;
      // Only a move takes a challenge up, so that opening one changes nothing.
      const game = { ...own, challenge: state.challenge?.join(" ") ?? own.challenge };
      const next = { ...step.state, own: played(deal, game, action.moves, world) };
      remember(next, world);
      return { ...step, state: next };
    }
    case "seek":
      return { state: seek(state, action.cursor, world) };
    case "undo":
    case "redo":
      return { state: seek(state, stepped(line, action.type === "undo" ? -1 : 1), world) };
    case "restart":
      return { state: seek({ ...state, viewing: null }, 0, world) };
    case "restartAsRun":
    case "tryForFewer": {
      const mayRun = !state.own.branch && !runObstacle(deal, world);
      const fewer = action.type === "tryForFewer" || state.own.fewer;
      if (state.linked || !(mayRun || action.type === "tryForFewer")) return { state };
      const own = mayRun
        ? saved({ ...state.own, ...lineOf(deal, []), fewer, run: true }, world)
        : saved({ ...state.own, cursor: 0, fewer }, world, state.own.state === "won" && "won");
      return { state: { ...state, own, viewing: null } };
    }
    case "lose":
      return line === state.own && line.cursor && state.own.state === "playing"
        ? { state: { ...state, own: saved(state.own, world, "stuck") } }
        : { state };
    case "review": {
      const { moves, positions, cursor, ownMoves } = base;
      /** @type {Viewing} */
      const review = { kind: "review", moves, positions, cursor, ownMoves, joined: [] };
      return { state: { ...state, viewing: review } };
    }
    case "watch": {
      const cursor = action.fromStart ? 0 : line.cursor;
      if (!replay(line.positions[cursor], action.moves)?.at(-1)?.isWon) return { state };
      const moves = [...line.moves.slice(0, cursor), ...action.moves];
      /** @type {Viewing} */
      const playback = {
        ...lineOf(deal, moves, Math.min(line.ownMoves, cursor)),
        kind: "playback",
        cursor,
      };
      return { state: { ...state, viewing: playback } };
    }
    case "tryFromHere":
      return positionOf(line).isWon ? { state } : takeOver(state, world);
    case "stopLooking":
      return { state: { ...state, viewing: null } };
  }
}

/** Stores what is still unsaved. A game that another tab has changed meanwhile becomes a branch,
 * and the table stays with it. @param {State} state @param {World} world @returns {Step} */
function saveUnsaved(state, { store, deals }) {
  const moved = store.flush();
  /** @type {Phrase[]} */
  const news = [...moved.keys()].flatMap((key) => {
    const title = deals.fromId(dealOf(key))?.title;
    return title ? [["save.branched", { title }]] : [];
  });
  const newKey = state.deal && moved.get(saveKey(state.deal.id, state.own.branch));
  if (!state.deal || !newKey) return { state, news };
  return { state: { ...state, own: { ...state.own, branch: branchOf(newKey) } }, news };
}

/** @param {State} before @param {Action} action @param {World} world @returns {Step} */
export function apply(before, action, world) {
  const { state, news = [] } = saveUnsaved(before, world);
  const step = act(state, action, world);
  return { ...step, news: [...news, ...(step.news ?? [])] };
}

/** @param {State} before @param {Action} action @param {World} world @returns {Step} */
function act(before, action, world) {
  if (action.type === "arrive") return arrive(action.address, world);
  if (action.type === "open") {
    const challenge = before.deal?.id === action.deal.id ? before.challenge : null;
    const step = openDeal(action.deal, action.branch ?? "", world, challenge);
    remember(step.state, world);
    return { ...step, isNewPlace: before.deal !== null || before.problem !== null };
  }
  if (action.type === "settings") changeSettings(world.store, world.deals.game.id, action.change);
  else if (action.type === "record") action.write(world);
  else if (action.type === "remove") world.store.remove(action.key);
  else if (action.type === "compete") applyToCompete(action, world);
  const caughtUp = (before.deal && catchUp(before, world)) || { state: before };
  const { state, news } = caughtUp;
  switch (action.type) {
    case "settings":
    case "record":
    case "remove":
    case "compete":
    case "refresh":
      return caughtUp;
    default:
      // What was asked of a position that another tab has since left is not done to another.
      return state.deal && !news?.length ? atTable(state, action, world) : caughtUp;
  }
}
