// Beside a table that needs no card named: the coach's plan with its chance, and the outlook.

import { PlanView } from "../coach/plan.dom.js";
import { noAdvice, VERDICT_TONES } from "../coach/wording.js";
import { whileSolving } from "../engine/waiting.dom.js";
import { replay } from "../games/moves.js";
import { el, setAttributes, setText } from "../ui/elements.dom.js";
import { speak } from "../ui/notices.dom.js";
import { site } from "../ui/site.dom.js";
import { Task } from "../ui/task.js";
import { joined, sentences, t } from "../ui/words.js";
import { outlookOf } from "./outlook.js";

/** @import {Session} from "./session.js" */
/** @import {Outlook} from "./types.js" */
/** @import {Phrase} from "../types.js" */
/** @import {CoachHost} from "../coach/coach.dom.js" */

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
  #host;
  #task = new Task();
  #isHalted = false;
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

  /** @param {Session} session @param {CoachHost} host */
  constructor(session, host) {
    this.#session = session;
    this.#host = host;
    this.#move.addEventListener("click", () => this.makeMove());
    this.#stop.addEventListener("click", () =>
      this.#isHalted ? this.show() : this.#halt(t("solve.stopped")),
    );
  }

  /** A card that is entered changes what is known, and the stand-ins. */
  forgetPlan() {
    this.#plan = null;
  }

  makeMove() {
    const move = !this.element.hidden && this.#plan?.nextMove;
    if (move) this.#host.table.play(move);
  }

  focus() {
    this.#move.focus({ preventScroll: true });
  }

  hide() {
    this.#task.restart();
    this.element.hidden = true;
  }

  show() {
    const signal = this.#task.restart();
    this.#isHalted = false;
    this.element.hidden = false;
    const { isWon } = this.#host.table.position;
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
    this.#task.restart();
    this.#isHalted = true;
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
    const { unknown, entered } = this.#session;
    const { table, solver } = this.#host;
    const means = { solver, budgets: site.budgets, signal };
    const look = () => outlookOf(entered.board, table.position, unknown, means);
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
    const { table, solver } = this.#host;
    if (!this.#host.canJudge()) return this.#drawPlan(t("solve.noCoach"));
    const known = game.known(table.position, unknown);
    const [plan] = (await solver.askCoach("advise", known, signal)).plans;
    if (plan.moves.length)
      return this.#begin(new PlanView(this.#host, table.position, plan, "best"));
    this.#drawPlan(sentences(noAdvice(known)));
    speak(t("advice.none"));
  }

  /** @param {AbortSignal} signal */
  async #keepWin(signal) {
    const { table, game, solver } = this.#host;
    const { position } = table;
    let line = this.#wins.get(`${position.encode()}`);
    if (!line) {
      const found = (await solver.shortLine(position, signal, "short")).line;
      const along = replay(position, found) ?? [];
      this.#wins = new Map(along.map((each, at) => [`${each.encode()}`, found.slice(at)]));
      line = found;
    }
    const step = line.findIndex((move) => !game.isIdle(move));
    const plan = { moves: line.slice(0, step + 1), step, chance: 1, reason: null };
    if (step >= 0) this.#begin(new PlanView(this.#host, position, plan, "keepsWin"));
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
    const { table } = this.#host;
    setText(this.#heading, plan?.heading ?? otherwise);
    this.#detail.replaceChildren(plan?.element ?? "");
    plan?.draw();
    setAttributes(this.#move, { "aria-disabled": `${!plan}` });
    // Marking would put down a card that the player has picked up meanwhile.
    if (!table.held) table.markMove(plan?.nextMove ?? null);
  }

  /** @param {string} text @param {Outlook["verdict"]} verdict */
  #drawOutlook(text, verdict) {
    setText(this.#outlook, text);
    setAttributes(this.#outlook, {
      "data-tone": verdict === "unknown" ? null : VERDICT_TONES[verdict],
    });
  }
}
