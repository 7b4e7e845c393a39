// A game that is played elsewhere and followed here. It runs in an `App` like any other, but on a
// store that lasts no longer than the page: so it is never a save, a win or a run.

import { ORDERED_DECK } from "../../games/cards.js";
import { App } from "../app.js";
import { Deals } from "../deals.js";
import { saveKey, saveText } from "../saves.js";
import { SETTINGS } from "../settings.js";
import { parseFields, Store } from "../store.js";
import { boardAt, freeCards, positionFor, withCard } from "./board.js";
import { EARLIER_WORK, playable, WORK, workOn, workText } from "./keeping.js";
import { showing } from "./outlook.js";

/** @import {Clock, SiteData} from "../../types.js" */
/** @import {Board, Work} from "./types.js" */

const DEAL = "entered";
/** The first two would act on stand-ins, and the last wants the keypad's room. */
const FIXED_SETTINGS = { collect: false, liveVerdict: false, lowStock: false };

/** Stores a work. The one that it takes the place of is kept, unless it was barely begun.
 * @param {Store} store @param {Work | null} old @param {Work} work */
export function replaceWork(store, old, work) {
  const isWorthKeeping =
    old && ORDERED_DECK.length - freeCards(old.board).length >= old.board.columns.length;
  if (isWorthKeeping && workText(old) !== workText(work)) store.write(EARLIER_WORK, workText(old));
  store.write(WORK, workText(work));
}

export class Session {
  /** The stand-ins, which are also the cards that are still free. @type {string[]} */
  unknown = [];
  /** The board before each card that was named, and each edit, since the last move.
   * @type {Board[]} */
  #before = [];
  /** The work whose table is open for editing, until that changes it. @type {Work | null} */
  #paused = null;
  /** @type {Map<string, string>} */
  #memory = new Map();
  #store;
  #site;

  /** The game is that of `work` for good. Call `open` once the views have subscribed.
   * @param {Work} work @param {Store} store @param {Clock} clock
   * @param {Pick<SiteData, "highestDeal" | "daily" | "variants">} site */
  constructor(work, store, clock, site) {
    this.work = work;
    this.game = work.board.game;
    this.#store = store;
    this.#site = site;
    const memory = this.#memory;
    const passing = new Store({
      get: (key) => memory.get(key) ?? null,
      set: (key, text) => Boolean(memory.set(key, text)),
      remove: (key) => memory.delete(key),
      keys: () => [...memory.keys()],
    });
    this.#forget();
    this.app = new App({ store: passing, clock, deals: new Deals(this.game, site, clock) });
    this.app.subscribe(({ action }) => {
      const { state } = this.app;
      if (action.type === "open" || !state.deal) return;
      const { moves, cursor } = state.own;
      if (cursor === this.work.cursor && `${moves}` === `${this.work.moves}`) return;
      this.#before = [];
      this.work = { ...this.work, moves, cursor };
      store.write(WORK, workText(this.work));
    });
  }

  #forget() {
    this.#memory.clear();
    const settings = { ...parseFields(this.#store.read(SETTINGS)), ...FIXED_SETTINGS };
    this.#memory.set(SETTINGS, JSON.stringify(settings));
  }

  /** Puts a work of this game on the table, without storing it. */
  open(work = this.work) {
    this.#before = [];
    this.#paused = null;
    this.#lay(work);
  }

  /** @param {Work} work */
  #lay(work) {
    const { board } = work;
    this.work = work;
    this.unknown = freeCards(board);
    const moves = playable(board, work.moves);
    const line = {
      moves,
      cursor: Math.min(work.cursor, moves.length),
      ownMoves: Infinity,
      joined: [],
    };
    const marks = { link: "", run: false, won: false, fewer: false, challenge: "", time: 0 };
    this.#forget();
    this.#memory.set(saveKey(DEAL), saveText({ ...line, ...marks, deal: DEAL, state: "playing" }));
    const { variant } = board;
    const thresholds = this.#site.variants[variant.id]?.thresholds ?? null;
    const deal = { id: DEAL, title: this.game.name, query: "", date: null, variant, thresholds };
    this.app.dispatch({ type: "open", deal: { ...deal, opening: positionFor(board) } });
  }

