// The coach: what the solver can tell a player about a game. It does one task at a time, and shows
// it in a notice that ends when the player plays on.

import { takesRuns } from "../../core/dates.js";
import { instruction } from "../../core/review.js";
import { findTurningPoint } from "../../core/turning-point.js";
import { site } from "../site.js";
import { confirmAction, menuItem, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { clearNotice, say, showNotice, speak } from "../ui/notices.js";
import { whileSolving } from "../ui/solving.js";
import { settingSwitch } from "../ui/switches.js";
import { sentences, t } from "../words.js";
import { adviceText } from "./best-move.js";
import { showLiveVerdict } from "./live-verdict.js";
import { showPlayback } from "./playback.js";
import { showReviews } from "./review.js";
import { isRunAtStake, notePeek } from "./runs.js";
import { turningPointPhrases, VERDICT_TONES } from "./wording.js";

/** @import {Advice} from "../../core/solver.js" */
/** @import {Button} from "../../types.js" */
/** @import {Page} from "../game-page.js" */
/** @import {Notice} from "../ui/notices.js" */

export class Coach {
  #page;
  #newDeal;
  #task = new AbortController();
  /** The best move that is showing. @type {Advice | null} */
  #advice = null;
  #rewindAction = { label: t("coach.rewind"), primary: true, run: () => this.rewind() };
  #lineAction = { label: t("coach.line"), run: () => this.showLine() };

  /** @param {Page} page @param {Button} newDeal */
  constructor(page, newDeal) {
    this.#page = page;
    this.#newDeal = newDeal;
    page.app.subscribe(({ action, hasMoved }) => {
      const advice = this.#advice;
      const [next, ...rest] = advice?.moves ?? [];
      // Advice stays up while the player turns the stock towards its card.
      const isOnTheWay =
        action.type === "play" && `${action.moves}` === next && page.game.isIdle(next);
      if (advice && hasMoved && isOnTheWay && rest.length)
        this.#showAdvice({ ...advice, moves: rest }, true);
      else if (hasMoved || action.type === "review" || action.type === "watch") this.#dismiss();
    });
    showLiveVerdict(page);
    showReviews(page);
    showPlayback(page);
  }

  open() {
    const { app } = this.#page;
    /** @param {Button} action @param {string} detail */
    const item = ({ label, run }, detail) =>
      menuItem(label, detail, () => {
        dialog.close();
        run?.();
      });
    const isOpen = !app.position.isWon;
    const fair = [
      isOpen
        ? item({ label: t("coach.best"), run: () => this.showBestMove() }, t("coach.bestDetail"))
        : "",
      app.line?.moves.length
        ? item({ label: t("coach.review"), run: () => this.review() }, t("coach.reviewDetail"))
        : "",
    ];
    const seeing = [
      item({ label: t("coach.check"), run: () => this.checkWin() }, t("coach.checkDetail")),
      item(this.#rewindAction, t("coach.rewindDetail")),
      item(this.#lineAction, t("coach.lineDetail")),
    ];
    const dialog = openDialog({
      title: t("tool.coach"),
      body: [
        el("h3", {}, t("coach.fair")),
        el("div", { class: "menu" }, ...fair),
        el("h3", {}, t("coach.sees")),
        isOpen ? el("div", { class: "menu" }, ...seeing) : "",
        settingSwitch(app, "liveVerdict", t("setting.liveVerdict")),
      ],
    });
  }

  async showBestMove() {
    if (!(await this.#isAllowed())) return;
    const { app, solver } = this.#page;
    this.#run(async (signal) => this.#showAdvice(await solver.advise(app.position, signal)));
  }

  /** @param {Advice} advice */
  #showAdvice(advice, silent = false) {
    const { app, game, controls } = this.#page;
    this.#advice = advice;
    controls.markMove(advice.moves[0] ?? null);
    const { text, detail } = adviceText(game, app.position, advice);
    this.#show({ text, extra: el("div", { class: "detail" }, detail), silent });
    if (!silent) speak(detail);
  }

  checkWin() {
    this.#begin(async (signal) => {
      const { app, solver } = this.#page;
      const { verdict } = await solver.solve(app.position, signal);
      if (verdict !== "winnable") return this.#showNoWin(verdict);
      this.#show({ text: t("verdict.winnableLong"), tone: "good", actions: [this.#lineAction] });
    });
  }

  rewind() {
    this.#begin(async (signal) => {
      const { app, game, solver, controls } = this.#page;
      const { line } = app;
      if (!line) return;
      const last = line.cursor;
      const bounds = await findTurningPoint(line.positions.slice(0, last + 1), solver, signal);
      const { lastWinnable, firstLost } = bounds;
      const isExact = lastWinnable >= 0 && firstLost === lastWinnable + 1 && firstLost <= last;
      const losing = line.moves[lastWinnable];
      const judgement = isExact
        ? await solver.judge(line.positions[lastWinnable], losing, signal)
        : null;
      const story = turningPointPhrases(game, line, bounds, last, judgement);
      if (lastWinnable < 0) {
        return this.#show({ text: sentences(story), tone: "warning", actions: [this.#newDeal] });
      }
      const actions = [
        { label: t("coach.keepWin"), primary: true, run: () => this.#showGoodMove() },
      ];
      if (lastWinnable === last) {
        return this.#show({
          text: sentences([...story, ["coach.stillWinnable"]]),
          tone: "good",
          actions,
        });
      }
      app.dispatch({ type: "seek", cursor: lastWinnable });
      if (app.position !== line.positions[lastWinnable]) return;
      const isMistake = judgement?.kind === "mistake";
      if (isMistake) controls.markMove(losing, "mistake");
      const text = sentences([...story, [isExact ? "coach.backBefore" : "coach.backThere"]]);
      this.#show({ text, tone: isMistake ? "bad" : "warning", actions });
    });
  }

  async review() {
    const { app } = this.#page;
    // The player has seen every card of a game that is won.
    const isWon = app.state.deal && (app.state.visit ?? app.state.own).positions.at(-1)?.isWon;
    if (!isWon && !(await this.#isAllowed())) return;
    // Closing a dialog and laying the table out again would together stall a slow phone.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    app.dispatch({ type: "review" });
  }

  showLine() {
    this.#begin(async (signal) => {
      const { verdict, line } = await this.#winningLine(signal);
      if (verdict === "winnable") this.#page.app.dispatch({ type: "watch", moves: line });
      else this.#showNoWin(verdict);
    });
  }

  /** Plays a challenge's line, which is help like any other. @param {string[]} moves */
  watchFromStart(moves) {
    this.#begin(async () => this.#page.app.dispatch({ type: "watch", moves, fromStart: true }));
  }

  /** A short line, unless it would give away the best run on a board that is still open.
   * @param {AbortSignal} signal */
  async #winningLine(signal) {
    const { app, solver } = this.#page;
    const { position, state, world } = app;
    const isContested =
      site.leaderboard !== null &&
      state.deal?.date &&
      takesRuns(state.deal.date, world.clock.now());
    return isContested
      ? solver.solve(position, signal)
      : solver.shortLine(position, signal, "short");
  }

  #showGoodMove() {
    this.#begin(async (signal) => {
      const { app, game, controls } = this.#page;
      const { verdict, line } = await this.#winningLine(signal);
      if (verdict !== "winnable") return this.#showNoWin(verdict);
      controls.markMove(line[0]);
      const text = t("coach.toKeepWin", { move: instruction(game, app.position, line) });
      this.#show({ text, tone: "good", actions: [this.#lineAction] });
    });
  }

  /** @param {"unwinnable" | "unknown"} verdict */
  #showNoWin(verdict) {
    const hasBegun = Boolean(this.#page.app.line?.cursor);
    const text = t(
      hasBegun || verdict === "unknown" ? `verdict.${verdict}Long` : "coach.neverWinnable",
    );
    const actions = [hasBegun ? this.#rewindAction : this.#newDeal];
    this.#show({ text, tone: VERDICT_TONES[verdict], actions });
  }

  /** In a Compete run, the price of the coach is the run. */
  async #isAllowed() {
    const { app } = this.#page;
    if (!isRunAtStake(app)) return true;
    const givesUp = await confirmAction({
      title: t("coach.giveUpTitle"),
      text: t("coach.giveUpText"),
      accept: t("run.giveUp"),
      decline: t("run.keep"),
    });
    if (givesUp) notePeek(app);
    return givesUp;
  }

  /** Starts a task that sees the hidden cards. @param {(signal: AbortSignal) => Promise<void>} task */
  async #begin(task) {
    if (!(await this.#isAllowed())) return;
    notePeek(this.#page.app);
    await this.#run(task);
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async #run(task) {
    this.#advice = null;
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    const cancel = { label: t("dialog.cancel"), run: () => this.#close() };
    await whileSolving(task(signal), {
      signal,
      onSlow: () => this.#show({ text: t("coach.searching"), actions: [cancel] }),
      onFail: (text) => this.#show({ text, tone: "warning" }),
    });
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
    this.#advice = null;
    this.#task.abort();
    clearNotice("coach");
  }
}
