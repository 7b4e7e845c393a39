// Puzzles on the table, one after another: the task, each answer's outcome, and the way on.

import { kernel } from "../engine/engine.dom.js";
import { Solver } from "../engine/solver.js";
import { whileSolving } from "../engine/waiting.dom.js";
import { beginsWith } from "../games/moves.js";
import { followSettings, hostWith } from "../settings/switches.dom.js";
import { noteAnswer } from "../store/mistakes.js";
import { Preferences } from "../store/settings.js";
import { mountTable } from "../table/table.dom.js";
import { after, timelineOf } from "../table/timeline.js";
import { byId, el, focusTable, setAttributes, setText } from "../ui/elements.dom.js";
import { say, showNotice, speak } from "../ui/notices.dom.js";
import { site } from "../ui/site.dom.js";
import { Task } from "../ui/task.js";
import { joined, sentences, t } from "../ui/words.js";
import { Puzzle } from "./puzzle.js";
import { drawSeenCards } from "./seen.dom.js";
import { harmPhrases, solutionPhrases } from "./wording.js";

/** @import {Judgement} from "../coach/account.js" */
/** @import {Outcome, Setting} from "./puzzle.js" */
/** @import {Mistake} from "../store/mistakes.js" */
/** @import {Context} from "../types.js" */
/** @import {Button, CoachedGame} from "../types.js" */

/**
 * @typedef {object} Series A lesson, or the player's own mistakes.
 * @property {string} title
 * @property {string} idea
 * @property {(Setting & {mistake?: Mistake})[]} puzzles
 * @property {(index: number) => string} addressOf
 * @property {(index: number) => void} [onRight]
 *
 * @typedef {object} Words What stands beside the table.
 * @property {string} text
 * @property {string[]} [details]
 * @property {string[]} [named] the cards to ring
 * @property {string} [harmful]
 * @property {"good" | "bad"} [tone]
 * @property {Button[]} [actions]
 */

export class SeriesView {
  #context;
  #series;
  #game;
  #table;
  #solver;
  #index = 0;
  /** @type {Puzzle} */
  #puzzle = /** @type {any} */ (null);
  #leaving = new Task();
  /** The latest thing that the player did, so that a late outcome is dropped. */
  #turn = new Task();
  /** @type {Outcome["kind"]} */
  #outcome = "open";
  /** Once the player has asked for it. @type {Judgement | null} */
  #revealed = null;
  /** Whether the wrong move is only marked, since playing it would show a card. */
  #isHeldBack = false;
  /** A lesson's idea stands over the first puzzle that is opened. */
  #hasMovedOn = false;
  #details = el("div", { class: "explanation" });
  #spoken = "";

