// Holds the state. An action is applied, then stored, then shown by views that may only read.

import { apply } from "./actions.js";
import { readCompetitor } from "./competitor.js";
import { evictFinishedGames, FINISHED_GAMES_KEPT, KEPT_WHEN_FULL } from "./eviction.js";
import { adoptWin, migrate } from "./migration.js";
import { allSaves } from "./saves.js";
import { readSettings, SETTINGS, settleLevel } from "./settings.js";
import { isRun, positionOf, shownLine } from "./state.js";

/** @import {Phrase} from "../types.js" */
/** @import {Action} from "./actions.js" */
/** @import {Line, State, World} from "./state.js" */

const MOVED = new DOMException("the table has moved on", "AbortError");

/**
 * @typedef {object} Change
 * @property {Action} action
 * @property {Line | null} from the line that showed before
 * @property {boolean} isNewDeal
 * @property {boolean} hasMoved whether the table shows another position
 * @property {boolean} hasNewSettings
 * @property {boolean} isNewPlace whether Back should lead to what showed before
 * @property {Phrase[]} news
 */

export class App {
  /** @type {State} */
  state = { deal: null, problem: null };
  /** @type {((change: Change) => void)[]} */
  #views = [];
  /** @type {Change | undefined} */
  #latest;
  #isShowing = false;
  #leaving = new AbortController();
  #settingsText;

  /** @param {World} world */
  constructor(world) {
    this.world = world;
    const { store, deals } = world;
    this.empty = deals.game.opening([], deals.usualVariant.options);
    const saves = allSaves(store);
    migrate(saves, world);
    settleLevel(store);
    evictFinishedGames(store, saves, FINISHED_GAMES_KEPT);
    this.#settingsText = store.read(SETTINGS);
    this.settings = readSettings(this.#settingsText, deals.game.id);
  }

  /** The line on the table; null without a deal. */
  get line() {
    return this.state.deal && shownLine(this.state);
  }

  get position() {
    return this.line ? positionOf(this.line) : this.empty;
  }

  /** Whether the table shows the player's game, won, and nothing that is only looked at. */
  get showsWonGame() {
    return this.position.isWon && !this.state.linked && !this.state.viewing;
  }

  get competitor() {
    return readCompetitor(this.world.store);
  }

  /** Whether the player's own game of the deal is a Compete run. */
  get hasRun() {
    return this.state.deal !== null && isRun(this.state.deal, this.state.own, this.world);
  }

  /** Whether a game, a win or a run would be lost if the page closed now. */
  get hasUnsavedPlay() {
    return this.world.store.unsavedKeys.some((key) => /^(game\.|win\.|competitor$)/.test(key));
  }

  /** Aborts when the table next shows another position, so that work on this one can be dropped. */
  get untilMoved() {
    return this.#leaving.signal;
  }

  /** @param {(change: Change) => void} view */
  subscribe(view) {
    this.#views.push(view);
  }

  /** @param {Action} action */
  dispatch(action) {
    if (this.#isShowing) throw new Error("a view may not change what it is showing");
    const { world, line: from, position, state: before } = this;
    const { store } = world;
    const hadUnsaved = store.hasUnsaved;
    if (action.type === "refresh" && action.key) adoptWin(action.key, world);
    const { state, news = [], isNewPlace = false } = apply(before, action, world);
    if (store.hasUnsaved && !hadUnsaved) {
      evictFinishedGames(store, allSaves(store), KEPT_WHEN_FULL);
      store.flush();
    }
    this.state = state;
    const settingsText = store.read(SETTINGS);
    const hasNewSettings = settingsText !== this.#settingsText;
    this.#settingsText = settingsText;
    if (hasNewSettings) this.settings = readSettings(settingsText, world.deals.game.id);
    const isNewDeal = state.deal?.id !== before.deal?.id;
    const hasMoved = isNewDeal || this.position !== position;
    if (hasMoved) {
      this.#leaving.abort(MOVED);
      this.#leaving = new AbortController();
    }
    const change = { action, from, isNewDeal, hasMoved, hasNewSettings, isNewPlace, news };
    if (hasMoved || !this.#latest) this.#latest = change;
    this.#show(change, this.#views);
  }

  /** For a feature that arrives after play has begun. The views that `start` subscribes are shown
   * the change that brought about this position, as if it had brought the deal.
   * @template T @param {() => T} start */
  joinLate(start) {
    const first = this.#views.length;
    const started = start();
    const change = this.#latest && { ...this.#latest, isNewDeal: true, hasMoved: true };
    if (change) this.#show(change, this.#views.slice(first));
    return started;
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
