// The coach: what the solver can tell a player about a game. It does one task at a time, and shows
// it in a notice that ends when the player plays on.

import { accountFor } from "../../core/account.js";
import { takesRuns } from "../../core/dates.js";
import { positionOf } from "../../core/state.js";
import { site } from "../site.js";
import { confirmAction, menuItem, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { clearNotice, say, showNotice, speak } from "../ui/notices.js";
import { whileSolving } from "../ui/solving.js";
import { settingSwitch } from "../ui/switches.js";
import { joined, paragraphs, sentences, t } from "../words.js";
import { chanceNote } from "./chances.js";
import { openComparison } from "./comparison.js";
import { showLiveVerdict } from "./live-verdict.js";
import { markMoves } from "./marks.js";
import { PlanView } from "./plan.js";
import { showPlayback } from "./playback.js";
import { showReviews } from "./review.js";
import { isRunAtStake, notePeek } from "./runs.js";
import {
  accountPhrases,
  betterPlan,
  isFaulty,
  lessonPhrases,
  noAdvice,
  VERDICT_TONES,
} from "./wording.js";

/** @import {Change} from "../../core/app.js" */
/** @import {Button, Plan, Position} from "../../types.js" */
/** @import {Page} from "../game-page.js" */
/** @import {Notice} from "../ui/notices.js" */

export class Coach {
  #page;
  #newDeal;
  #markReview;
  #task = new AbortController();
  /** The plan that is showing, or that shows once the player starts on it. @type {PlanView | null} */
  #plan = null;
  #rewindAction = { label: t("coach.rewind"), primary: true, run: () => this.rewind() };
  #lineAction = { label: t("coach.line"), run: () => this.showLine() };

  /** @param {Page} page @param {Button} newDeal */
  constructor(page, newDeal) {
    this.#page = page;
    this.#newDeal = newDeal;
    page.app.subscribe((change) => this.#follow(change));
    page.facts.follow(() => this.#plan?.draw());
    showLiveVerdict(page);
    this.#markReview = showReviews(page, {
      compare: () => this.#openComparison(),
      follow: (start, better) => this.#showPlan(start, better, "better"),
    });
    showPlayback(page);
  }

  /** Whether the rules on the table have a trained player, to advise and to review. */
  get #canJudge() {
    return Boolean(this.#page.app.state.deal?.thresholds);
  }

  /** The position on the table, as the player knows it. */
  get #known() {
    const { app, game } = this.#page;
    const cursor = app.line?.cursor ?? 0;
    return game.knowledge(app.line?.positions.slice(0, cursor + 1) ?? [app.position])[cursor];
  }

  /** A plan stays up for as long as the player keeps to it. @param {Change} change */
  #follow({ action, from, hasMoved }) {
    const isNewMode = ["review", "watch", "stopLooking", "tryFromHere"].includes(action.type);
    if (!hasMoved && !isNewMode) return;
    const plan = this.#page.app.state.viewing ? null : this.#plan;
    markMoves(this.#page, null);
    if (plan && plan.progress >= 0) return this.#drawPlan(plan);
    this.#dismiss();
    // Cards that went up by themselves have changed the table under a player who kept to the plan.
    const isOvertaken =
      action.type === "play" && from && plan?.goesOnAfter(positionOf(from), action.moves[0]);
    if (!isOvertaken || this.#page.app.position.isWon) return;
    if (plan?.source === "keepsWin") this.#showGoodMove();
    else this.showBestMove();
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
      isOpen &&
        item({ label: t("coach.best"), run: () => this.showBestMove() }, t("coach.bestDetail")),
      isOpen &&
        item({ label: t("coach.compare"), run: () => this.compare() }, t("coach.compareDetail")),
      app.line?.moves.length &&
        item({ label: t("coach.review"), run: () => this.review() }, t("coach.reviewDetail")),
    ].flatMap((entry) => (entry && this.#canJudge ? entry : []));
    const seeing = [
      item({ label: t("coach.check"), run: () => this.checkWin() }, t("coach.checkDetail")),
      item(this.#rewindAction, t("coach.rewindDetail")),
      item(this.#lineAction, t("coach.lineDetail")),
    ];
    const { challenge } = app.state;
    if (challenge) {
      const watch = { label: t("challenge.watch"), run: () => this.watchFromStart(challenge) };
      seeing.push(item(watch, t("challenge.watchDetail")));
    }
    const dialog = openDialog({
      title: t("tool.coach"),
      body: [
        ...(fair.length
          ? [el("h3", {}, t("coach.fair")), el("div", { class: "menu" }, ...fair)]
          : []),
        el("h3", {}, t("coach.sees")),
        isOpen ? el("div", { class: "menu" }, ...seeing) : "",
        settingSwitch(app, "liveVerdict", t("setting.liveVerdict")),
      ],
    });
  }

  async showBestMove() {
    if (!(await this.#isAllowed())) return;
    this.#run(async (signal) => {
      const known = this.#known;
      const [advice] = (await this.#page.solver.askCoach("advise", known, signal)).plans;
      if (advice.moves.length) return this.#showPlan(known.position, advice, "best");
      this.#show({ text: sentences(noAdvice(known)) });
    });
  }

  async compare() {
    if (await this.#isAllowed()) this.#openComparison();
  }

  #openComparison() {
    const known = this.#known;
    openComparison(this.#page, known, (plan, isBest) =>
      this.#showPlan(known.position, plan, isBest ? "best" : "choice"),
    );
  }

  /** Shows nothing if the table is off the plan. @param {Position} start @param {Plan} plan
   * @param {import("./plan.js").PlanSource} source */
  #showPlan(start, plan, source) {
    const view = new PlanView(this.#page, start, plan, source);
    if (view.progress < 0) return;
    this.#task.abort();
    this.#plan = view;
    say(""); // a hint may be for another move
    this.#drawPlan(view);
    speak(view.spoken);
  }

  /** @param {PlanView} plan */
  #drawPlan(plan) {
    const actions = plan.source === "keepsWin" ? [this.#lineAction] : [];
    markMoves(this.#page, null, plan.nextMove);
    this.#show({ text: plan.heading, extra: plan.element, actions });
    plan.draw();
  }

  checkWin() {
    this.#begin(async (signal) => {
      const { app, solver } = this.#page;
      const { verdict } = await solver.solve(app.position, signal);
      if (verdict !== "winnable") return this.#showNoWin(verdict);
      this.#show({ text: t("verdict.winnableLong"), tone: "good", actions: [this.#lineAction] });
    });
  }

  /** Gives the review's account of the whole line, with any moves that could be redone. */
  rewind() {
    this.#begin(async (signal) => {
      const page = this.#page;
      const { app, game, solver } = page;
      const { line } = app;
      if (!line) return;
      const account = await accountFor(game, line, solver, signal, this.#canJudge);
      const { kind, lastWinnable, judgement } = account;
      const story = accountPhrases(game, line, account);
      if (lastWinnable < 0) {
        return this.#show({ text: sentences(story), tone: "warning", actions: [this.#newDeal] });
      }
      const actions = [
        { label: t("coach.keepWin"), primary: true, run: () => this.#showGoodMove() },
      ];
      if (line.cursor < lastWinnable || lastWinnable === line.moves.length) {
        const later = lastWinnable < line.moves.length ? story : [];
        const text = sentences([["coach.stillWinnable"], ...later]);
        return this.#show({ text, tone: "good", actions });
      }
      app.dispatch({ type: "seek", cursor: lastWinnable });
      const { position } = app;
      if (position !== line.positions[lastWinnable]) return;
      const [first, ...more] = story;
      if (kind === "undecided") {
        const text = sentences([...story, ["coach.backThere"]]);
        return this.#show({ text, tone: "warning", actions });
      }
      const faulty = judgement && isFaulty(judgement) ? judgement : null;
      const lesson = paragraphs([more, ...(faulty ? lessonPhrases(game, position, faulty) : [])]);
      const detail = joined("format.sentences", [lesson, judgement ? chanceNote(page) : ""]);
      markMoves(page, line.moves[lastWinnable], faulty?.advice.moves[0]);
      this.#plan =
        faulty && new PlanView(page, position, betterPlan(game, position, faulty), "better");
      this.#show({
        text: sentences([first, ["coach.backBefore"]]),
        extra: el("p", { class: "detail", tabindex: "0" }, detail),
        tone: kind === "mistake" ? "bad" : "warning",
        actions,
      });
      speak(lesson);
    });
  }

  async review() {
    const { app } = this.#page;
    if (!this.#canJudge) return;
    // The player has seen every card of a game that is won.
    const isWon = app.state.deal && (app.state.linked ?? app.state.own).positions.at(-1)?.isWon;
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
      const { app, game } = this.#page;
      const { verdict, line } = await this.#winningLine(signal);
      if (verdict !== "winnable") return this.#showNoWin(verdict);
      const step = line.findIndex((move) => !game.isIdle(move));
      const plan = { moves: line.slice(0, step + 1), step, chance: 1, reason: null };
      this.#showPlan(app.position, plan, "keepsWin");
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
      warns: true,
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
    this.#plan = null;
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
    markMoves(this.#page, null);
    this.#markReview();
    say("");
  }

  #dismiss() {
    this.#plan = null;
    this.#task.abort();
    clearNotice("coach");
  }
}
