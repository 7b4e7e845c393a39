// A plan beside the table: shown whole, and ticked off as the player follows it.

import { replay } from "../games/moves.js";
import { el, setAttributes, setText } from "../ui/elements.dom.js";
import { joined, sentences, t } from "../ui/words.js";
import { chanceNote } from "./chances.dom.js";
import { chancePhrase, reasonPhrases, stepsOf } from "./wording.js";

/** @import {Plan, Position} from "../types.js" */
/** @import {CoachHost} from "./coach.dom.js" */

/** Where a plan comes from. Only one that "keepsWin" saw the hidden cards, and it has no chance.
 * @typedef {"best" | "better" | "choice" | "keepsWin"} PlanSource */

/** @param {Position} position */
const keyOf = (position) => `${position.encode()}`;

export class PlanView {
  #host;
  #plan;
  #positions;
  #steps;
  #main;
  #why = el("p");
  #list = el("ol", { "aria-label": t("advice.steps") });
  element = el("div", { class: "detail plan", tabindex: "0" }, this.#why);

  /** @param {CoachHost} host @param {Position} start @param {Plan} plan with moves
   * @param {PlanSource} source */
  constructor(host, start, plan, source) {
    this.#host = host;
    this.#plan = plan;
    this.source = source;
    this.#positions = replay(start, plan.moves) ?? [];
    const { steps, main } = stepsOf(host.game, start, plan);
    this.#steps = steps;
    this.#main = main;
    this.#list.append(...steps.map(() => el("li")));
    if (steps.length > 1) this.element.prepend(this.#list);
  }

  /** The step that matters most, and once that is made, the one to make now. */
  get heading() {
    const [{ source }, main, { current, phrases }] = [this, this.#main, this.#standing()];
    if (current > main) return t("advice.next", { move: phrases[current] });
    const move = phrases[main];
    return t(main && source !== "keepsWin" ? "advice.aim" : `advice.${source}`, { move });
  }

  /** The step to make now, and the words of each step. A run of turns counts down as it is made. */
  #standing() {
    const { progress } = this;
    const current = this.#steps.findIndex(({ end }) => end > progress);
    const phrases = this.#steps.map(({ phrase }) => phrase);
    if (progress >= 0) {
      const rest = { moves: this.#plan.moves.slice(progress), step: 0 };
      phrases[current] = stepsOf(this.#host.game, this.#positions[progress], rest).steps[0].phrase;
    }
    return { current, phrases };
  }

  /** How many of the moves have been made; -1 if the table is off the plan, or at its end. */
  get progress() {
    return this.#positions.slice(0, -1).map(keyOf).indexOf(keyOf(this.#host.table.position));
  }

  /** Whether a move is the plan's at a position, and is not its last.
   * @param {Position} position @param {string} move */
  goesOnAfter(position, move) {
    const made = this.#positions.slice(0, -2).map(keyOf).indexOf(keyOf(position));
    return this.#plan.moves[made] === move;
  }

  /** The move to make now, while the table is on the plan. */
  get nextMove() {
    return this.#plan.moves[this.progress];
  }

  /** All but the heading, for a screen reader. */
  get spoken() {
    const steps = this.#steps.length > 1 ? this.#steps.map(({ phrase }) => phrase) : [];
    const inOrder = steps.length ? t("advice.inOrder", { move: { list: steps } }) : "";
    return joined("format.sentences", [inOrder, this.#why.textContent ?? ""]);
  }

  draw() {
    const { current, phrases } = this.#standing();
    for (const [index, item] of [...this.#list.querySelectorAll("li")].entries()) {
      setText(item, t(...phrases[index]));
      item.classList.toggle("done", index < current);
      setAttributes(item, { "aria-current": index === current ? "step" : null });
      if (index === current) this.element.scrollTop = item.offsetTop;
    }
    setText(this.#why, this.source === "keepsWin" ? "" : this.#grounds());
  }

  #grounds() {
    const reason = sentences(reasonPhrases(this.#host.game, this.#plan));
    if (this.#positions.at(-1)?.isWon) return reason;
    const chance = t("advice.chance", { chance: chancePhrase(this.#plan.chance) });
    return joined("format.sentences", [reason, chance, chanceNote(this.#host)]);
  }
}
