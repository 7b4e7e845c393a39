// What the keypad asks: a card that has just shown, the cards of a pile, or a correction.

import { isColumn, wholePile } from "../table/geometry.js";
import { readPile } from "../table/speech.js";
import { say, speak } from "../ui/notices.dom.js";
import { sentences, t } from "../ui/words.js";
import { faultsOf, namedPiles } from "./board.js";
import * as editing from "./editing.js";

/** @import {Session} from "./session.js" */
/** @import {Board} from "./types.js" */
/** @import {Phrase, Spot} from "../types.js" */
/** @import {Keypad, Question} from "./keypad.dom.js" */
/** @import {Table} from "../table/table.dom.js" */

/** Where a card is, or one that would have to come with it.
 * @param {Board} board @param {string[]} cards @returns {Phrase} */
function whereTaken(board, cards) {
  for (const card of [...cards].reverse()) {
    const [pile] = namedPiles(board).find(([, others]) => others.includes(card)) ?? [];
    if (pile) return ["solve.taken", { card, pile }];
  }
  return ["solve.noRoom"];
}

export class Entering {
  #session;
  #table;
  #keypad;
  #refresh;
  /** The pile that is being edited, by its place in `namedPiles`. */
  #pile = 0;
  /** Null unless a correction is under way, and then its wrong card, once that is named.
   * @type {string | null} */
  #wrong = null;

  /** @param {Session} session @param {Table} table @param {Keypad} keypad
   * @param {() => void} refresh */
  constructor(session, table, keypad, refresh) {
    this.#session = session;
    this.#table = table;
    this.#keypad = keypad;
    this.#refresh = refresh;
  }

  forgetCorrection() {
    this.#wrong = null;
    if (!this.#session.entered.isEditing) this.#pile = 0;
  }

  /** Opens the keypad if there is anything to ask, and closes it if not. */
  show() {
    const { entered, asked } = this.#session;
    for (const element of document.querySelectorAll(".asked")) element.classList.remove("asked");
    const question =
      this.#wrong !== null
        ? this.#correction(this.#wrong)
        : entered.isEditing
          ? this.#editing(entered.board)
          : asked
            ? this.#naming(asked)
            : null;
    this.#keypad.ask(question);
    this.#table.instead = question && ((spot) => this.#reachFor(spot, question));
    if (question) this.#table.markMove(null);
  }

  /** A tap on the table chooses the card to correct, or the pile to edit.
   * @param {Spot} spot @param {Question} question */
  #reachFor({ pile, index }, question) {
    const card = this.#table.board.piles.find(({ id }) => id === pile)?.cards[index] ?? "";
    if (this.#wrong === "" && question.offered.includes(card)) question.take(card);
    else if (this.#session.entered.isEditing && this.#wrong === null) this.#goTo(pile);
    else say(question.prompt);
  }

  /** For a new board, which is entered from its first column. */
  rewind() {
    this.#pile = 0;
  }

  correct() {
    if (this.#wrong !== null) return;
    if (!this.#session.correctable.length) return say(t("solve.nothingToCorrect"));
    this.#setWrong("");
  }

  /** @param {string | null} wrong */
  #setWrong(wrong) {
    this.#wrong = wrong;
    say("");
    this.#refresh();
  }

  /** Marks a card on the table, and gives its pile. @param {string} card */
  #mark(card) {
    const table = this.#table.board;
    const pile = table.piles.find(({ cards }) => cards.includes(card)) ?? table.piles[0];
    const [view] = table.cardsFrom({ pile: pile.id, index: pile.cards.indexOf(card) });
    view.element.classList.add("asked");
    return pile;
  }

  /** @param {string} asked @returns {Question} */
  #naming(asked) {
    const session = this.#session;
    const { turned } = session;
    const pile = this.#mark(asked);
    const place = { pile: pile.name, number: turned.indexOf(asked) + 1, total: turned.length };
    const isOneOfMany = !isColumn(pile) && place.number && place.total > 1;
    return {
      prompt: t(isOneOfMany ? "solve.askTurned" : "solve.ask", place),
      offered: session.unknown,
      take(card) {
        speak(t("label.card", { card, pile: pile.name }));
        session.name(card);
      },
      whyNot: (card) => whereTaken(session.board, [card]),
      back: () => (session.canUndo ? session.undo() : say(t("tool.noUndo"))),
    };
  }

  /** @param {string} wrong @returns {Question} */
  #correction(wrong) {
    const session = this.#session;
    const { correctable, unknown } = session;
    const more = [{ label: t("dialog.cancel"), key: "Escape", run: () => this.#setWrong(null) }];
    /** @param {string} card @returns {Phrase} */
    const whyNot = (card) => [
      unknown.includes(card) ? "solve.notEntered" : "solve.fixed",
      { card },
    ];
    if (!wrong) {
      const take = (/** @type {string} */ card) => this.#setWrong(card);
      return {
        prompt: t("solve.askWrong"),
        offered: correctable,
        take,
        whyNot,
        back: more[0].run,
        more,
      };
    }
    this.#mark(wrong);
    return {
      prompt: t("solve.askRight", { card: wrong }),
      offered: [...unknown, ...correctable],
      take(card) {
        const count = session.correct(wrong, card);
        const isSwap = card !== wrong && correctable.includes(card);
        /** @type {Phrase[]} */
        const said = [[isSwap ? "solve.swapped" : "solve.corrected", { card, otherCard: wrong }]];
        if (count > 0) said.push(["solve.movesLost", { count }]);
        say(sentences(said));
      },
      whyNot,
      back: () => this.#setWrong(""),
      more,
    };
  }

  /** The table's piles that make up one of the board's. @param {number} pile */
  #pilesOnTable(pile) {
    const kind = editing.kindOf(this.#session.entered.board, pile);
    return this.#table.board.piles.filter((each) => {
      if (kind === "column") return each.id === `column-${pile + 1}`;
      return kind === "gone"
        ? !isColumn(each) && !["stock", "waste"].includes(each.id)
        : each.id === kind;
    });
  }

