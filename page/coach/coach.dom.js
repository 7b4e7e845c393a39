// The coach: what the solver can tell a player about a game. It does one task at a time, and shows
// it in a notice that ends when the player plays on.

import { whileSolving } from "../engine/waiting.dom.js";
import { settingSwitch } from "../settings/switches.dom.js";
import { menuItem, openDialog } from "../ui/dialog.dom.js";
import { el } from "../ui/elements.dom.js";
import { clearNotice, say, showNotice, speak } from "../ui/notices.dom.js";
import { Task } from "../ui/task.js";
import { joined, paragraphs, sentences, t } from "../ui/words.js";
import { accountFor } from "./account.js";
import { chanceNote } from "./chances.dom.js";
import { openComparison } from "./comparison.dom.js";
import { showLiveVerdict } from "./live-verdict.dom.js";
import { PlanView } from "./plan.dom.js";
import { showPlayback } from "./playback.dom.js";
import { showReviews } from "./review.dom.js";
import {
  accountPhrases,
  betterPlan,
  isFaulty,
  lessonPhrases,
  noAdvice,
  VERDICT_TONES,
} from "./wording.js";

/** @import {Button, Plan, Position} from "../types.js" */
/** @import {TableChange} from "../table/table.dom.js" */
/** @import {Timeline} from "../table/timeline.js" */
/** @import {Notice} from "../ui/notices.dom.js" */

/**
 * @typedef {object} CoachHost
 * @property {import("../table/table.dom.js").Table} table
 * @property {import("../types.js").CoachedGame} game
 * @property {import("../engine/solver.js").Solver} solver
 * @property {Button} newDeal
 * @property {import("../store/settings.js").Preferences} [preferences]
 * @property {Pick<import("../play/deal-facts.dom.js").DealFacts, "grade" | "follow">} facts
 * @property {() => boolean} canJudge whether the rules have a trained player
 * @property {() => Promise<boolean>} isAllowed
 * @property {() => void} notePeek called when hidden cards are told of
 * @property {() => boolean} isRunAtStake
 * @property {() => boolean} isContested whether a short line would give a leaderboard's best away
 * @property {() => string[] | null | undefined} challenge
 * @property {(from: Timeline) => void} playFrom
 * @property {(line: Timeline, judged: import("./review.js").ReviewedMove[]) => void} keepMistakes
 */

export class Coach {
  #host;
  #reviews;
  #watch;
  #task = new Task();
  /** The plan that is showing, or that shows once the player starts on it. @type {PlanView | null} */
  #plan = null;
  #rewindAction = { label: t("coach.rewind"), primary: true, run: () => this.rewind() };
  #lineAction = { label: t("coach.line"), run: () => this.showLine() };

  /** @param {CoachHost} host */
  constructor(host) {
    this.#host = host;
    host.table.subscribe((change) => this.#follow(change));
    host.facts.follow(() => this.#plan?.draw());
    showLiveVerdict(host);
    this.#reviews = showReviews(host, {
      compare: () => this.#openComparison(),
      follow: (start, better) => this.#showPlan(start, better, "better"),
    });
    this.#watch = showPlayback(host);
  }

