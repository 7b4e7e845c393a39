// Wins on their way to the server. One is given up only when the server refuses it for good.

import { sendRun } from "./api.js";

const DATES_KEPT = 5;
const LONGEST_WAIT_S = 60;
const FINAL = /^(closed_date|unlisted_date|illegal_move|unreadable_move|unfinished|too_large)$/;

export class Outbox {
  /** Why the last attempt failed, if it may yet succeed. @type {import("./api.js").Failure | null} */
  trouble = null;
  #player;
  #base;
  #report;
  #queue = Promise.resolve();
  #timer = 0;
  #wait = 1;

  /** @param {import("./player.js").Player} player @param {URL} base
   * @param {(date: string, row?: import("./api.js").OwnRow) => void} report after each attempt */
  constructor(player, base, report) {
    this.#player = player;
    this.#base = base;
    this.#report = report;
  }

  /** @param {string} date @param {string[]} moves */
  add(date, moves) {
    const { runs } = this.#player.read();
    const best = runs[date];
    const known = best?.refusal
      ? `${best.moves}` === `${moves}`
      : best?.moves.length <= moves.length;
    if (known) return this.#report(date);
    const kept = Object.entries(runs).filter(
      ([, run], place, all) => place > all.length - DATES_KEPT || !(run.sentAs || run.refusal),
    );
    this.#player.update({ runs: { ...Object.fromEntries(kept), [date]: { moves } } });
    this.flush();
  }

  /** Sends what the server has not taken under the player's present name. */
  flush() {
    this.#queue = this.#queue.then(async () => {
      clearTimeout(this.#timer);
      this.trouble = null;
      for (const date of Object.keys(this.#player.read().runs)) await this.#send(date);
      this.#planRetry();
    });
  }

  /** @param {string} date */
  async #send(date) {
    const { name, secret, runs } = this.#player.read();
    const run = runs[date];
    if (!secret || !run || run.refusal || run.sentAs === name) return;
    const reply = await sendRun(this.#base, { date, name, player: secret, moves: run.moves });
    const failure = "reason" in reply ? reply : null;
    const latest = this.#player.read().runs;
    if (failure && !FINAL.test(failure.reason)) this.trouble = failure;
    // A better win may have come while this one was on its way.
    else if (latest[date]?.moves.length === run.moves.length) {
      const outcome = failure ? { refusal: failure.detail } : { sentAs: name };
      this.#player.update({ runs: { ...latest, [date]: { ...run, ...outcome } } });
    }
    this.#report(date, "reason" in reply ? undefined : reply);
  }

  #planRetry() {
    this.#wait = this.trouble ? Math.min(2 * this.#wait, LONGEST_WAIT_S) : 1;
    if (!this.trouble || this.trouble.reason === "bad_name") return;
    // At random, so that a room full of players does not come back in step.
    const seconds = Math.max(this.#wait, this.trouble.retryAfter ?? 0) + Math.random();
    this.#timer = setTimeout(() => this.flush(), 1000 * seconds);
  }
}