  /** @param {CoachedGame} game @param {Context} context @param {Series} series */
  constructor(game, context, series) {
    this.#context = context;
    this.#series = series;
    this.#solver = new Solver(kernel, game, site.budgets);
    byId("contents").remove();
    byId("stage").hidden = false;
    setText(byId("lesson"), series.title);
    document.title = t("site.pageTitle", { page: series.title, site: document.title });
    this.#game = game;
    const preferences = new Preferences(context.store, game.id);
    this.#table = mountTable(game, {
      // No card moves by itself, and the dock's room goes to the words.
      ...hostWith(preferences, { collect: false, lowStock: false }),
      act: (step) => step.type === "play" && this.#play(step.moves[0]),
      tools: {
        "previous-puzzle": {
          run: () => (this.#index ? this.open(this.#index - 1) : say(t("practice.isFirst"))),
        },
        "next-puzzle": { key: "n", run: () => this.#next() },
        answer: { key: "h", run: () => this.#reveal() },
        undo: { key: "u", run: () => this.#undo() },
      },
    });
    followSettings(preferences, this.#table);
  }

  get #setting() {
    return this.#series.puzzles[this.#index];
  }

  /** The moves that stand on the table since the puzzle's position. */
  get #answer() {
    const { moves, cursor } = this.#table.timeline;
    return moves.slice(this.#setting.moves.length, cursor);
  }

  /** @param {number} index */
  open(index) {
    this.#leaving.restart();
    this.#hasMovedOn ||= this.#puzzle !== null;
    this.#index = index;
    this.#revealed = null;
    this.#spoken = "";
    const game = this.#game;
    const { deal, moves } = this.#setting;
    this.#puzzle = new Puzzle(game, this.#setting, this.#solver, this.#leaving.signal);
    history.replaceState(null, "", this.#series.addressOf(index));
    const place = t("practice.place", { number: index + 1, total: this.#series.puzzles.length });
    const rules = game.rulesName?.(deal.variant.options);
    setText(byId("place"), joined("format.list", [place, rules ? t(...rules) : ""]));
    setAttributes(byId("previous-puzzle"), { "aria-disabled": `${!index}` });
    speak(place);
    this.#table.show(timelineOf(deal.opening, moves), { title: deal.title });
    this.#goBackTo(0);
    this.#table.fit();
    scrollTo(0, 0);
  }

  #next() {
    if (this.#index + 1 < this.#series.puzzles.length) this.open(this.#index + 1);
    else location.assign(`./#${this.#game.id}`);
  }

  #undo() {
    const { length } = this.#answer;
    if (this.#outcome === "wrong" && this.#isHeldBack) this.#goBackTo(length);
    else if (length) this.#goBackTo(length - 1);
    else say(t("tool.noUndo"));
  }

  /** @param {number} made how many of the answer's moves stay */
  #seek(made) {
    this.#take({ type: "seek", cursor: this.#setting.moves.length + made });
  }

  /** @param {import("../table/timeline.js").Step} step */
  #take(step) {
    this.#table.show(after(this.#table.timeline, step));
  }

  /** @param {number} made */
  #goBackTo(made) {
    this.#turn.restart();
    this.#outcome = "open";
    this.#seek(made);
    say("");
    this.#showTask();
  }

  /** Does `then` with what `work` gives, unless the player has done something else meanwhile.
   * @template T @param {Promise<T>} work @param {(result: T) => void} then */
  #await(work, then) {
    const turn = this.#turn.restart();
    const done = work.then((result) => {
      if (turn.aborted) return;
      if (byId("status").textContent === t("practice.thinking")) say("");
      then(result);
    });
    const onSlow = () => turn.aborted || say(t("practice.thinking"), { silent: true });
    whileSolving(done, { signal: this.#leaving.signal, onSlow });
  }

  /** A move that would show a card waits for its outcome, so that a second try knows no more than
   * the first. @param {string} move */
  #play(move) {
    if (this.#outcome !== "open")
      return say(t(this.#outcome === "wrong" ? "practice.againFirst" : "practice.isOver"));
    const answer = [...this.#answer, move];
    const waits = this.#puzzle.showsCard(answer);
    if (!waits) {
      this.#take({ type: "play", moves: [move] });
      this.#showTask();
    }
    const work = Promise.all([this.#puzzle.check(answer), this.#puzzle.solution()]);
    this.#await(work, ([outcome, solution]) => {
      this.#outcome = outcome.kind;
      if (outcome.kind === "wrong")
        return this.#showWrong(answer.slice(0, outcome.index + 1), outcome.judgement);
      if (waits) this.#take({ type: "play", moves: [move] });
      if (outcome.kind !== "open") this.#showRight(outcome.kind, solution);
    });
  }

  #reveal() {
    this.#await(this.#puzzle.solution(), (solution) => {
      if (this.#outcome === "open") this.#note(false);
      this.#revealed = solution;
      this.#goBackTo(0);
    });
  }

  /** Gives what to say of a mistake of the player's own. @param {boolean} isRight */
  #note(isRight) {
    const { mistake, deal } = this.#setting;
    if (!mistake) return "";
    return t(
      noteAnswer(this.#context, deal.id, mistake, isRight)
        ? "practice.retired"
        : "practice.comesBack",
    );
  }

  /** @param {Judgement} solution @returns {Omit<Words, "text">} */
  #explained(solution) {
    const isOwn = Boolean(this.#setting.mistake);
    return {
      details: solutionPhrases(this.#game, this.#puzzle.start, solution, isOwn).map(sentences),
      named: solution.advice.reason?.cards,
    };
  }

  #showTask() {
    const game = this.#game;
    const answer = this.#answer;
    const untilShown = game.isIdle("d") ? "practice.taskToShow" : "practice.taskToDeal";
    const task = t(this.#puzzle.known([]).unseen.length ? untilShown : "practice.taskToEnd");
    if (!this.#revealed) {
      this.#table.markMove(null);
      const opening = { text: this.#series.idea, details: [task] };
      return this.#show(this.#hasMovedOn ? { text: task } : opening);
    }
    const { moves } = this.#revealed.advice;
    const tempting = answer.length ? null : this.#puzzle.tempting;
    this.#table.markMove(beginsWith(moves, answer) ? moves[answer.length] : null, tempting);
    this.#show({ ...this.#explained(this.#revealed), text: t("practice.follow") });
  }

  /** @param {string[]} answer whose last move is the wrong one @param {Judgement} judgement */
  #showWrong(answer, judgement) {
    const game = this.#game;
    const move = answer[answer.length - 1];
    const { position } = this.#puzzle.known(answer.slice(0, -1));
    const { pile, index } = game.route(position, move).from;
    this.#isHeldBack = this.#puzzle.showsCard(answer);
    this.#seek(answer.length - Number(this.#isHeldBack));
    this.#table.markMove(null, this.#isHeldBack ? move : null);
    this.#note(false);
    const again = () => {
      this.#goBackTo(0);
      focusTable();
    };
    this.#show({
      text: t("practice.wrong", { move: game.describe(position, move) }),
      details: [sentences(harmPhrases(game, judgement))],
      named: judgement.played.reason?.cards,
      harmful: game.piles(position).find(({ id }) => id === pile)?.cards[index],
      tone: "bad",
      actions: [{ label: t("practice.tryAgain"), run: again, primary: true }],
    });
  }

  /** @param {"right" | "sound"} kind @param {Judgement} solution */
  #showRight(kind, solution) {
    const isLast = this.#index + 1 === this.#series.puzzles.length;
    const label = t(isLast ? "practice.finish" : "practice.nextPuzzle");
    this.#table.markMove(null);
    this.#series.onRight?.(this.#index);
    this.#show({
      ...this.#explained(solution),
      text: joined("format.sentences", [t(`practice.${kind}`), this.#note(true)]),
      tone: "good",
      actions: [{ label, run: () => this.#next(), primary: true }],
    });
  }

  /** @param {Words} words */
  #show({ details = [], named = [], harmful, ...notice }) {
    const game = this.#game;
    const answer = this.#answer;
    this.#details.replaceChildren(
      ...details.map((text) => el("p", {}, text)),
      ...drawSeenCards(game, this.#puzzle.known(answer), named),
    );
    showNotice("coach", { ...notice, extra: this.#details, silent: true });
    this.#table.board.markCards(
      "named",
      named.filter((card) => card !== harmful),
    );
    if (harmful) this.#table.board.markCards("played-from", [harmful]);
    const canUndo = answer.length > 0 || this.#outcome === "wrong";
    setAttributes(byId("undo"), { "aria-disabled": `${!canUndo}` });
    const spoken = joined("format.sentences", [notice.text, ...details]);
    if (spoken !== this.#spoken) speak(spoken);
    this.#spoken = spoken;
  }
}
