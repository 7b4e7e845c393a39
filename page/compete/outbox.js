// Everything that changes the player's rows on the leaderboard: sending, renaming and removing.
// Requests go one at a time, so that no run overtakes its own removal. A run is given up only when
// the server refuses it for good.

import { dueRuns } from "./due.js";

/** @import {App} from "../play/app.js" */

const LONGEST_WAIT_S = 60;
const DAY = 86_400_000;
/** For so long after a player has left, a host may well restore a backup that has their rows. */
const BACKUPS_LAST = 30 * DAY;
const FINAL = /^(closed_date|unlisted_date|illegal_move|unreadable_move|unfinished|too_large)$/;

/**
 * @typedef {{reason: string, nameFault?: string, retryAfter?: number}} Failure
 *   The server's reason; or "unavailable" with no answer, or "absent" where there is no server.
 * @typedef {object} Server each call gives null if it went well
 * @property {(run: ReturnType<typeof dueRuns>[number]) => Promise<Failure | null>} send
 * @property {(secret: string, name: string) => Promise<Failure | null>} rename
 * @property {(secret: string, sentBefore?: number) => Promise<Failure | null>} remove
 */

export class Outbox {
  /** Why the last attempt failed, if it may yet succeed. @type {Failure | null} */
  failure = null;
  #app;
  #server;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #wait = 1;

  /** @param {App} app @param {Server} server */
  constructor(app, server) {
    this.#app = app;
    this.#server = server;
  }

  get #nameRefusal() {
    return this.failure?.reason === "bad_name" ? this.failure : null;
  }

  /** Does what is due. Gives the seconds after which to try again, or 0 if there is no need. */
  flush() {
    return this.#enqueue(async () => {
      // A refused name stands as the failure until the player gives another.
      this.failure = this.#app.competitor.agreed ? null : this.#nameRefusal;
      if (this.#app.competitor.leaving) this.failure = await this.#leave();
      else await this.#leaveAgain();
      for (const { date } of dueRuns(this.#app.context)) await this.#send(date);
      this.#wait = this.failure ? Math.min(2 * this.#wait, LONGEST_WAIT_S) : 1;
      if (!this.failure || this.#nameRefusal) return 0;
      return Math.max(this.#wait, this.failure.retryAfter ?? 0);
    });
  }

  /** Consents to runs being published, and sends them. Gives the name's refusal, if it met one.
   * @param {string} name @param {string} secret used if the player has none */
  async agree(name, secret) {
    const oldName = this.#app.competitor.name;
    this.#app.dispatch({ type: "compete", does: "agree", name, secret });
    await this.flush();
    if (this.#nameRefusal) this.#app.dispatch({ type: "compete", does: "rename", name: oldName });
    return this.#nameRefusal;
  }

  /** The name changes here only once the server has changed it. @param {string} name */
  rename(name) {
    return this.#enqueue(async () => {
      const failure = await this.#forEachSecret((secret) => this.#server.rename(secret, name));
      if (!failure) this.#app.dispatch({ type: "compete", does: "rename", name });
      return failure;
    });
  }

  /** @template T @param {() => Promise<T>} work */
  #enqueue(work) {
    const done = this.#queue.then(work);
    this.#queue = done;
    return done;
  }

  /** An imported file of games may have brought other secrets, each with its own rows.
   * @param {(secret: string) => Promise<Failure | null>} request */
  async #forEachSecret(request) {
    for (const secret of this.#app.competitor.secrets) {
      const failure = await request(secret);
      if (failure) return failure;
    }
    return null;
  }

  async #leave() {
    const failure = await this.#forEachSecret((secret) => this.#server.remove(secret));
    if (!failure) this.#app.dispatch({ type: "compete", does: "left" });
    return failure;
  }

  /** Only rows from before the player left go, since another of their devices may compete again. */
  async #leaveAgain() {
    const { leftAt, checkedAt } = this.#app.competitor;
    const isDue =
      checkedAt < leftAt + BACKUPS_LAST && this.#app.context.clock.now() > checkedAt + DAY / 24;
    if (!leftAt || !isDue) return;
    const failure = await this.#forEachSecret((secret) => this.#server.remove(secret, leftAt));
    if (!failure) this.#app.dispatch({ type: "compete", does: "checked" });
  }

  /** @param {string} date */
  async #send(date) {
    // Asked afresh, since the player may have switched off during the last request.
    const due = dueRuns(this.#app.context).find((run) => run.date === date);
    if (!due) return;
    const failure = await this.#server.send(due);
    if (failure && !FINAL.test(failure.reason)) {
      this.failure = failure;
      if (this.#nameRefusal && this.#app.competitor.name === due.name)
        this.#app.dispatch({ type: "compete", does: "nameRefused" });
      return;
    }
    // A board that has closed keeps a run that it took before.
    const wasTaken = !failure || this.#app.competitor.runs[date]?.sentAs;
    const outcome = wasTaken ? { sentAs: due.name } : { refusal: failure?.reason };
    const run = { moves: due.moves, ...outcome };
    this.#app.dispatch({ type: "compete", does: "answered", date, run });
  }
}
