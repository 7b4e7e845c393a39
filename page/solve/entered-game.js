// A game that was entered, as it is stored and as it arrives from outside.

import { orRefusal, Refusal } from "../deals/deals.js";
import { readAddress, readFragment } from "../deals/links.js";
import { replay } from "../games/moves.js";
import { keepBeside } from "../store/games.js";
import { BOARD, NO_MARKS, parseSave, saveText } from "../store/saves.js";
import { boardAt, faultsOf, freeCards, positionFor, settled, showing } from "./board.js";
import { fragmentOf, readLink } from "./link.js";
import { readTyped } from "./typed-board.js";

/** @import {Store} from "../store/store.js" */
/** @import {Board, EnteredGame, Patterns, Rules, SolveGame} from "./types.js" */

/** Holds the key of the game that was last on the table. */
export const LAST = "last.solve";

/** A board that cannot be is opened for editing. @param {Board} board @returns {EnteredGame} */
export const enteredOn = (board, isEditing = faultsOf(board).length > 0) => ({
  board: isEditing ? board : settled(board),
  moves: [],
  cursor: 0,
  isEditing,
  key: null,
});

/** The moves as far as they are legal, and none is made while an unknown card shows.
 * @param {Board} board @param {readonly string[]} moves */
export function playable(board, moves) {
  const unknown = freeCards(board);
  let position = positionFor(board);
  for (const [index, move] of moves.entries()) {
    const next = replay(position, [move])?.[1];
    if (!next || showing(board.game, position, unknown).length) return moves.slice(0, index);
    position = next;
  }
  return [...moves];
}

/** @param {SolveGame[]} games @param {string} fragment @returns {EnteredGame} */
export function enteredInLink(games, fragment) {
  const { board, moves } = readLink(games, fragment);
  const entered = enteredOn(board);
  if (entered.isEditing) return entered;
  if (playable(entered.board, moves).length < moves.length) throw new Refusal(["link.illegal"]);
  return { ...entered, moves, cursor: moves.length };
}

/** A deal of this site, with any moves that its link shares.
 * @param {import("../deals/deals.js").Deals} deals @param {SolveGame} game @param {string} address
 * @returns {EnteredGame} */
function enteredAtAddress(deals, game, address) {
  const { query, fragment } = readAddress(address);
  const deal = deals.fromQuery(query);
  if (!deal) throw new Refusal(["solve.text.notBoard"]);
  const { moves, isChallenge } = readFragment(deal, fragment);
  const entered = enteredOn(boardAt({ game, variant: deal.variant }, deal.opening, []));
  return isChallenge ? entered : { ...entered, moves, cursor: moves.length };
}

/** One game, or two that the player has to choose between.
 * @param {Patterns} patterns @param {SolveGame[]} games @param {string} text a link, a typed board or a deck line
 * @param {Rules} chosen what holds unless the text says otherwise
 * @param {(game: SolveGame) => import("../deals/deals.js").Deals} dealsOf */
export function enteredInText(patterns, games, text, chosen, dealsOf) {
  const link = /solve\/?(#v\d.*)/is.exec(text)?.[1];
  if (link) return [enteredInLink(games, link)];
  for (const game of games) {
    const address = new RegExp(`/${game.id}/?(\\?\\S+)`).exec(text)?.[1];
    if (address) return [enteredAtAddress(dealsOf(game), game, address)];
  }
  return readTyped(patterns, games, text, chosen).map((board) => enteredOn(board));
}

/** @param {Pick<import("../types.js").Context, "store" | "clock">} context
 * @param {EnteredGame} entered @returns {EnteredGame} */
export function keepEntered({ store, clock }, entered) {
  const { board, moves, cursor, isEditing: editing } = entered;
  const marks = {
    ...NO_MARKS,
    deal: BOARD,
    board: fragmentOf(board, []),
    editing,
    time: clock.now(),
  };
  /** @type {import("../store/saves.js").Save} */
  const save = { ...marks, moves, cursor, joined: [], ownMoves: Infinity, state: "playing" };
  const key = entered.key ?? keepBeside(store, save, null);
  store.write(key, saveText(save));
  store.update(LAST, () => key);
  return { ...entered, key };
}

/** Null if there is none that can be used.
 * @param {SolveGame[]} games @param {Store} store @param {string | null} key
 * @returns {EnteredGame | null} */
export function storedGame(games, store, key) {
  const save = parseSave(key && store.read(key));
  const read = typeof save === "object" && orRefusal(() => readLink(games, save.board));
  if (!read || read instanceof Refusal) return null;
  const entered = { ...enteredOn(read.board, save.editing || undefined), key };
  return entered.isEditing ? entered : { ...entered, moves: save.moves, cursor: save.cursor };
}
