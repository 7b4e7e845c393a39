// When the page talks to the leaderboard, and what the player is told of the answers.

import { dueRuns } from "./due.js";
import { Outbox } from "./outbox.js";
import { Standings } from "./standings.js";
import { refusalPhrase, statusOf } from "./status.js";

/** @import {App, Change} from "../play/app.js" */
/** @import {Phrase} from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(news: Phrase) => void} tell
 * @property {(date: string) => void} askToSend for the player's consent, and a name
 * @property {() => void} onAnswer called when the server has answered, or has failed to
 * @property {(run: () => void, milliseconds: number) => () => void} later gives a way to call it off
 */

const REREAD_MILLISECONDS = 8000;

export class Sync {
  /** Whether the server's last word was that the player's rows are removed. */
  hasJustLeft = false;
  #app;
  #listener;
  #wasOn;
  #stopRetry = () => {};
  #stopReread = () => {};
  /** Whether the player has just done something whose outcome they should hear. */
  #isAwaited = false;
  #told = "";
  /** The dates whose runs this page has sent again, so that two devices never argue for long. */
  #resent = new Set();

  /** @param {App} app @param {ReturnType<typeof import("./api.js").connect>} server
   * @param {Listener} listener */
  constructor(app, server, listener) {
    this.#app = app;
    this.#listener = listener;
    this.#wasOn = app.competitor.on;
    this.outbox = new Outbox(app, server);
    this.standings = new Standings(app, server);
    app.subscribe((change) => this.#follow(change));
  }

  get #date() {
    return this.#app.state.deal?.date ?? "";
  }

  /** @returns {Phrase} */
  get status() {
    return this.hasJustLeft
      ? ["compete.left"]
      : statusOf(this.#app, this.standings, this.outbox.failure);
  }

  /** Sends the day's run, after asking if the player has not agreed to that. */
  send() {
    const { agreed, name } = this.#app.competitor;
    this.#app.dispatch({ type: "compete", does: "resend", date: this.#date });
    if (!agreed || !name) this.#listener.askToSend(this.#date);
  }

  /** @param {number} [rows] */
  async read(rows) {
    this.#stopReread();
    if (!(await this.standings.read(rows))) return;
    this.#listener.onAnswer();
    if (this.standings.failure === "unavailable")
      this.#stopReread = this.#listener.later(() => this.read(), REREAD_MILLISECONDS);
    if (!this.standings.hasOlderRun || this.#resent.has(this.#date)) return;
    this.#resent.add(this.#date);
    this.#app.dispatch({ type: "compete", does: "resend", date: this.#date });
  }

  async sendAndRead() {
    const seconds = await this.outbox.flush();
    this.#stopRetry();
    if (seconds) this.#stopRetry = this.#listener.later(() => this.sendAndRead(), 1000 * seconds);
    this.#listener.onAnswer();
    await this.read();
    const isTold = this.outbox.failure && this.#told === this.status[0];
    if (!this.#isAwaited || isTold) return;
    this.#isAwaited = seconds > 0;
    [this.#told] = this.status;
    this.#listener.tell(this.status);
  }

  /** @param {Change} change */
  #follow({ action, isNewDeal }) {
    const { competitor, position, state, context } = this.#app;
    const { on, agreed, name, leaving, runs } = competitor;
    const { tell, askToSend } = this.#listener;
    const [does, date] = [action.type === "compete" ? action.does : "", this.#date];
    const hasWon = action.type === "play" && position?.isWon && this.#app.hasRun;
    const isAsked = ["agree", "resend", "leave"].includes(does);
    if (hasWon && !(agreed && name) && runs[date].moves.length === state.game?.cursor)
      askToSend(date);
    else if (hasWon || isAsked) [this.#isAwaited, this.#told] = [true, ""];
    if (does === "nameRefused" && this.#isAwaited) askToSend(date);
    if (does === "left" || does === "nameRefused") this.#isAwaited = false;
    if ((does && does !== "checked") || on) this.hasJustLeft = does === "left";
    if (does === "left") tell(this.status);
    if (action.type === "compete" && action.does === "answered" && action.run.refusal)
      tell(refusalPhrase(action.run.refusal, action.date));

    const isPrompted = (on !== this.#wasOn || isAsked) && (leaving || dueRuns(context).length > 0);
    if (isNewDeal || hasWon || isPrompted) this.sendAndRead();
    else if (does === "rename" || does === "discard") this.read();
    // Another tab has switched on, or has sent a run.
    else if (!does && (on !== this.#wasOn || (action.type === "refresh" && this.standings.isStale)))
      this.read();
    this.#wasOn = on;
  }
}
