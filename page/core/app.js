// Holds the state. An action is applied, then stored, then shown by views that may only read.

import { apply } from "./actions.js";
import { readCompetitor } from "./competitor.js";
import { readSettings } from "./settings.js";
import { isRun, positionOf, shownLine } from "./state.js";
import { adoptWin, makeRoom, upkeep } from "./upkeep.js";

/** @import {Phrase} from "../types.js" */
/** @import {Action} from "./actions.js" */
/** @import {Line, State, World} from "./state.js" */

/** Finished games that stay even when the store is full. */
const FEWEST_KEPT = 20;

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
  #isShowing = false;
  #leaving = new AbortController();

  /** @param {World} world */
  constructor(world) {
    this.world = world;
    this.empty = world.deals.game.opening([], world.deals.game.draws[0]);
    upkeep(world);
    this.settings = readSettings(world.store);
  }

  /** The line on the table; null without a deal. */
  get line() {
    return this.state.deal && shownLine(this.state);
  }

  get position() {
    return this.line ? positionOf(this.line) : this.empty;
  }

  get competitor() {
    return readCompetitor(this.world.store);
  }

  /** Whether the player's own game of the deal is a Compete run. */
  get hasRun() {
    return this.state.deal !== null && isRun(this.state.deal, this.state.own, this.world);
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
    if (action.type === "refresh" && action.key) adoptWin(action.key, world);
    const wasBehind = world.store.isBehind;
    const { state, news = [], isNewPlace = false } = apply(before, action, world);
    if (world.store.isBehind && !wasBehind) makeRoom(world, FEWEST_KEPT);
    world.store.retry();
    this.state = state;
    const settings = readSettings(world.store);
    const hasNewSettings = JSON.stringify(settings) !== JSON.stringify(this.settings);
    this.settings = settings;
    const isNewDeal = state.deal?.id !== before.deal?.id;
    const hasMoved = isNewDeal || this.position !== position;
    if (hasMoved) {
      this.#leaving.abort();
      this.#leaving = new AbortController();
    }
    this.#isShowing = true;
    try {
      const change = { action, from, isNewDeal, hasMoved, hasNewSettings, isNewPlace, news };
      for (const view of this.#views) view(change);
    } finally {
      this.#isShowing = false;
    }
  }
}
