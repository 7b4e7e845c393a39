// When the page talks to the leaderboard, and what the player is told of the answers.

import { refusalPhrase, statusOf } from "../../core/compete-status.js";
import { dueRuns } from "../../core/competitor.js";
import { Outbox } from "../../core/outbox.js";
import { Standings } from "../../core/standings.js";
import { byId } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { t } from "../words.js";
import { askToSend } from "./names.js";

/** @import {App, Change} from "../../core/app.js" */
/** @import {connect} from "./api.js" */

const REREAD_MILLISECONDS = 8000;

export class Sync {
  /** Called when the server has answered, or has failed to. */
  onAnswer = () => {};
  /** Whether the server's last word was that the player's rows are removed. */
  hasJustLeft = false;
  #app;
  #host;
  #wasOn;
  #sendTimer = 0;
  #readTimer = 0;
  /** Whether the player has just done something whose outcome they should hear. */
  #isAwaited = false;

  /** @param {App} app @param {ReturnType<typeof connect>} server */
  constructor(app, server) {
    this.#app = app;
    this.#host = server.host;
    this.#wasOn = app.competitor.on;
    this.outbox = new Outbox(app, server);
    this.standings = new Standings(app, server);
    app.subscribe((change) => this.#follow(change));
    addEventListener("online", () => this.sendAndRead());
    document.addEventListener("visibilitychange", () => document.hidden || this.read());
  }

  get status() {
    if (this.hasJustLeft) return t("compete.left");
    return t(...statusOf(this.#app, this.standings, this.outbox.failure));
  }

  /** Sends the day's run, after asking if the player has not agreed to that. */
  send() {
    const { competitor, state } = this.#app;
    const date = state.deal?.date ?? "";
    this.#app.dispatch({ type: "compete", does: "resend", date });
    if (!competitor.agreed || !competitor.name) askToSend(this.#app, this.outbox, this.#host, date);
  }

  /** @param {number} [rows] */
  async read(rows) {
    clearTimeout(this.#readTimer);
    if (!(await this.standings.read(rows))) return;
    this.onAnswer();
    if (this.standings.failure === "unavailable")
      this.#readTimer = setTimeout(() => document.hidden || this.read(), REREAD_MILLISECONDS);
  }

  async sendAndRead() {
    const seconds = await this.outbox.flush();
    clearTimeout(this.#sendTimer);
    // At random, so that a room full of players does not come back in step.
    const delay = 1000 * (seconds + Math.random());
    if (seconds) this.#sendTimer = setTimeout(() => this.sendAndRead(), delay);
    this.onAnswer();
    await this.read();
    const isSaid = this.outbox.failure && byId("status").textContent === this.status;
    if (!this.#isAwaited || isSaid) return;
    this.#isAwaited = seconds > 0;
    // Said under the cards. Scrolling to the board would leave the focus, and the keys, behind.
    say(this.status);
  }

  /** @param {Change} change */
  #follow({ action, isNewDeal }) {
    const { competitor, position, state } = this.#app;
    const { on, agreed, name, leaving, runs } = competitor;
    const does = action.type === "compete" ? action.does : "";
    const date = state.deal?.date ?? "";
    const hasWon = action.type === "play" && position.isWon && this.#app.hasRun;
    if (hasWon && !(agreed && name) && runs[date].moves.length === this.#app.line?.cursor)
      askToSend(this.#app, this.outbox, this.#host, date);
    else if (hasWon || ["agree", "resend", "leave"].includes(does)) this.#isAwaited = true;
    if (does || on) this.hasJustLeft = does === "left";
    if (does === "left" || does === "nameRefused") this.#isAwaited = false;
    if (does === "left") say(this.status);
    if (action.type === "compete" && action.does === "answered" && action.run.refusal)
      say(t(...refusalPhrase(action.run.refusal, action.date)));

    const isDue = leaving || dueRuns(competitor).length > 0;
    const isPrompted = on !== this.#wasOn || ["agree", "resend", "leave"].includes(does);
    if (isNewDeal || hasWon || (isPrompted && isDue)) this.sendAndRead();
    else if (does === "rename" || does === "discard") this.read();
    // Another tab has switched on, or has sent a run.
    else if (!does && (on !== this.#wasOn || (action.type === "refresh" && this.standings.isStale)))
      this.read();
    this.#wasOn = on;
  }
}
