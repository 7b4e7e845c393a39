// Puzzles on the table, one after another: the task, each answer's outcome, and the way on.

import { movesFragment } from "../../core/links.js";
import { Puzzle } from "../../core/practice/puzzle.js";
import { noteAnswer } from "../../core/practice/record.js";
import { Solver } from "../../core/solver.js";
import { beginsWith } from "../../games/rules.js";
import { markMoves } from "../coach/marks.js";
import { site } from "../site.js";
import { kernel } from "../solver/kernel.js";
import { wholePile } from "../table/controls.js";
import { listenToKeyboard } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { byId, el, focusTable, setAttributes, setText } from "../ui/dom.js";
import { say, showNotice, speak } from "../ui/notices.js";
import { whileSolving } from "../ui/solving.js";
import { ignoreStrayTaps } from "../ui/stray-taps.js";
import { joined, sentences, t } from "../words.js";
import { drawSeenCards } from "./seen-cards.js";
import { layTable, ringCards } from "./table.js";
import { harmPhrases, solutionPhrases } from "./wording.js";

/** @import {Judgement} from "../../core/account.js" */
/** @import {Outcome, Setting} from "../../core/practice/puzzle.js" */
/** @import {Mistake} from "../../core/practice/record.js" */
/** @import {World} from "../../core/state.js" */
/** @import {Button, Game} from "../../types.js" */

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
  #world;
  #series;
  #page;
  #solver;
  #index = 0;
  /** @type {Puzzle} */
  #puzzle = /** @type {any} */ (null);
  #leaving = new AbortController();
  /** Stands for the latest thing that the player did, so that a late outcome is dropped. */
  #turn = {};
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

  /** @param {Game} game @param {World} world @param {Series} series */
  constructor(game, world, series) {
    this.#world = world;
    this.#series = series;
    this.#solver = new Solver(kernel, game, site.budgets);
    byId("contents").remove();
    byId("stage").hidden = false;
    setText(byId("lesson"), series.title);
    document.title = t("site.pageTitle", { page: series.title, site: document.title });
    this.#page = layTable(game, world, (move) => this.#play(move));
    const { controls } = this.#page;
    const buttons = {
      "previous-puzzle": () =>
        this.#index ? this.open(this.#index - 1) : say(t("practice.isFirst")),
      "next-puzzle": () => this.#next(),
      answer: () => this.#reveal(),
      undo: () => this.#undo(),
    };
    for (const [id, run] of Object.entries(buttons)) byId(id).addEventListener("click", run);
    ignoreStrayTaps();
    listenToPointer(this.#page);
    listenToKeyboard(this.#page, {
      d: () => controls.play("d"),
      u: buttons.undo,
      h: buttons.answer,
      n: buttons["next-puzzle"],
      w: () => controls.table.boxes.has("waste") && controls.focus(wholePile("waste")),
    });
  }

  get #setting() {
    return this.#series.puzzles[this.#index];
  }

  /** The moves that stand on the table since the puzzle's position. */
  get #answer() {
    const { line } = this.#page.app;
    return line?.moves.slice(this.#setting.moves.length, line.cursor) ?? [];
  }

  /** @param {number} index */
  open(index) {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.#hasMovedOn ||= this.#puzzle !== null;
    this.#index = index;
    this.#revealed = null;
    this.#spoken = "";
    const { app, game, controls } = this.#page;
    const { deal, moves } = this.#setting;
    this.#puzzle = new Puzzle(game, this.#setting, this.#solver, this.#leaving.signal);
    history.replaceState(null, "", this.#series.addressOf(index));
    const place = t("practice.place", { number: index + 1, total: this.#series.puzzles.length });
    const rules = game.rulesName?.(deal.variant.options);
    setText(byId("place"), joined("format.list", [place, rules ? t(...rules) : ""]));
    setAttributes(byId("previous-puzzle"), { "aria-disabled": `${!index}` });
    speak(place);
    app.dispatch({ type: "arrive", address: deal.query + movesFragment(moves) });
    this.#goBackTo(0);
    controls.fitBoard();
    scrollTo(0, 0);
  }

  #next() {
    if (this.#index + 1 < this.#series.puzzles.length) this.open(this.#index + 1);
    else location.assign(`./#${this.#page.game.id}`);
  }

  #undo() {
    const { length } = this.#answer;
    if (this.#outcome === "wrong" && this.#isHeldBack) this.#goBackTo(length);
    else if (length) this.#goBackTo(length - 1);
    else say(t("tool.noUndo"));
  }

  /** @param {number} made how many of the answer's moves stay */
  #seek(made) {
    this.#page.app.dispatch({ type: "seek", cursor: this.#setting.moves.length + made });
  }

  /** @param {number} made */
  #goBackTo(made) {
    this.#turn = {};
    this.#outcome = "open";
    this.#seek(made);
    say("");
    this.#showTask();
  }

  /** Does `then` with what `work` gives, unless the player has done something else meanwhile.
   * @template T @param {Promise<T>} work @param {(result: T) => void} then */
  #await(work, then) {
    const turn = {};
    this.#turn = turn;
    const done = work.then((result) => {
      if (turn !== this.#turn) return;
      if (byId("status").textContent === t("practice.thinking")) say("");
      then(result);
    });
    const onSlow = () => turn === this.#turn && say(t("practice.thinking"), { silent: true });
    whileSolving(done, { signal: this.#leaving.signal, onSlow });
  }

  /** A move that would show a card waits for its outcome, so that a second try knows no more than
   * the first. @param {string} move */
  #play(move) {
    if (this.#outcome !== "open")
      return say(t(this.#outcome === "wrong" ? "practice.againFirst" : "practice.isOver"));
    const { app } = this.#page;
    const answer = [...this.#answer, move];
    const waits = this.#puzzle.showsCard(answer);
    if (!waits) {
      app.dispatch({ type: "play", moves: [move] });
      this.#showTask();
    }
    const work = Promise.all([this.#puzzle.check(answer), this.#puzzle.solution()]);
    this.#await(work, ([outcome, solution]) => {
      this.#outcome = outcome.kind;
      if (outcome.kind === "wrong")
        return this.#showWrong(answer.slice(0, outcome.index + 1), outcome.judgement);
      if (waits) app.dispatch({ type: "play", moves: [move] });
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
    const { mistake } = this.#setting;
    if (!mistake) return "";
    return t(noteAnswer(this.#world, mistake, isRight) ? "practice.retired" : "practice.comesBack");
  }

  /** @param {Judgement} solution @returns {Omit<Words, "text">} */
  #explained(solution) {
    const isOwn = Boolean(this.#setting.mistake);
    return {
      details: solutionPhrases(this.#page.game, this.#puzzle.start, solution, isOwn).map(sentences),
      named: solution.advice.reason?.cards,
    };
  }

  #showTask() {
    const { game } = this.#page;
    const answer = this.#answer;
    const untilShown = game.isIdle("d") ? "practice.taskToShow" : "practice.taskToDeal";
    const task = t(this.#puzzle.known([]).unseen.length ? untilShown : "practice.taskToEnd");
    if (!this.#revealed) {
      markMoves(this.#page, null);
      const opening = { text: this.#series.idea, details: [task] };
      return this.#show(this.#hasMovedOn ? { text: task } : opening);
    }
    const { moves } = this.#revealed.advice;
    const tempting = answer.length ? null : this.#puzzle.tempting;
    markMoves(this.#page, tempting, beginsWith(moves, answer) ? moves[answer.length] : null);
    this.#show({ ...this.#explained(this.#revealed), text: t("practice.follow") });
  }

  /** @param {string[]} answer whose last move is the wrong one @param {Judgement} judgement */
  #showWrong(answer, judgement) {
    const { game } = this.#page;
    const move = answer[answer.length - 1];
    const { position } = this.#puzzle.known(answer.slice(0, -1));
    const { pile, index } = game.route(position, move).from;
    this.#isHeldBack = this.#puzzle.showsCard(answer);
    this.#seek(answer.length - Number(this.#isHeldBack));
    markMoves(this.#page, this.#isHeldBack ? move : null);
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
    markMoves(this.#page, null);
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
    const { game, controls } = this.#page;
    const answer = this.#answer;
    this.#details.replaceChildren(
      ...details.map((text) => el("p", {}, text)),
      ...drawSeenCards(game, this.#puzzle.known(answer), named),
    );
    showNotice("coach", { ...notice, extra: this.#details, silent: true });
    ringCards(controls.table, named, harmful);
    const canUndo = answer.length > 0 || this.#outcome === "wrong";
    setAttributes(byId("undo"), { "aria-disabled": `${!canUndo}` });
    const spoken = joined("format.sentences", [notice.text, ...details]);
    if (spoken !== this.#spoken) speak(spoken);
    this.#spoken = spoken;
  }
}