  /** @param {string} id of a pile on the table */
  #goTo(id) {
    const piles = [...namedPiles(this.#session.entered.board).keys()];
    this.#select(
      piles.findIndex((pile) => this.#pilesOnTable(pile).some((each) => each.id === id)),
    );
  }

  /** @param {number} pile */
  #select(pile) {
    this.#pile = pile;
    say("");
    this.#refresh();
  }

  /** A fault is told as it arises, but for one that only the cards still to come can mend.
   * @param {Board} board */
  #edit(board) {
    this.#session.edit(board);
    speak(this.#table.inWords(this.#pilesOnTable(this.#pile).map(readPile)));
    say(
      sentences(
        faultsOf(board)
          .filter(([, values]) => !values?.count)
          .slice(0, 1),
      ),
    );
  }

  #finish() {
    this.#session.endEditing();
    say(sentences(faultsOf(this.#session.entered.board).slice(0, 2)));
  }

  /** @param {Board} board @returns {Question} */
  #editing(board) {
    const [pile, { game, variant }] = [this.#pile, board];
    const kind = editing.kindOf(board, pile);
    const [name, cards] = namedPiles(board)[pile];
    for (const { id } of this.#pilesOnTable(pile))
      this.#table.board.stopAt(wholePile(id)).classList.add("asked");
    /** @param {string} label @param {(board: Board, pile: number) => Board} change
     * @param {string} [key] */
    const edit = (label, change, key) => ({
      label,
      key,
      run: () => this.#edit(change(board, pile)),
    });
    const { passes } = variant.options;
    const pass = { pass: board.recycles + 1, passes: passes ?? 0 };
    const more = [
      editing.takesUnknown(board, pile) && edit(t("solve.unknown"), editing.withUnknown, "?"),
      {
        label: t("solve.nextPile"),
        key: ",",
        run: () => this.#select(editing.pileAfter(board, pile)),
      },
      { label: t("dialog.done"), key: ".", primary: true, run: () => this.#finish() },
      kind === "column" && game.hasFaceDown && edit(t("solve.faceDown"), editing.withFaceDown, "-"),
      kind === "gone" &&
        game.gonePile === "discards" &&
        edit(t("solve.allOthers"), editing.withRestGone),
      kind === "stock" && pass.passes > 1 && edit(t("solve.pass", pass), editing.withNextPass),
    ];
    const how = kind === "gone" ? game.gonePile : kind === "stock" ? kind : "pile";
    return {
      prompt: t(`solve.edit.${how}`, { pile: name }),
      offered: editing.offeredFor(board, pile),
      take: (card) => this.#edit(editing.withAdded(board, pile, card)),
      whyNot: (card) => whereTaken(board, editing.broughtBy(board, pile, card)),
      back: () =>
        cards.length ? this.#edit(editing.withoutLast(board, pile)) : say(t("tool.noUndo")),
      more: more.filter((each) => !!each),
    };
  }
}
