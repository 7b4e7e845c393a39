// Reading and writing the game on the table. Every change to its save goes through `saved`.

import { keepWonRun } from "../compete/competitor.js";
import { canMove, replay } from "../games/moves.js";
import { keepBeside } from "../store/games.js";
import { branchOf, NO_MARKS, parseSave, saveKey, savesOf, saveText } from "../store/saves.js";
import { bestLine, keepWin, readWin } from "../store/wins.js";
import { after, hasOthersMoves, positionOf, timelineOf } from "../table/timeline.js";
import { isRun } from "./state.js";

/** @import {Context, Deal, Phrase} from "../types.js" */
/** @import {Timeline} from "../table/timeline.js" */
/** @import {OpenGame} from "./state.js" */

/** A game that has no place yet. @param {Deal} deal @param {Timeline} line @returns {OpenGame} */
export const visiting = (deal, line) => ({
  ...NO_MARKS,
  ...line,
  deal: deal.id,
  branch: null,
  state: "playing",
  time: 0,
  stored: null,
});

/** A deal's game, or a branch, as its save has it. Without a save, a won deal opens at its win.
 * @param {Deal} deal @param {string} branch @param {Context} context
 * @returns {{game: OpenGame, problem?: Phrase}} */
export function loadGame(deal, branch, context) {
  const { store } = context;
  const key = saveKey(deal.id, branch);
  const stored = store.read(key);
  const save = stored === null ? null : parseSave(stored);
  if (save && typeof save === "object" && save.deal === deal.id) {
    const positions = replay(deal.opening, save.moves);
    const isSound = replay(deal.opening, save.challenge.split(" "))?.at(-1)?.isWon;
    const challenge = isSound ? save.challenge : "";
    // A full storage may have taken the save of a win, and refused its record.
    const isOwnWin = positions?.at(-1)?.isWon && !hasOthersMoves(save);
    if (isOwnWin && !readWin(store, deal.id)) keepWin(store, deal, save.moves, save.time);
    if (positions) return { game: { ...save, challenge, positions, branch, stored } };
  }
  if (save === "newer") {
    // It stays as it is, and play goes on beside it.
    const [beside] = savesOf(store, deal.id);
    const { game } = beside ? loadGame(deal, branchOf(beside.key), context) : {};
    return { game: game ?? visiting(deal, timelineOf(deal.opening)), problem: ["save.newer"] };
  }
  if (save) store.remove(key);
  const problem = save ? "save.damaged" : branch && "save.noBranch";
  const best = branch ? null : bestLine(store, deal);
  const game = branch
    ? loadGame(deal, "", context).game
    : { ...visiting(deal, timelineOf(deal.opening, best ?? [])), branch };
  if (best) Object.assign(game, { won: true, state: "won" });
  return problem ? { game, problem: [problem] } : { game };
}

/** Stores a game as it now stands. One from outside becomes the deal's own game only if the player
 * made all its moves, and that costs them nothing.
 * @param {OpenGame} game @param {Context} context
 * @param {OpenGame["state"] | false} [state] if the position alone does not tell @returns {OpenGame} */
export function saved(game, { store, clock }, state) {
  const position = positionOf(game);
  /** @type {OpenGame} */
  const stamped = {
    ...game,
    state: state || (position.isWon ? "won" : canMove(position) ? "playing" : "stuck"),
    time: clock.now(),
  };
  const stored = saveText(stamped);
  const key = saveKey(game.deal, game.branch ?? "");
  if (game.branch !== null) {
    store.write(key, stored);
    return { ...stamped, stored };
  }
  const isTaken = hasOthersMoves(game) || (store.read(key) === null && readWin(store, game.deal));
  return { ...stamped, stored, branch: branchOf(keepBeside(store, stamped, isTaken ? null : key)) };
}

/** The game after the player's moves. A win goes on record, and a won run among those to send.
 * @param {Deal} deal @param {OpenGame} game @param {string[]} moves @param {Context} context */
export function played(deal, game, moves, context) {
  const next = { ...after(game, { type: "play", moves }), run: isRun(deal, game, context) };
  const isOwnWin = positionOf(next).isWon && !hasOthersMoves(next);
  if (isOwnWin) keepWin(context.store, deal, next.moves, context.clock.now());
  if (isOwnWin && deal.date && next.run) keepWonRun(context, deal.date, next.moves);
  return saved({ ...next, won: next.won || isOwnWin }, context);
}
