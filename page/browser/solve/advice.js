// Beside a table that needs no card named: the coach's plan with its chance, and the outlook.

import { outlookOf } from "../../core/solve/outlook.js";
import { replay } from "../../games/rules.js";
import { PlanView } from "../coach/plan.js";
import { noAdvice, VERDICT_TONES } from "../coach/wording.js";
import { el, setAttributes, setText } from "../ui/dom.js";
import { speak } from "../ui/notices.js";
import { whileSolving } from "../ui/solving.js";
import { joined, sentences, t } from "../words.js";

/** @import {Session} from "../../core/solve/session.js" */
/** @import {Outlook} from "../../core/solve/types.js" */
/** @import {Phrase} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

/** The share is of someone who sees every card, and is never called a chance.
 * @param {Outlook} outlook @returns {Phrase[]} */
function outlookPhrases({ verdict, layouts, winnable, undecided, isExhaustive }) {
  if (layouts === 1) return [[`solve.known.${verdict}`]];
  if (verdict !== "unknown") return [[`solve.outlook.${verdict}`]];
  const share = { wins: winnable, total: layouts };
  /** @type {Phrase[]} */
  const phrases = [[isExhaustive ? "solve.outlook.all" : "solve.outlook.sample", share]];
  return undecided ? [...phrases, ["solve.outlook.undecided", { count: undecided }]] : phrases;
}

export class Advice {
  #session;
  #page;
  #budgets;
  #task = new AbortController();
  /** @type {PlanView | null} */
  #plan = null;
  /** A winning line by its positions, so that whoever keeps to it is sent no other way.
   * @type {Map<string, string[]>} */
  #wins = new Map();
  #verdictSpoken = "";
  #heading = el("p", { class: "heading" });
  #detail = el("div");
  #outlook = el("p", { class: "outlook" });
  #move = el("button", { type: "button", class: "button primary" }, t("solve.makeMove"));
  #stop = el("button", { type: "button", class: "button", hidden: "" });
  element = el(
    "div",
    { class: "advice", hidden: "" },
    el("div", { class: "said" }, this.#heading, this.#detail, this.#outlook),
    el("div", { class: "row" }, this.#move, this.#stop),
  );

  /** @param {Session} session @param {Page} page @param {Record<string, number>} budgets */
  constructor(session, page, budgets) {
    this.#session = session;
    this.#page = page;
    this.#budgets = budgets;
    this.#move.addEventListener("click", () => this.makeMove());
    this.#stop.addEventListener("click", () =>
      this.#task.signal.aborted ? this.show() : this.#halt(t("solve.stopped")),
    );
    // A card that is entered changes what is known, and the stand-ins.
    session.app.subscribe(({ action }) => {
      if (action.type === "open") this.#plan = null;
    });
  }

  makeMove() {
    const move = !this.element.hidden && this.#plan?.nextMove;
    if (move) this.#page.controls.play(move);
  }

  focus() {
    this.#move.focus({ preventScroll: true });
  }

  hide() {
    this.#task.abort();
    this.element.hidden = true;
  }

  show() {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    this.element.hidden = false;
    const { isWon } = this.#page.app.position;
    if (this.#plan && this.#plan.progress < 0) this.#plan = null;
    this.#drawPlan(isWon ? t("solve.won") : "");
    this.#drawOutlook("", "unknown");
    this.#offer("");
    if (isWon) return speak(t("solve.won"));
    whileSolving(this.#think(signal), {
      signal,
      onSlow: () => {
        this.#drawOutlook(t("solver.searching"), "unknown");
        this.#offer(t("dialog.cancel"));
      },
      onFail: (text) => this.#halt(text),
    });
  }

  /** @param {string} why */
  #halt(why) {
    this.#task.abort();
    this.#drawOutlook(why, "unknown");
    this.#offer(t("solve.again"));
    speak(why);
  }

  /** @param {string} label of the second button; empty for none */
  #offer(label) {
    if (!label && document.activeElement === this.#stop) this.focus();
    this.#stop.hidden = !label;
    setText(this.#stop, label);
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const { unknown, work } = this.#session;
    const { app, solver } = this.#page;
    const means = { solver, budgets: this.#budgets, signal };
    const look = () => outlookOf(work.board, app.position, unknown, means);
    // With every card known, the plan is a proved one wherever there is one.
    const early = unknown.length ? null : await look();
    if (!this.#plan && early?.verdict !== "unwinnable")
      await (early?.verdict === "winnable" ? this.#keepWin(signal) : this.#advise(signal));
    const outlook = early ?? (await look());
    const text = sentences(outlookPhrases(outlook));
    if (outlook.verdict === "unwinnable") {
      this.#plan = null;
      this.#drawPlan("");
    }
    this.#drawOutlook(text, outlook.verdict);
    this.#offer("");
    if (outlook.verdict !== this.#verdictSpoken) speak(text);
    this.#verdictSpoken = outlook.verdict;
  }

  /** @param {AbortSignal} signal */
  async #advise(signal) {
    const { game, unknown } = this.#session;
    const { app, solver } = this.#page;
    if (!app.state.deal?.thresholds) return this.#drawPlan(t("solve.noCoach"));
    const known = game.known(app.position, unknown);
    const [plan] = (await solver.askCoach("advise", known, signal)).plans;
    if (plan.moves.length) return this.#begin(new PlanView(this.#page, app.position, plan, "best"));
    this.#drawPlan(sentences(noAdvice(known)));
    speak(t("advice.none"));
  }

  /** @param {AbortSignal} signal */
  async #keepWin(signal) {
    const { app, game, solver } = this.#page;
    const { position } = app;
    let line = this.#wins.get(`${position.encode()}`);
    if (!line) {
      const found = (await solver.shortLine(position, signal, "short")).line;
      const along = replay(position, found) ?? [];
      this.#wins = new Map(along.map((each, at) => [`${each.encode()}`, found.slice(at)]));
      line = found;
    }
    const step = line.findIndex((move) => !game.isIdle(move));
    const plan = { moves: line.slice(0, step + 1), step, chance: 1, reason: null };
    if (step >= 0) this.#begin(new PlanView(this.#page, position, plan, "keepsWin"));
  }

  /** @param {PlanView} plan */
  #begin(plan) {
    this.#plan = plan;
    this.#drawPlan("");
    speak(joined("format.sentences", [plan.heading, plan.spoken]));
  }

  /** @param {string} otherwise what is said if there is no plan */
  #drawPlan(otherwise) {
    const plan = this.#plan;
    const { controls } = this.#page;
    setText(this.#heading, plan?.heading ?? otherwise);
    this.#detail.replaceChildren(plan?.element ?? "");
    plan?.draw();
    setAttributes(this.#move, { "aria-disabled": `${!plan}` });
    // Marking would put down a card that the player has picked up meanwhile.
    if (!controls.held) controls.markMove(plan?.nextMove ?? null);
  }

  /** @param {string} text @param {Outlook["verdict"]} verdict */
  #drawOutlook(text, verdict) {
    setText(this.#outlook, text);
    setAttributes(this.#outlook, {
      "data-tone": verdict === "unknown" ? null : VERDICT_TONES[verdict],
    });
  }
}