  /** The position on the table, as the player knows it. */
  get #known() {
    const { table, game } = this.#host;
    const { cursor, positions } = table.timeline;
    return game.knowledge(positions.slice(0, cursor + 1))[cursor];
  }

  /** A plan stays up for as long as the player keeps to it. @param {TableChange} change */
  #follow({ hasMoved, hasNewMode, steps }) {
    if (!hasMoved && !hasNewMode) return;
    const { isLooking, timeline, position } = this.#host.table;
    const plan = isLooking ? null : this.#plan;
    if (plan && plan.progress >= 0) return this.#drawPlan(plan);
    this.#dismiss();
    // Cards that went up by themselves have changed the table under a player who kept to the plan.
    const first = timeline.cursor - steps;
    const isOvertaken =
      steps > 0 && plan?.goesOnAfter(timeline.positions[first], timeline.moves[first]);
    if (!isOvertaken || position.isWon) return;
    if (plan?.source === "keepsWin") this.#showGoodMove();
    else this.showBestMove();
  }

  hint() {
    const { game, table, solver, canJudge } = this.#host;
    const { positions, cursor } = table.timeline;
    if (table.timeline === table.empty || table.position.isWon) return;
    const signal = table.untilMoved;
    const played = { positions: positions.slice(0, cursor + 1), hasCoach: canJudge() };
    const hinting = game.hint(table.position, solver, signal, played).then(({ move, says }) => {
      if (!signal.aborted) table.showHint(move, sentences(says));
    });
    whileSolving(hinting, { signal, onSlow: () => say(t("solver.searching")) });
  }

  open() {
    const { table, preferences } = this.#host;
    /** @param {Button} action @param {string} detail */
    const item = ({ label, run }, detail) =>
      menuItem(label, detail, () => {
        dialog.close();
        run?.();
      });
    const isOpen = !table.position.isWon;
    const fair = [
      isOpen &&
        item({ label: t("coach.best"), run: () => this.showBestMove() }, t("coach.bestDetail")),
      isOpen &&
        item({ label: t("coach.compare"), run: () => this.compare() }, t("coach.compareDetail")),
      table.timeline.moves.length &&
        item({ label: t("coach.review"), run: () => this.review() }, t("coach.reviewDetail")),
    ].flatMap((entry) => (entry && this.#host.canJudge() ? entry : []));
    const seeing = [
      item({ label: t("coach.check"), run: () => this.checkWin() }, t("coach.checkDetail")),
      item(this.#rewindAction, t("coach.rewindDetail")),
      item(this.#lineAction, t("coach.lineDetail")),
    ];
    const challenge = this.#host.challenge();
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
        preferences ? settingSwitch(preferences, "liveVerdict", t("setting.liveVerdict")) : "",
      ],
    });
  }

  async showBestMove() {
    if (!(await this.#host.isAllowed())) return;
    this.#run(async (signal) => {
      const known = this.#known;
      const [advice] = (await this.#host.solver.askCoach("advise", known, signal)).plans;
      if (advice.moves.length) return this.#showPlan(known.position, advice, "best");
      this.#show({ text: sentences(noAdvice(known)) });
    });
  }

  async compare() {
    if (await this.#host.isAllowed()) this.#openComparison();
  }

  #openComparison() {
    const known = this.#known;
    openComparison(this.#host, known, (plan, isBest) =>
      this.#showPlan(known.position, plan, isBest ? "best" : "choice"),
    );
  }

  /** Shows nothing if the table is off the plan. @param {Position} start @param {Plan} plan
   * @param {import("./plan.dom.js").PlanSource} source */
  #showPlan(start, plan, source) {
    const view = new PlanView(this.#host, start, plan, source);
    if (view.progress < 0) return;
    this.#task.restart();
    this.#plan = view;
    say(""); // a hint may be for another move
    this.#drawPlan(view);
    speak(view.spoken);
  }

  /** @param {PlanView} plan */
  #drawPlan(plan) {
    const actions = plan.source === "keepsWin" ? [this.#lineAction] : [];
    this.#host.table.markMove(plan.nextMove);
    this.#show({ text: plan.heading, extra: plan.element, actions });
    plan.draw();
  }

  checkWin() {
    this.#begin(async (signal) => {
      const { table, solver } = this.#host;
      const { verdict } = await solver.solve(table.position, signal);
      if (verdict !== "winnable") return this.#showNoWin(verdict);
      this.#show({ text: t("verdict.winnableLong"), tone: "good", actions: [this.#lineAction] });
    });
  }

  /** Gives the review's account of the whole line, with any moves that could be redone. */
  rewind() {
    this.#begin(async (signal) => {
      const host = this.#host;
      const { table, game, solver } = host;
      const line = table.timeline;
      const account = await accountFor(game, line, solver, signal, this.#host.canJudge());
      const { kind, lastWinnable, judgement } = account;
      const story = accountPhrases(game, line, account);
      if (lastWinnable < 0) {
        return this.#show({
          text: sentences(story),
          tone: "warning",
          actions: [this.#host.newDeal],
        });
      }
      const actions = [
        { label: t("coach.keepWin"), primary: true, run: () => this.#showGoodMove() },
      ];
      if (line.cursor < lastWinnable || lastWinnable === line.moves.length) {
        const later = lastWinnable < line.moves.length ? story : [];
        const text = sentences([["coach.stillWinnable"], ...later]);
        return this.#show({ text, tone: "good", actions });
      }
      table.act({ type: "seek", cursor: lastWinnable });
      const { position } = table;
      if (position !== line.positions[lastWinnable]) return;
      const [first, ...more] = story;
      if (kind === "undecided") {
        const text = sentences([...story, ["coach.backThere"]]);
        return this.#show({ text, tone: "warning", actions });
      }
      const faulty = judgement && isFaulty(judgement) ? judgement : null;
      const lesson = paragraphs([more, ...(faulty ? lessonPhrases(game, position, faulty) : [])]);
      const detail = joined("format.sentences", [lesson, judgement ? chanceNote(host) : ""]);
      table.markMove(faulty?.advice.moves[0] ?? null, line.moves[lastWinnable]);
      this.#plan =
        faulty && new PlanView(host, position, betterPlan(game, position, faulty), "better");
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
    const { table } = this.#host;
    if (!this.#host.canJudge()) return;
    // The player has seen every card of a game that is won.
    const isWon = table.own.positions.at(-1)?.isWon;
    if (!isWon && !(await this.#host.isAllowed())) return;
    // Closing a dialog and laying the table out again would together stall a slow phone.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    this.#reviews.begin();
  }

  showLine() {
    this.#begin(async (signal) => {
      const { verdict, line } = await this.#winningLine(signal);
      if (verdict === "winnable") this.#watch(line, this.#host.table.timeline.cursor);
      else this.#showNoWin(verdict);
    });
  }

  /** Plays a challenge's line, which is help like any other. @param {string[]} moves */
  watchFromStart(moves) {
    this.#begin(async () => this.#watch(moves, 0));
  }

  /** A short line, unless it would give away the best run on a board that is still open.
   * @param {AbortSignal} signal */
  async #winningLine(signal) {
    const { table, solver } = this.#host;
    const { position } = table;
    return this.#host.isContested()
      ? solver.solve(position, signal)
      : solver.shortLine(position, signal, "short");
  }

  #showGoodMove() {
    this.#begin(async (signal) => {
      const { table, game } = this.#host;
      const { verdict, line } = await this.#winningLine(signal);
      if (verdict !== "winnable") return this.#showNoWin(verdict);
      const step = line.findIndex((move) => !game.isIdle(move));
      const plan = { moves: line.slice(0, step + 1), step, chance: 1, reason: null };
      this.#showPlan(table.position, plan, "keepsWin");
    });
  }

  /** @param {"unwinnable" | "unknown"} verdict */
  #showNoWin(verdict) {
    const hasBegun = Boolean(this.#host.table.timeline.cursor);
    const text = t(
      hasBegun || verdict === "unknown" ? `verdict.${verdict}Long` : "coach.neverWinnable",
    );
    const actions = [hasBegun ? this.#rewindAction : this.#host.newDeal];
    this.#show({ text, tone: VERDICT_TONES[verdict], actions });
  }

  /** Starts a task that sees the hidden cards. @param {(signal: AbortSignal) => Promise<void>} task */
  async #begin(task) {
    if (!(await this.#host.isAllowed())) return;
    this.#host.notePeek();
    await this.#run(task);
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async #run(task) {
    this.#plan = null;
    const signal = this.#task.restart();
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
    this.#host.table.markMove(null);
    this.#reviews.markAgain();
    say("");
  }

  #dismiss() {
    this.#plan = null;
    this.#task.restart();
    clearNotice("coach");
  }
}
