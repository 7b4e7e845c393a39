// The game on the table: a deal, its moves, and how many of them stand. Both games use it.

import { replay } from "../games/rules.js";

/** @import {Deal, Position} from "../types.js" */

/**
 * @typedef {object} GameRecord
 * @property {Deal} deal
 * @property {string[]} [moves] with the undone ones at the end
 * @property {number} [cursor] how many of the moves stand
 * @property {boolean} [run] whether this is a Compete run
 * @property {boolean} [shared] whether it came from a share link
 */

/**
 * @typedef {object} Change
 * @property {"load" | "play" | "seek" | "run"} kind
 * @property {number} from the cursor before the change
 */

export class Session {
  /** @type {string[]} */
  moves = [];
  cursor = 0;
  run = false;
  shared = false;
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  /** @type {Change[]} */
  #untold = [];
  #leaving = new AbortController();

  /** Starts with no deal. @param {Position} empty a position without cards */
  constructor(empty) {
    /** @type {Deal} */
    this.noDeal = { id: "", title: "", query: "", date: null, opening: empty };
    this.deal = this.noDeal;
    this.positions = [empty];
  }

  get position() {
    return this.positions[this.cursor];
  }

  get played() {
    return this.moves.slice(0, this.cursor);
  }

  get hasDeal() {
    return this.deal !== this.noDeal;
  }

  /** Aborts when the game next changes, so that work on this position can be dropped. */
  get untilChanged() {
    return this.#leaving.signal;
  }

  /** Gives the function that unsubscribes. @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Replaces the game, unless the rules refuse a move of the new one. @param {GameRecord} record */
  load({ deal, moves = [], cursor = moves.length, run = false, shared = false }) {
    const positions = replay(deal.opening, moves);
    if (!positions) return false;
    Object.assign(this, { deal, moves, positions, run, shared });
    this.#changed("load", cursor);
    return true;
  }

  /** Plays a legal move. Repeating the move that was undone keeps the rest to redo.
   * @param {string} move */
  play(move) {
    if (move !== this.moves[this.cursor]) {
      this.positions = [...this.positions.slice(0, this.cursor + 1), this.position.play(move)];
      this.moves = [...this.played, move];
    }
    this.#changed("play", this.cursor + 1);
  }

  /** Undoes or redoes until `cursor` moves stand. @param {number} cursor */
  seek(cursor) {
    if (cursor >= 0 && cursor <= this.moves.length && cursor !== this.cursor) {
      this.#changed("seek", cursor);
    }
  }

  restartAsRun() {
    if (!this.deal.date || this.shared) return;
    Object.assign(this, { moves: [], positions: [this.deal.opening], run: true });
    this.#changed("run", 0);
  }

  endRun() {
    if (!this.run) return;
    this.run = false;
    this.#changed("run", this.cursor);
  }

  /** @param {Change["kind"]} kind @param {number} cursor */
  #changed(kind, cursor) {
    this.#untold.push({ kind, from: this.cursor });
    this.cursor = cursor;
    this.#leaving.abort();
    this.#leaving = new AbortController();
    // A listener may change the game again; the others then hear of both changes in order.
    if (this.#untold.length > 1) return;
    try {
      for (const change of this.#untold) {
        for (const listener of [...this.#listeners]) listener(change);
      }
    } finally {
      this.#untold = [];
    }
  }
}
