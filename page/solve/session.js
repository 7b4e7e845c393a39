// A game that is played elsewhere and followed here. It is kept like any game, but is never a win or
// a run.

import { ORDERED_DECK } from "../games/cards.js";
import { after, positionOf, timelineOf } from "../table/timeline.js";
import { boardAt, freeCards, positionFor, withCard } from "./board.js";
import { enteredOn, keepEntered, playable } from "./entered-game.js";
import { showing } from "./outlook.js";

/** @import {Context} from "../types.js" */
/** @import {Step} from "../table/timeline.js" */
/** @import {Board, EnteredGame} from "./types.js" */

export class Session {
  /** Called after each change. `isMove` says whether it was a step along the timeline.
   * @type {(isMove: boolean) => void} */
  onChange = () => {};
  /** The stand-ins, which are also the cards that are still free. @type {string[]} */
  unknown = [];
  /** The game before each card that was named, and each edit, since the last move.
   * @type {EnteredGame[]} */
  #before = [];
  /** The game whose table is open for editing, until that changes it. @type {EnteredGame | null} */
  #paused = null;
  #context;

  /** The kind of game is that of `entered` for good.
   * @param {EnteredGame} entered @param {Pick<Context, "store" | "clock">} context */
  constructor(entered, context) {
    this.#context = context;
    this.game = entered.board.game;
    this.entered = entered;
    this.timeline = this.#lay(entered);
  }

  /** @param {EnteredGame} entered @returns {import("../table/timeline.js").Timeline} */
  #lay(entered) {
    const moves = playable(entered.board, entered.moves);
    this.entered = entered;
    this.unknown = freeCards(entered.board);
    const cursor = Math.min(entered.cursor, moves.length);
    this.timeline = { ...timelineOf(positionFor(entered.board), moves), cursor };
    return this.timeline;
  }

  /** Puts another game of this kind on the table, without storing it. */
  open(entered = this.entered) {
    this.#before = [];
    this.#paused = null;
    this.#lay(entered);
    this.onChange(false);
  }

  /** @param {EnteredGame} entered */
  #change(entered) {
    this.#paused = null;
    this.#lay(keepEntered(this.#context, entered));
    this.onChange(false);
  }

  /** @param {Step} step */
  act(step) {
    this.timeline = after((step.type === "play" && step.from) || this.timeline, step);
    const { moves, cursor } = this.timeline;
    this.#before = [];
    this.entered = keepEntered(this.#context, { ...this.entered, moves, cursor });
    this.onChange(true);
  }

  get position() {
    return positionOf(this.timeline);
  }

  /** The table as it stands. */
  get board() {
    return boardAt(this.entered.board, this.position, this.unknown);
  }

  /** The cards that the last move took from the stock, the first first. */
  get turned() {
    const { positions, cursor } = this.timeline;
    if (!cursor) return [];
    const { stock } = this.game.listing(this.position);
    return this.game.listing(positions[cursor - 1]).stock.filter((card) => !stock.includes(card));
  }

  /** The stand-in whose card has to be named next, if any. */
  get asked() {
    if (this.entered.isEditing) return undefined;
    const shown = [...this.turned, ...showing(this.game, this.position, this.unknown)];
    return shown.find((card) => this.unknown.includes(card));
  }

  /** Names the card that is asked for. @param {string} card one that is free */
  name(card) {
    const { asked, entered } = this;
    if (!asked || !this.unknown.includes(card)) return;
    this.#before.push(entered);
    this.#change({ ...entered, board: withCard(entered.board, asked, card) });
  }

  get canUndo() {
    return this.#before.length > 0 || this.timeline.cursor > 0;
  }

  /** Takes back the latest card or edit, or else the last move. */
  undo() {
    const before = this.#before.pop();
    if (before) this.#change({ ...before, key: this.entered.key });
    else this.act({ type: "undo" });
  }

  /** The cards that `correct` can change. A foundation that was entered changes only by editing. */
  get correctable() {
    const fixed = this.game.gonePile === "foundations" ? this.entered.board.gone : [];
    return ORDERED_DECK.filter((card) => !this.unknown.includes(card) && !fixed.includes(card));
  }

  /** Puts a card right, and says how many moves that leaves without effect. They are kept until
   * the next move, in case another correction restores them.
   * @param {string} wrong @param {string} right if it has a place already, the two change places */
  correct(wrong, right) {
    const { entered } = this;
    const board = withCard(entered.board, wrong, right);
    // A board that has become impossible has to be mended, beside the game that has the moves.
    const isImpossible = !entered.isEditing && enteredOn(board).isEditing;
    this.#before = isImpossible ? [] : [entered];
    this.#change(isImpossible ? enteredOn(board) : { ...entered, board });
    return entered.cursor - this.timeline.cursor;
  }

  /** The cards stay if the rules are of this game and no move stands. Says whether they did.
   * @param {Pick<Board, "game" | "variant">} rules */
  offerRules({ game, variant }) {
    const { entered } = this;
    if (variant.id === entered.board.variant.id) return true;
    if (game !== this.game || entered.moves.length) return false;
    this.#before = [];
    this.#change({ ...entered, board: { ...entered.board, variant, recycles: 0 } });
    return true;
  }

  /** Makes the table as it stands the board to edit. A game with moves stays beside it. */
  beginEditing() {
    const paused = this.#paused ?? this.entered;
    this.open({ ...enteredOn(this.board, true), key: paused.moves.length ? null : paused.key });
    this.#paused = paused.isEditing ? null : paused;
  }

  /** @param {Board} board */
  edit(board) {
    this.#before.push(this.entered);
    this.#change({ ...this.entered, board });
  }

  /** Editing goes on while the board has a fault. */
  endEditing() {
    if (this.#paused) return this.open(this.#paused);
    const entered = { ...enteredOn(this.entered.board), key: this.entered.key };
    if (!entered.isEditing) this.#before = [];
    this.#change(entered);
  }
}