  /** @param {Work} work */
  #change(work) {
    replaceWork(this.#store, this.#paused?.moves.length ? this.#paused : null, work);
    this.#paused = null;
    this.#lay(work);
  }

  /** The table as it stands. */
  get board() {
    return boardAt(this.work.board, this.app.position, this.unknown);
  }

  /** The cards that the last move took from the stock, the first first. */
  get turned() {
    const { line, position } = this.app;
    if (!line?.cursor) return [];
    const { stock } = this.game.listing(position);
    const before = this.game.listing(line.positions[line.cursor - 1]).stock;
    return before.filter((card) => !stock.includes(card));
  }

  /** The stand-in whose card has to be named next, if any. */
  get asked() {
    if (this.work.isEditing) return undefined;
    const shown = [...this.turned, ...showing(this.game, this.app.position, this.unknown)];
    return shown.find((card) => this.unknown.includes(card));
  }

  /** Names the card that is asked for. @param {string} card one that is free */
  name(card) {
    const { asked, work } = this;
    if (!asked || !this.unknown.includes(card)) return;
    this.#before.push(work.board);
    this.#change({ ...work, board: withCard(work.board, asked, card) });
  }

  get canUndo() {
    return this.#before.length > 0 || Boolean(this.app.line?.cursor);
  }

  /** Takes back the latest card or edit, or else the last move. */
  undo() {
    const board = this.#before.pop();
    if (board) this.#change({ ...this.work, board });
    else this.app.dispatch({ type: "undo" });
  }

  /** The cards that `correct` can change. A foundation that was entered changes only by editing. */
  get correctable() {
    const fixed = this.game.gonePile === "foundations" ? this.work.board.gone : [];
    return ORDERED_DECK.filter((card) => !this.unknown.includes(card) && !fixed.includes(card));
  }

  /** Puts a card right, and says how many moves that leaves without effect. They are kept until
   * the next move, in case another correction restores them.
   * @param {string} wrong @param {string} right if it has a place already, the two change places */
  correct(wrong, right) {
    const { work } = this;
    const board = withCard(work.board, wrong, right);
    this.#before = [];
    // A board that has become impossible has to be mended, and its moves cannot be kept.
    if (!work.isEditing && workOn(board).isEditing) this.replace(workOn(board));
    else this.#change({ ...work, board });
    return work.cursor - (this.app.line?.cursor ?? 0);
  }

  /** @param {Work} work of this game */
  replace(work) {
    replaceWork(this.#store, this.#paused ?? this.work, work);
    this.open(work);
  }

  /** The cards stay if the rules are of this game and no move stands. Says whether they did.
   * @param {Pick<Board, "game" | "variant">} rules */
  offerRules({ game, variant }) {
    const { work } = this;
    if (variant.id === work.board.variant.id) return true;
    if (game !== this.game || work.cursor) return false;
    this.#before = [];
    this.#change({ ...work, moves: [], board: { ...work.board, variant, recycles: 0 } });
    return true;
  }

  /** Makes the table as it stands the board to edit. */
  beginEditing() {
    const paused = this.#paused ?? this.work;
    this.open(workOn(this.board, true));
    this.#paused = paused.isEditing ? null : paused;
  }

  /** @param {Board} board */
  edit(board) {
    this.#before.push(this.work.board);
    this.#change(workOn(board, true));
  }

  /** Editing goes on while the board has a fault. */
  endEditing() {
    if (this.#paused) return this.open(this.#paused);
    const work = workOn(this.work.board);
    if (!work.isEditing) this.#before = [];
    this.#change(work);
  }
}
