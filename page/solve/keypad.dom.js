// Naming a card: its rank, then its suit, unless the one leaves no choice of the other.

import { RANKS, SUITS } from "../games/cards.js";
import { bareButton, el, icon, setAttributes, setText } from "../ui/elements.dom.js";
import { say, speak } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {readonly string[]} offered
 * @property {(card: string) => void} take
 * @property {(card: string) => import("../types.js").Phrase} whyNot for a card that is not offered
 * @property {() => unknown} back
 * @property {({label: string, key?: string, run: () => void} | false)[]} more at most two
 * @property {{cards: string[], take: (card: string) => void}} [run] what a suit alone gives
 * @property {{label: string, from: number, to: number, chosen: number, choose: (count: number) => void}} [counts]
 */

const MOST_COUNTS = 9;

/** Its keys stay, so that none is replaced under a finger or loses the focus. */
export class Keypad {
  /** @type {Question | null} */
  question = null;
  #rank = "";
  #prompt = el("p", { id: "prompt" });
  #more = [0, 1].map((at) =>
    bareButton({ class: "button" }, () => (this.question?.more[at] || null)?.run()),
  );
  #countsLabel = el("span", { id: "counts" });
  #counts = Array.from({ length: MOST_COUNTS + 1 }, (_, count) =>
    bareButton({}, () => this.question?.counts?.choose(count), `${count}`),
  );
  #keys = new Map(
    [...RANKS, ...SUITS].map((part) => [
      part,
      bareButton({ "data-key": part }, () => this.#press(part, true)),
    ]),
  );
  element = el(
    "div",
    { class: "keypad", role: "group", "aria-labelledby": "prompt", hidden: "" },
    el("div", { class: "asking" }, this.#prompt, ...this.#more),
    el(
      "div",
      { class: "counts", role: "group", "aria-labelledby": "counts" },
      this.#countsLabel,
      ...this.#counts,
    ),
    el(
      "div",
      { class: "ranks" },
      ...[...this.#keys.values()].slice(0, RANKS.length),
      bareButton({ "aria-label": t("solve.back") }, () => this.#back(), icon("previous")),
    ),
    el("div", { class: "suits" }, ...[...this.#keys.values()].slice(RANKS.length)),
  );

  /** @param {Question | null} question */
  ask(question) {
    this.question = question;
    this.#rank = "";
    this.element.hidden = !question;
    if (question && question.prompt !== this.#prompt.textContent) speak(question.prompt);
    setText(this.#prompt, question?.prompt ?? "");
    if (!question) return;
    const { label = "", from = 0, to = -1, chosen } = question.counts ?? {};
    setText(this.#countsLabel, label);
    for (const [count, key] of this.#counts.entries()) {
      key.hidden = count < from || count > to;
      setAttributes(key, { "aria-pressed": `${count === chosen}` });
    }
    for (const [at, key] of this.#more.entries()) {
      const more = question.more[at];
      key.hidden = !more;
      setText(key, more ? more.label : "");
    }
    if (this.element.querySelector("[hidden]:focus")) this.focus();
    this.#draw();
  }

  focus() {
    this.#keys.get(RANKS[0])?.focus({ preventScroll: true });
  }

  /** The cards that a key could lead to. @param {string} part a rank or a suit */
  #cardsFor(part) {
    const { offered = [], run } = this.question ?? {};
    if (!SUITS.includes(part)) return offered.filter((card) => card[0] === part);
    return this.#rank
      ? offered.filter((card) => card === this.#rank + part)
      : (run?.cards ?? []).filter((card) => card[1] === part);
  }

  /** A key that settles a card shows the whole card. */
  #draw() {
    for (const [part, key] of this.#keys) {
      const [isSuit, [card, other]] = [SUITS.includes(part), this.#cardsFor(part)];
      const whole = other ? undefined : card;
      const [rank, suit] = whole ?? (isSuit ? ["", part] : [part, ""]);
      const pip = suit ? icon(`pip-${suit}`) : "";
      key.replaceChildren(
        el("span", { class: suit ? `suit-${suit}` : null }, rank.replace("T", "10"), pip),
      );
      key.classList.toggle("paper", Boolean(suit));
      const court = /** @type {const} */ (["A", "J", "Q", "K"]).find((each) => each === part);
      setAttributes(key, {
        "aria-label": whole
          ? t("label.cardAlone", { card })
          : isSuit
            ? t("solve.suit", { suit })
            : court
              ? t(`solve.rank.${court}`)
              : null,
        "aria-pressed": isSuit ? null : `${part === this.#rank}`,
        "aria-disabled": `${!card}`,
      });
    }
  }

  /** Someone who types a card expects to type all of it. @param {string} part @param {boolean} isTap */
  #press(part, isTap) {
    const [question, rank, [card, other]] = [this.question, this.#rank, this.#cardsFor(part)];
    const isSuit = SUITS.includes(part);
    this.#rank = isSuit ? "" : part;
    this.#draw();
    say("");
    if (!question) return;
    if (!isSuit) return isTap && card && !other && question.take(card);
    if (card) (rank ? question : question.run)?.take(card);
    else say(rank ? t(...question.whyNot(rank + part)) : t("solve.rankFirst"));
  }

  #back() {
    say("");
    if (!this.#rank) return this.question?.back();
    this.#rank = "";
    this.#draw();
  }

  /** Acts on a key, and says whether it was one of the keypad's. @param {string} key */
  type(key) {
    // "1" alone is an ace, and with the "0" that follows it a ten.
    const part = { 1: "A", 0: "T" }[key] ?? key.toUpperCase();
    const { counts, more = [] } = this.question ?? {};
    const button = more.find((each) => each && each.key === key);
    if (this.#keys.has(part)) this.#press(part, false);
    else if (key === "Backspace") this.#back();
    else if (key === "-" && counts)
      counts.choose(counts.chosen > counts.from ? counts.chosen - 1 : counts.to);
    else if (button) button.run();
    else return false;
    return true;
  }
}
