// Talks to the leaderboard for the player: sends won runs, and has the player's rows removed. A run
// is given up only when the server refuses it for good.

import { dueRuns } from "./competitor.js";

/** @import {App} from "./app.js" */

const LONGEST_WAIT_S = 60;
const FINAL = /^(closed_date|unlisted_date|illegal_move|unreadable_move|unfinished|too_large)$/;

/**
 * @typedef {{reason: string, nameFault?: string, retryAfter?: number}} Failure
 *   The server's reason; or "unavailable" with no answer, or "absent" where there is no server.
 * @typedef {object} Server each call gives null if it went well
 * @property {(run: ReturnType<typeof dueRuns>[number]) => Promise<Failure | null>} send
 * @property {(secret: string) => Promise<Failure | null>} remove
 */

export class Outbox {
  /** Why the last attempt failed, if it may yet succeed. @type {Failure | null} */
  trouble = null;
  #app;
  #server;
  #queue = Promise.resolve(0);
  #wait = 1;

  /** @param {App} app @param {Server} server */
  constructor(app, server) {
    this.#app = app;
    this.#server = server;
  }

  /** Does what is due, one request at a time, so that no run overtakes its own removal.
   * Gives the seconds after which to try again, or 0 if there is no need. */
  flush() {
    this.#queue = this.#queue.then(async () => {
      // A refused name stands as the trouble until the player gives another.
      if (this.#app.competitor.name || this.trouble?.reason !== "bad_name") this.trouble = null;
      this.trouble = (await this.#leave()) ?? this.trouble;
      for (const { date } of dueRuns(this.#app.competitor)) await this.#send(date);
      this.#wait = this.trouble ? Math.min(2 * this.#wait, LONGEST_WAIT_S) : 1;
      if (!this.trouble || this.trouble.reason === "bad_name") return 0;
      return Math.max(this.#wait, this.trouble.retryAfter ?? 0);
    });
    return this.#queue;
  }

  async #leave() {
    const { leaving, secrets } = this.#app.competitor;
    if (!leaving) return null;
    for (const secret of secrets) {
      const failure = await this.#server.remove(secret);
      if (failure) return failure;
    }
    this.#app.dispatch({ type: "compete", does: "left" });
    return null;
  }

  /** @param {string} date */
  async #send(date) {
    // Asked afresh, since the player may have switched off during the last request.
    const due = dueRuns(this.#app.competitor).find((run) => run.date === date);
    if (!due) return;
    const failure = await this.#server.send(due);
    if (!failure || FINAL.test(failure.reason)) {
      // A board that has closed keeps the run under the name that it has.
      const isListed = !failure || this.#app.competitor.runs[date]?.sentAs;
      const outcome = !isListed ? { refusal: failure?.reason } : { sentAs: due.name };
      this.#app.dispatch({
        type: "compete",
        does: "hear",
        date,
        run: { moves: due.moves, ...outcome },
      });
      return;
    }
    this.trouble = failure;
    if (failure.reason === "bad_name" && this.#app.competitor.name === due.name) {
      this.#app.dispatch({ type: "compete", does: "rename", name: "" });
    }
  }
}
