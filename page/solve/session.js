// A game that is played elsewhere and followed here. It is kept like any game, but is never a win or
// a run.

import { ORDERED_DECK } from "../games/cards.js";
import { after, positionOf, timelineOf } from "../table/timeline.js";
import { boardAt, freeCards, positionFor, showing, withCard } from "./board.js";
import { enteredOn, keepEntered, playable } from "./entered-game.js";

/** @import {Context, Variant} from "../types.js" */
/** @import {Step} from "../table/timeline.js" */
/** @import {Board, EnteredGame} from "./types.js" */

export class Session {
  /** Called after each change. `isMove` says whether it was a step along the timeline.
   * @type {(isMove: boolean) => void} */
  onChange = () => {};
  /** The stand-ins, which are also the cards that are still free. @type {string[]} */
  unknown = [];
  /** Whether the player is following advice to look through the stock. */
  isTurningOn = false;
  /** The game before each card that was named, each edit and each correction, since the last move.
   * @type {{entered: EnteredGame, isNaming: boolean}[]} */
  #before = [];
  /** Whether the cards that a turn left covered are asked for. Some apps never show them. */
  #asksCovered = true;
  #context;

  /** The kind of game is that of `entered` for good.
   * @param {EnteredGame} entered @param {Pick<Context, "store" | "clock">} context */
  constructor(entered, context) {
    this.#context = context;
    this.game = entered.board.game;
    this.entered = entered;
    this.timeline = this.#lay(entered);
  }

  /** The last unknown card follows from the others.
   * @param {EnteredGame} entered @returns {import("../table/timeline.js").Timeline} */
  #lay(entered) {
    const free = freeCards(entered.board);
    if (free.length === 1 && !entered.isEditing)
      return this.#lay({ ...entered, board: withCard(entered.board, free[0], free[0]) });
    const moves = playable(entered.board, entered.moves);
    this.entered = entered;
    this.unknown = free;
    const cursor = Math.min(entered.cursor, moves.length);
    this.timeline = { ...timelineOf(positionFor(entered.board), moves), cursor };
    return this.timeline;
  }

  /** Puts another game of this kind on the table, without storing it. */
  open(entered = this.entered) {
    [this.#before, this.#asksCovered, this.isTurningOn] = [[], true, false];
    this.#lay(entered);
    this.onChange(false);
  }

  /** @param {Partial<EnteredGame>} change */
  #change(change, isNaming = false) {
    this.#before.push({ entered: this.entered, isNaming });
    this.#lay(keepEntered(this.#context, { ...this.entered, ...change }));
    this.onChange(false);
  }

  /** @param {Step} step */
  act(step, keepsEntries = false) {
    this.timeline = after((step.type === "play" && step.from) || this.timeline, step);
    const { moves, cursor } = this.timeline;
    if (!keepsEntries) this.#before = [];
    if (step.type !== "play") this.isTurningOn = false;
    this.entered = keepEntered(this.#context, { ...this.entered, moves, cursor });
    this.onChange(true);
  }

  /** A move that the player did not ask for leaves their last card open to being taken back.
   * @param {string} move */
  turnOn(move) {
    this.act({ type: "play", moves: [move] }, true);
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
    const needed = showing(this.game, this.position, this.unknown);
    const covered = this.#asksCovered && needed.length ? this.turned : [];
    return [...covered, ...needed].find((card) => this.unknown.includes(card));
  }

  /** Names the card that is asked for. @param {string} card one that is free */
  name(card) {
    const { asked, entered } = this;
    if (asked && this.unknown.includes(card))
      this.#change({ board: withCard(entered.board, asked, card) }, true);
  }

  skipCovered() {
    this.#asksCovered = false;
    this.onChange(false);
  }

  /** Whether the stock of a game under way is being learnt, and may be shorter than it seems. */
  get canEndStock() {
    const [{ board }, { moves, cursor, positions }] = [this.entered, this.timeline];
    const isFirstPass = positions
      .slice(0, cursor)
      .every((each) => this.game.listing(each).stock.length);
    return (
      board.waste.length > 0 &&
      moves[cursor - 1] === "d" &&
      isFirstPass &&
      this.turned.includes(`${this.asked}`)
    );
  }

  /** From the card that is asked for on, the stock's cards were really under the waste. */
  endStock() {
    const { board } = this.entered;
    const { stock } = this.game.listing(this.timeline.positions[0]);
    const rest = stock.slice(stock.indexOf(`${this.asked}`));
    const hidden = rest.map((card) => (this.unknown.includes(card) ? null : card));
    const kept = board.stock.slice(0, stock.length - rest.length);
    this.#change({ board: { ...board, stock: kept, waste: [...hidden, ...board.waste] } });
  }

  get canUndo() {
    return this.#before.length > 0 || this.timeline.cursor > 0;
  }

  /** Takes back the latest entry, or else the last move. Says whether there was either. */
  takeBack() {
    const { canUndo } = this;
    const { entered } = this.#before.pop() ?? {};
    this.isTurningOn = false;
    if (!entered) this.act({ type: "undo" });
    else {
      this.#lay(keepEntered(this.#context, { ...entered, key: entered.key ?? this.entered.key }));
      this.onChange(false);
    }
    return canUndo;
  }

  /** As `takeBack`, but a card that turned up stays known, and its move is taken back. */
  undo() {
    if (this.#before.at(-1)?.isNaming && this.timeline.cursor) this.act({ type: "undo" });
    else this.takeBack();
  }

  /** The cards that `correct` can change. A foundation that was entered changes only by editing. */
  get correctable() {
    const fixed = this.game.gonePile === "foundations" ? this.entered.board.gone : [];
    return ORDERED_DECK.filter((card) => !this.unknown.includes(card) && !fixed.includes(card));
  }

  /** Puts a card right, and says how many moves that leaves without effect. They are kept until
   * the next move, in case Undo or another correction restores them.
   * @param {string} wrong @param {string} right if it has a place already, the two change places */
  correct(wrong, right) {
    const { entered, timeline } = this;
    const board = withCard(entered.board, wrong, right);
    // A board that has become impossible has to be mended, beside the game that has the moves.
    this.#change(!entered.isEditing && enteredOn(board).isEditing ? enteredOn(board) : { board });
    return timeline.cursor - this.timeline.cursor;
  }

  /** Makes the table as it stands the board to edit. A game with moves stays beside it.
   * @param {Variant} variant */
  beginEditing(variant) {
    const { board, entered } = this;
    const recycles = variant.id === board.variant.id ? board.recycles : 0;
    this.open({
      ...enteredOn({ ...board, variant, recycles }, true),
      key: entered.moves.length ? null : entered.key,
    });
  }

  /** @param {Board} board */
  edit(board) {
    this.#change({ board });
  }

  /** Editing goes on while the board has a fault. */
  endEditing() {
    const entered = enteredOn(this.entered.board);
    if (!entered.isEditing) this.#change({ ...entered, key: this.entered.key });
  }
}
