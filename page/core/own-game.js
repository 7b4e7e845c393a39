// Reading and writing the player's own games. Every change to a save goes through `saved`.

import { canMove, isSameLine, replay } from "../games/rules.js";
import { fnv1a64 } from "../games/shuffle.js";
import { keepWonRun } from "./competitor.js";
import { movesFragment } from "./links.js";
import { adoptWin } from "./migration.js";
import { allSaves, branchOf, hasOthersMoves, parseSave, saveKey, saveText } from "./saves.js";
import { isRun, ownMovesPlayed, playedMoves, positionOf } from "./state.js";
import { bestLine, keepWin } from "./wins.js";

/** @import {Deal, Phrase} from "../types.js" */
/** @import {Line, OwnGame, World} from "./state.js" */

const WON = /** @type {const} */ ({ won: true, state: "won" });

/** @param {Deal} deal @param {string[]} moves legal ones @returns {Line} */
export const lineOf = (deal, moves, ownMoves = Infinity) => ({
  moves,
  positions: replay(deal.opening, moves) ?? [],
  cursor: moves.length,
  ownMoves,
  joined: [],
});

/** @param {Deal} deal @param {Line} line @returns {OwnGame} */
const unsaved = (deal, line) => ({
  ...line,
  deal: deal.id,
  branch: "",
  link: "",
  run: false,
  won: false,
  fewer: false,
  challenge: "",
  state: "playing",
  time: 0,
  stored: null,
});

/** A deal's game, or a branch, as its save has it. A won game that has been evicted
 * comes back from the record of wins.
 * @param {Deal} deal @param {string} branch @param {World} world
 * @returns {{own: OwnGame, problem?: Phrase}} */
export function loadGame(deal, branch, world) {
  const { store } = world;
  const key = saveKey(deal.id, branch);
  adoptWin(key, world);
  const stored = store.read(key);
  const save = stored === null ? null : parseSave(stored);
  if (save && typeof save === "object" && save.deal === deal.id) {
    const positions = replay(deal.opening, save.moves);
    if (positions) return { own: { ...save, positions, branch, stored } };
  }
  if (save && save !== "newer") store.remove(key);
  const best = bestLine(store, deal);
  const own = branch
    ? loadGame(deal, "", world).own
    : { ...unsaved(deal, lineOf(deal, best ?? [])), ...(best && WON), stored: store.read(key) };
  if (!save) return branch ? { own, problem: ["save.noBranch"] } : { own };
  return { own, problem: [save === "newer" ? "save.newer" : "save.damaged"] };
}

/** Stores a game as it now stands. @param {OwnGame} game @param {World} world
 * @param {OwnGame["state"] | false} [state] if the position alone does not tell @returns {OwnGame} */
export function saved(game, { store, clock }, state) {
  const position = positionOf(game);
  /** @type {OwnGame} */
  const stamped = {
    ...game,
    state: state || (position.isWon ? "won" : canMove(position) ? "playing" : "stuck"),
    time: clock.now(),
  };
  const stored = saveText(stamped);
  store.write(saveKey(game.deal, game.branch), stored);
  return { ...stamped, stored };
}

/** The game after the player's legal moves, of which all but the first came along by themselves.
 * A win goes on record, and a won run among those to send, before the save is written.
 * @param {Deal} deal @param {OwnGame} game @param {string[]} moves @param {World} world */
export function played(deal, game, moves, world) {
  const { cursor } = game;
  const ahead = game.moves.slice(cursor, cursor + moves.length);
  // Repeating a move that was undone keeps the rest to redo, unless somebody else made any.
  const repeats = !hasOthersMoves(game) && isSameLine(ahead, moves);
  const line = repeats
    ? game
    : {
        moves: [...playedMoves(game), ...moves],
        positions: [...game.positions.slice(0, cursor), ...(replay(positionOf(game), moves) ?? [])],
        joined: [
          ...game.joined.filter((place) => place < cursor),
          ...moves.map((_, index) => cursor + index).slice(1),
        ],
        ownMoves: ownMovesPlayed(game),
      };
  const next = { ...game, ...line, cursor: cursor + moves.length, run: isRun(deal, game, world) };
  const isOwnWin = positionOf(next).isWon && !hasOthersMoves(next);
  if (isOwnWin) keepWin(world.store, deal, next.moves, world.clock.now());
  const { date } = deal;
  if (isOwnWin && date && next.run) keepWonRun(world.store, date, next.moves);
  return saved({ ...next, won: next.won || isOwnWin }, world);
}

/** The branches that began at the end of `moves`, the latest first.
 * @param {Deal} deal @param {string[]} moves @param {World} world */
export const branchesFrom = (deal, moves, { store }) =>
  allSaves(store, `${saveKey(deal.id)}~`).filter(({ link }) => link === movesFragment(moves));

/** A branch from where a line stands. It takes the place of no game that has been played.
 * @param {Deal} deal @param {Line} line @param {World} world */
export function branchFrom(deal, line, world) {
  const moves = playedMoves(line);
  const [link, ownMoves] = [movesFragment(moves), ownMovesPlayed(line)];
  const unused = branchesFrom(deal, moves, world).find(
    (save) => isSameLine(save.moves, moves) && save.ownMoves === ownMoves,
  );
  const name = `${fnv1a64(link).toString(36).slice(0, 4)}-`;
  const branch = branchOf(unused?.key ?? world.store.freeKey(saveKey(deal.id, name)));
  return saved({ ...unsaved(deal, lineOf(deal, moves, ownMoves)), branch, link }, world);
}
