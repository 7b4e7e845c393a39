// Holds a game page's state. An action is applied, then stored, then shown by views that only read.

import { readCompetitor } from "../compete/competitor.js";
import { makeRoom } from "../store/games.js";
import { bestLine } from "../store/wins.js";
import { positionOf } from "../table/timeline.js";
import { apply } from "./actions.js";
import { isRun } from "./state.js";

/** @import {Context, Phrase} from "../types.js" */
/** @import {Action} from "./actions.js" */
/** @import {State} from "./state.js" */

/**
 * @typedef {object} Change
 * @property {Action} action
 * @property {boolean} isNewDeal
 * @property {boolean} hasMoved whether the game stands at another position
 * @property {boolean} isNewPlace whether Back should lead to what showed before
 * @property {Phrase[]} news
 */

export class App {
  /** @type {State} */
  state = { deal: null, problem: null };
  /** @type {((change: Change) => void)[]} */
  #views = [];
  /** The change that brought about this position. @type {Change | undefined} */
  #latest;
  #isShowing = false;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  get position() {
    return this.state.game && positionOf(this.state.game);
  }

  /** Whether a game that the player has played here stands at its win. */
  get showsWonGame() {
    return Boolean(this.position?.isWon) && this.state.game?.branch !== null;
  }

  get competitor() {
    return readCompetitor(this.context);
  }

  /** Whether the game on the table is a Compete run. */
  get hasRun() {
    return this.state.deal !== null && isRun(this.state.deal, this.state.game, this.context);
  }

  /** A view that comes after play has begun is shown the latest move, as if that had brought the
   * deal. @param {(change: Change) => void} view */
  subscribe(view) {
    this.#views.push(view);
    if (this.#latest) this.#show({ ...this.#latest, isNewDeal: true, hasMoved: true }, [view]);
  }

  /** @param {Action} action */
  dispatch(action) {
    if (this.#isShowing) throw new Error("a view may not change what it is showing");
    const { context, position, state: before } = this;
    const { store, deals } = context;
    const hadUnsaved = store.hasUnsaved;
    const { state, news = [], isNewPlace = false } = apply(before, action, context);
    if (store.hasUnsaved && !hadUnsaved) {
      makeRoom(store, (id) => {
        const deal = id !== state.deal?.id && deals.fromId(id);
        return deal ? bestLine(store, deal) : null;
      });
      store.flush();
    }
    this.state = state;
    const isNewDeal = state.deal?.id !== before.deal?.id;
    const change = { action, isNewDeal, hasMoved: this.position !== position, isNewPlace, news };
    if (change.hasMoved || !this.#latest) this.#latest = change;
    this.#show(change, this.#views);
  }

  /** @param {Change} change @param {((change: Change) => void)[]} views */
  #show(change, views) {
    this.#isShowing = true;
    try {
      for (const view of views) view(change);
    } finally {
      this.#isShowing = false;
    }
  }
}
