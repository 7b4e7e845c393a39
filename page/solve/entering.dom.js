// What the keypad asks: a card that has just shown, the cards of a pile, or a correction.

import { isColumn, wholePile } from "../table/geometry.js";
import { readPile } from "../table/speech.js";
import { say, speak } from "../ui/notices.dom.js";
import { sentences, t } from "../ui/words.js";
import { faultsOf, namedPiles } from "./board.js";
import * as editing from "./editing.js";

/** @import {Board} from "./types.js" */
/** @import {Phrase} from "../types.js" */
/** @import {Question} from "./keypad.dom.js" */

/** Where a card is, or one that would have to come with it.
 * @param {Board} board @param {string[]} cards @returns {Phrase} */
function whereTaken(board, cards) {
  for (const card of [...cards].reverse()) {
    const [pile] = namedPiles(board).find(([, others]) => others.includes(card)) ?? [];
    if (pile) return ["solve.taken", { card, pile }];
  }
  return ["solve.noRoom"];
}

/** @param {import("./session.js").Session} session @param {import("../table/table.dom.js").Table} table
 * @param {() => void} refresh */
export function makeQuestions(session, table, refresh) {
  /** Null unless a correction is under way, and then its wrong card, once that is named.
   * @type {string | null} */
  let wrong = null;
  /** The step that is asked, and the column to which a suit alone adds. */
  let [step, run] = [0, -1];
  /** How many face-down cards the column that is asked for has, if not its most. @type {number | null} */
  let faceDown = null;

  /** @param {string | null} card */
  function setWrong(card) {
    wrong = card;
    say("");
    refresh();
  }

  /** Marks a card on the table, and gives its pile. @param {string} card */
  function mark(card) {
    table.board.markCards("asked", [card]);
    return table.board.piles.find(({ cards }) => cards.includes(card)) ?? table.board.piles[0];
  }

  /** @param {string} asked @returns {Question} */
  function naming(asked) {
    const { turned, canEndStock } = session;
    const pile = mark(asked);
    const place = { pile: pile.name, number: turned.indexOf(asked) + 1, total: turned.length };
    const isTurned = !isColumn(pile) && place.number > 0;
    const skip = { label: t("solve.notShown"), key: "?", run: () => session.skipCovered() };
    const ranOut = { label: t("solve.ranOut"), key: ".", run: () => session.endStock() };
    return {
      prompt: t(
        isTurned ? (place.total > 1 ? "solve.askTurned" : "solve.askOneTurned") : "solve.ask",
        place,
      ),
      offered: session.unknown,
      take(card) {
        speak(t("label.card", { card, pile: pile.name }));
        session.name(card);
      },
      whyNot: (card) => whereTaken(session.board, [card]),
      back: () => session.takeBack() || say(t("tool.noUndo")),
      more: [isTurned && place.number < place.total && skip, canEndStock && ranOut],
    };
  }

  /** @param {string} old @returns {Question} */
  function correction(old) {
    const { correctable, unknown } = session;
    const cancel = { label: t("dialog.cancel"), key: "Escape", run: () => setWrong(null) };
    /** @param {string} card @returns {Phrase} */
    const whyNot = (card) => [
      unknown.includes(card) ? "solve.notEntered" : "solve.fixed",
      { card },
    ];
    if (!old)
      return {
        prompt: t("solve.askWrong"),
        offered: correctable,
        take: setWrong,
        whyNot,
        back: cancel.run,
        more: [cancel],
      };
    const isKnown = !unknown.includes(old);
    const pile = mark(old).name;
    return {
      prompt: isKnown ? t("solve.askRight", { card: old }) : t("solve.ask", { pile }),
      offered: [...unknown, ...correctable],
      take(card) {
        const count = session.correct(old, card);
        const isSwap = card !== old && correctable.includes(card);
        /** @type {Phrase[]} */
        const said = isKnown
          ? [[isSwap ? "solve.swapped" : "solve.corrected", { card, otherCard: old }]]
          : [];
        say(sentences(count > 0 ? [...said, ["solve.movesLost", { count }]] : said));
      },
      whyNot,
      back: () => setWrong(""),
      more: [cancel],
    };
  }

  /** A fault is told as it arises, but for one that only the cards still to come can mend.
   * @param {Board} board @param {number} next the step to ask then */
  function edit(board, next, { pile } = editing.stepsOf(board)[step]) {
    const isLast = next >= editing.stepsOf(board).length;
    if (next !== step) [step, faceDown] = [isLast ? step : next, null];
    session.edit(board);
    speak(table.inWords([readPile(table.board.pile(pile))]));
    if (isLast) return finish();
    say(
      sentences(
        faultsOf(board)
          .filter(([key, values]) => !values?.count && key !== "solve.fault.noColumn")
          .slice(0, 1),
      ),
    );
  }

  function finish() {
    session.endEditing();
    say(sentences(faultsOf(session.entered.board).slice(0, 2)));
  }

  /** @param {Board} board @returns {Question} */
  function layingOut(board) {
    const steps = editing.stepsOf(board);
    const asked = steps[step];
    const { kind, index } = asked;
    const takesOne = editing.takesOne(board, asked);
    const hidden = kind === "column" && takesOne ? (faceDown ?? index) : 0;
    const passes = (kind === "waste" && board.variant.options.passes) || 1;
    table.board.mark("asked", [wholePile(asked.pile)]);
    /** @param {Board} changed */
    function goOn(changed) {
      run = kind === "column" ? index : -1;
      edit(changed, editing.stepFrom(changed, step + 1));
    }
    /** @param {number} count */
    function hide(count) {
      faceDown = count;
      refresh();
    }
    const empty = {
      label: t(takesOne ? "solve.empty" : "solve.nextPile"),
      key: ",",
      run: () => goOn(takesOne ? editing.withPile(board, asked, []) : board),
    };
    const noStock = { label: t("solve.allOthers"), run: () => goOn(editing.withRestGone(board)) };
    return {
      prompt: t(`solve.edit.${kind === "discard" ? "discards" : takesOne ? kind : "pile"}`, {
        pile: table.board.pile(asked.pile).name,
      }),
      offered: editing.offeredAt(board, asked, hidden),
      take: (card) =>
        (takesOne ? goOn : (/** @type {Board} */ changed) => edit(changed, step))(
          editing.withEntered(board, asked, card, hidden),
        ),
      whyNot: (card) => whereTaken(board, editing.broughtBy(asked, card)),
      run: {
        cards: editing.nextInRun(board, run),
        take: (card) => edit(editing.withRunCard(board, run, card), step, steps[run]),
      },
      counts:
        passes > 1
          ? {
              label: t("solve.whichPass"),
              from: 1,
              to: passes,
              chosen: board.recycles + 1,
              choose: (pass) => edit({ ...board, recycles: pass - 1 }, step),
            }
          : kind === "column" && takesOne
            ? { label: t("solve.faceDown"), from: 0, to: index, chosen: hidden, choose: hide }
            : undefined,
      back: () => (session.takeBack() ? resume() : say(t("tool.noUndo"))),
      more: [
        kind === "discard" ? noStock : empty,
        { label: t("dialog.done"), key: ".", run: finish },
      ],
    };
  }

  /** Goes to where the board on the table left off. */
  function resume() {
    const { board } = session.entered;
    [step, faceDown] = [editing.stepReached(board), null];
    run = step - 1;
    refresh();
  }

  return {
    resume,
    correct: () => setWrong(""),
    forgetCorrection() {
      wrong = null;
    },
    /** What there is to ask, if anything. */
    current() {
      const { entered, asked } = session;
      table.board.mark("asked", []);
      if (wrong !== null) return correction(wrong);
      return entered.isEditing ? layingOut(entered.board) : asked ? naming(asked) : null;
    },
    /** A tap on the table chooses the card to correct, or the pile to enter. Says whether it did.
     * @param {import("../types.js").Spot} spot */
    reachFor({ pile, index }) {
      const { board, isEditing } = session.entered;
      const card = table.board.pile(pile).cards[index];
      const chosen = editing.stepsOf(board).findIndex((each) => each.pile === pile);
      if (wrong !== null && [...session.correctable, ...session.unknown].includes(card))
        wrong = card;
      else if (wrong === null && isEditing && chosen >= 0)
        [step, run, faceDown] = [chosen, chosen, null];
      else return false;
      refresh();
      return true;
    },
  };
}
