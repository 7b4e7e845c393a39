// The coach: what the solver can tell a player about a game. It does one task at a time, and shows
// it in a notice that ends when the player plays on.

import { giveUpRun, isRunAtStake } from "../session/runs.js";
import { solve } from "../solver/solver.js";
import { confirmAction, menuItem, openDialog } from "../ui/dialog.js";
import { capitalised, counted, el } from "../ui/dom.js";
import { clearNotice, say, showNotice } from "../ui/messages.js";
import { settingSwitch } from "../ui/settings-view.js";
import { whileSolving } from "../ui/solving.js";
import { showLiveVerdict } from "./live-verdict.js";
import { createReview } from "./review.js";
import { findTurningPoint } from "./turning-point.js";
import { turningPointText, VERDICT_WORDS } from "./wording.js";

/** @import {Change} from "../session/session.js" */
/** @import {Action, Page} from "../types.js" */
/** @import {Notice} from "../ui/messages.js" */

const STEP_MILLISECONDS = 900;
/** For a turn of Klondike's stock, of which a line has many in a row. */
const TURN_MILLISECONDS = 350;

export class Coach {
  #page;
  #newDeal;
  #task = new AbortController();
  /** Says whether the task outlives a change to the game. @type {(change: Change) => boolean} */
  #survives = () => false;
  #isMoving = false;
  #rewindAction = {
    label: "Back to the last winnable position",
    primary: true,
    run: () => this.rewind(),
  };
  #lineAction = { label: "Show a winning line", run: () => this.showLine() };

  /** @param {Page} page @param {Action} newDeal */
  constructor(page, newDeal) {
    this.#page = page;
    this.#newDeal = newDeal;
    showLiveVerdict(page.session);
    page.session.subscribe((change) => {
      if (!this.#isMoving && !this.#survives(change)) this.#dismiss();
    });
  }

  async open() {
    if (!(await this.#isAllowed())) return;
    const { session } = this.#page;
    /** @param {string} label @param {string} detail @param {() => void} run */
    const item = (label, detail, run) =>
      menuItem(label, detail, () => {
        dialog.close();
        run();
      });
    const inPlay = [
      item("Can I still win?", "Yes, no or undecided, from this position", () => this.checkWin()),
      item(this.#rewindAction.label, "See the move that lost the game", () => this.rewind()),
      item(this.#lineAction.label, "Watch it played, and take over when you like", () =>
        this.showLine(),
      ),
    ];
    const review = item("Review", "Step through the whole game", () => this.review());
    const dialog = openDialog({
      title: "Coach",
      body: [
        el(
          "p",
          { class: "muted" },
          "The coach sees the hidden cards, so it knows more than you could.",
        ),
        el(
          "div",
          { class: "menu" },
          ...(session.position.isWon ? [] : inPlay),
          session.moves.length ? review : "",
        ),
        settingSwitch("liveVerdict", "Always show if I can still win"),
      ],
    });
  }

  checkWin() {
    this.#begin(async (signal) => {
      const { session } = this.#page;
      const { verdict } = await solve(session.position, signal);
      if (verdict === "winnable")
        this.#show({
          text: VERDICT_WORDS.winnable.long,
          tone: "good",
          actions: [this.#lineAction],
        });
      else this.#showNoWin(verdict);
    });
  }

  rewind() {
    this.#begin(async (signal) => {
      const { session, controls } = this.#page;
      const last = session.cursor;
      const bounds = await findTurningPoint(session.positions.slice(0, last + 1), signal);
      const { lastWinnable, firstLost } = bounds;
      const text = turningPointText(this.#page, bounds, last);
      if (lastWinnable < 0) {
        return this.#show({ text, tone: "warning", actions: [this.#newDeal] });
      }
      const actions = [
        { label: "Show a move that keeps the win", primary: true, run: () => this.#showGoodMove() },
      ];
      if (lastWinnable === last)
        return this.#show({ text: `${text} It can still be won.`, tone: "good", actions });
      this.#move(() => session.seek(lastWinnable));
      signal.throwIfAborted();
      const isExact = firstLost === lastWinnable + 1;
      if (isExact) controls.markMove(session.moves[lastWinnable], "mistake");
      const where = isExact ? "You are back just before it." : "You are back there now.";
      this.#show({ text: `${text} ${where}`, tone: isExact ? "bad" : "warning", actions });
    });
  }

  review() {
    this.#begin(async (signal) => {
      const { session } = this.#page;
      const last = session.moves.length;
      const bounds = await findTurningPoint(session.positions, signal);
      const { element, follow } = createReview(this.#page, bounds);
      const isLostByMove = bounds.firstLost > 0 && bounds.firstLost <= last;
      const goToLoss = { label: "Go to that move", run: () => session.seek(bounds.firstLost - 1) };
      const text = session.positions[last].isWon
        ? "Every move kept the win."
        : turningPointText(this.#page, bounds, last);
      this.#show({ text, extra: element, actions: isLostByMove ? [goToLoss] : [] });
      this.#survives = ({ kind }) => {
        if (kind === "seek") follow();
        return kind === "seek";
      };
    });
  }

  showLine() {
    this.#begin(async (signal) => {
      const { verdict, line } = await solve(this.#page.session.position, signal);
      if (verdict === "winnable") this.#demonstrate(line, true);
      else this.#showNoWin(verdict);
    });
  }

  /** Marks the first move of a winning line and, unless paused, plays it after a moment.
   * @param {string[]} line @param {boolean} playing */
  #demonstrate(line, playing) {
    const { session, controls, variant } = this.#page;
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    const [move, ...rest] = line;
    if (!move) return this.#dismiss();
    /** @param {boolean} goOn */
    const step = (goOn) => {
      this.#move(() => session.play(move));
      if (!signal.aborted) this.#demonstrate(rest, goOn);
    };
    controls.markMove(move);
    say(`${capitalised(variant.describe(session.position, move))}.`, { silent: playing });
    this.#show({
      text: `A winning line: ${counted(line.length, "move")} to go.`,
      silent: true,
      actions: [
        {
          label: playing ? "Pause" : "Play",
          primary: true,
          run: () => this.#demonstrate(line, !playing),
        },
        { label: "Next move", run: () => step(false) },
        { label: "Take over", run: () => this.#close() },
      ],
    });
    if (!playing) return;
    // A player who picks up a card or opens a dialog would not want the table to move on.
    const isInterrupted = () => controls.held || document.querySelector("dialog[open]");
    const timer = setTimeout(
      () => (isInterrupted() ? this.#demonstrate(line, false) : step(true)),
      move === "d" && variant.game === "klondike" ? TURN_MILLISECONDS : STEP_MILLISECONDS,
    );
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  #showGoodMove() {
    this.#begin(async (signal) => {
      const { session, controls, variant } = this.#page;
      const { verdict, line } = await solve(session.position, signal);
      if (verdict !== "winnable") return this.#showNoWin(verdict);
      controls.markMove(line[0]);
      const text = `To keep the win, ${variant.describe(session.position, line[0])}.`;
      this.#show({ text, tone: "good", actions: [this.#lineAction] });
    });
  }

  /** @param {"unwinnable" | "unknown"} verdict */
  #showNoWin(verdict) {
    const { long, tone } = VERDICT_WORDS[verdict];
    if (this.#page.session.cursor)
      return this.#show({ text: long, tone, actions: [this.#rewindAction] });
    const text =
      verdict === "unknown" ? long : "No. This deal could never be won, however it is played.";
    this.#show({ text, tone, actions: [this.#newDeal] });
  }

  /** In a Compete run, the price of the coach is the run. */
  async #isAllowed() {
    const { session } = this.#page;
    if (!isRunAtStake(session)) return true;
    const givesUp = await confirmAction({
      title: "Give up your Compete run of this deal?",
      text: "The coach sees the hidden cards. With its help the game goes on, but will not reach the leaderboard.",
      accept: "Give up the run",
      decline: "Keep competing",
    });
    if (givesUp) giveUpRun(session);
    return givesUp;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async #begin(task) {
    if (!(await this.#isAllowed())) return;
    this.#task.abort();
    this.#task = new AbortController();
    this.#survives = () => false;
    const { signal } = this.#task;
    await whileSolving(task(signal), {
      signal,
      onSlow: () =>
        this.#show({
          text: "The coach is searching…",
          actions: [{ label: "Cancel", run: () => this.#close() }],
        }),
      onFail: (text) => this.#show({ text, tone: "warning" }),
    });
  }

  /** Changes the game without ending the task. @param {() => void} change */
  #move(change) {
    const { session } = this.#page;
    let changes = 0;
    const stopCounting = session.subscribe(() => changes++);
    this.#isMoving = true;
    change();
    this.#isMoving = false;
    stopCounting();
    // A second change means that another tab's game has replaced this one.
    if (changes > 1) this.#dismiss();
  }

  /** @param {Notice} notice */
  #show(notice) {
    showNotice("coach", { ...notice, closable: true, onClose: () => this.#close() });
  }

  #close() {
    this.#dismiss();
    this.#page.controls.markMove(null);
    say("");
  }

  #dismiss() {
    this.#task.abort();
    this.#survives = () => false;
    clearNotice("coach");
  }
}
