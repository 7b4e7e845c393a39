// Naming a card with two taps or two keys: its rank, then its suit.

import { RANKS, SUITS } from "../games/cards.js";
import { el, icon, setAttributes, setText } from "../ui/elements.dom.js";
import { say, speak } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

/** @import {Phrase} from "../types.js" */

/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {readonly string[]} offered
 * @property {(card: string) => void} take
 * @property {(card: string) => Phrase} whyNot for a card that is not offered
 * @property {() => void} back
 * @property {{label: string, key?: string, primary?: boolean, run: () => void}[]} [more]
 */

const NAMED_RANKS = /** @type {const} */ (["A", "J", "Q", "K"]);

export class Keypad {
  /** @type {Question | null} */
  #question = null;
  #rank = "";
  #prompt = el("p", { id: "prompt" });
  #more = el("div", { class: "row" });
  #keys = new Map([...RANKS, ...SUITS].map((part) => [part, this.#keyFor(part)]));
  element = el("div", { class: "keypad", role: "group", "aria-labelledby": "prompt", hidden: "" });

  constructor() {
    const back = el("button", { type: "button", "aria-label": t("solve.back") }, icon("previous"));
    back.addEventListener("click", () => this.#back());
    const keys = [...this.#keys.values()];
    this.element.append(
      this.#prompt,
      this.#more,
      el("div", { class: "ranks" }, ...keys.slice(0, RANKS.length), back),
      el("div", { class: "suits" }, ...keys.slice(RANKS.length)),
    );
  }

  /** @param {string} part a rank or a suit */
  #keyFor(part) {
    const key = el("button", { type: "button", "data-key": part });
    const named = NAMED_RANKS.find((rank) => rank === part);
    if (named) key.setAttribute("aria-label", t(`solve.rank.${named}`));
    if (SUITS.includes(part)) {
      key.append(el("span", { class: `suit-${part}` }, icon(`pip-${part}`)));
      key.setAttribute("aria-label", t("solve.suit", { suit: part }));
    } else key.append(part.replace("T", "10"));
    key.addEventListener("click", () => this.#press(part));
    return key;
  }

  get isOpen() {
    return this.#question !== null;
  }

  /** @param {Question | null} question */
  ask(question) {
    this.#question = question;
    this.#rank = "";
    this.element.hidden = !question;
    if (question && question.prompt !== this.#prompt.textContent) speak(question.prompt);
    setText(this.#prompt, question?.prompt ?? "");
    if (!question) return;
    this.#showMore(question.more ?? []);
    this.#draw();
  }

  focus() {
    this.#keys.get(RANKS[0])?.focus({ preventScroll: true });
  }

  /** The buttons stay, so that none is replaced under a finger or loses the focus.
   * @param {NonNullable<Question["more"]>} more */
  #showMore(more) {
    for (let at = this.#more.children.length; at < more.length; at++) {
      const key = el("button", { type: "button", class: "button" });
      key.addEventListener("click", () => this.#question?.more?.[at]?.run());
      this.#more.append(key);
    }
    for (const [at, key] of [...this.#more.querySelectorAll("button")].entries()) {
      if (!more[at] && key === document.activeElement) this.focus();
      key.hidden = !more[at];
      key.classList.toggle("primary", Boolean(more[at]?.primary));
      setText(key, more[at]?.label ?? "");
    }
  }

  #draw() {
    for (const [part, key] of this.#keys) {
      const isSuit = SUITS.includes(part);
      const [rank, suit] = isSuit ? [this.#rank, part] : [part, ""];
      const isOffered = this.#question?.offered.some(
        (card) => card.startsWith(rank) && card.endsWith(suit),
      );
      setAttributes(key, {
        "aria-pressed": isSuit ? null : `${part === this.#rank}`,
        "aria-disabled": `${!isOffered}`,
      });
    }
  }

  /** A suit never comes first, so the second half of a double tap begins no card.
   * @param {string} part */
  #press(part) {
    const [question, rank, isSuit] = [this.#question, this.#rank, SUITS.includes(part)];
    this.#rank = isSuit ? "" : part;
    this.#draw();
    if (!question || !isSuit) say("");
    else if (!rank) say(t("solve.rankFirst"));
    else if (question.offered.includes(rank + part)) question.take(rank + part);
    else say(t(...question.whyNot(rank + part)));
  }

  #back() {
    say("");
    if (!this.#rank) return this.#question?.back();
    this.#rank = "";
    this.#draw();
  }

  /** Acts on a key, and says whether it was one of the keypad's. @param {string} key */
  type(key) {
    // "1" alone is an ace, and with the "0" that follows it a ten.
    const part = { 1: "A", 0: "T" }[key] ?? key.toUpperCase();
    const more = this.#question?.more?.find((each) => each.key === key);
    if (this.#keys.has(part)) this.#press(part);
    else if (key === "Backspace") this.#back();
    else if (more) more.run();
    else return false;
    return true;
  }
}
