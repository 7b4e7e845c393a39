// The coach's one panel. It shows one thing at a time, and closes when the player plays on.

import { whileSolving } from "../engine/waiting.dom.js";
import { after, upToCursor } from "../table/timeline.js";
import { el } from "../ui/elements.dom.js";
import { clearNotice, say, showNotice, speak } from "../ui/notices.dom.js";
import { Task } from "../ui/task.js";
import { sentences, t } from "../ui/words.js";
import { written } from "./written.dom.js";
import "./coach.css";

/** @import {Button, CoachedGame, Phrase} from "../types.js" */
/** @import {Table, TableChange} from "../table/table.dom.js" */
/** @import {Said} from "./wording.js" */

/**
 * @typedef {object} Content
 * @property {Button[]} [actions]
 * @property {Node[]} [more] under the words
 * @property {boolean} [silent] whether a screen reader hears of it some other way
 * @property {(change: TableChange) => unknown} [follow] says whether the panel stays
 * @property {() => void} [onClose]
 */

export const STEP_MILLISECONDS = 900;
/** For a move that only pages through cards, of which a line has many in a row. */
export const IDLE_MILLISECONDS = 300;

/** @param {import("./wording.js").Bar} bar */
function drawBar({ label, share, isBest }) {
  const row = el("p", { class: isBest ? "chance-bar best" : "chance-bar" }, t(...label));
  row.style.setProperty("--share", `${share}`);
  return row;
}

export class Panel {
  #table;
  #task = new Task();
  /** @type {(Said & Content) | null} */
  #content = null;
  /** Ends an aside, which borrows the table and then gives it back. @type {(() => void) | null} */
  #comeBack = null;
  #isOwnChange = false;
  #words = el("p");
  #bars = el("div", { class: "chance-bars" });
  #extra = el("div", { class: "coach" });

  /** @param {Table} table @param {CoachedGame} game @param {boolean} [isFixed] if it cannot be closed */
  constructor(table, game, isFixed = false) {
    this.#table = table;
    this.game = game;
    this.isFixed = isFixed;
    table.subscribe((change) => {
      if (this.#isOwnChange || !(change.hasMoved || change.hasNewMode)) return;
      if (this.#comeBack && table.isLooking) this.#comeBack();
      else if (this.#comeBack || !this.#content?.follow?.(change)) this.close();
    });
    // Before the table, which would put a held card down first.
    const closeByKey = (/** @type {KeyboardEvent} */ { key }) =>
      key === "Escape" && !table.held && !document.querySelector("dialog[open]") && this.close();
    if (!isFixed) addEventListener("keydown", closeByKey, true);
  }

  /** Closes what shows, and sees a task through. @param {(signal: AbortSignal) => Promise<unknown>} task */
  run(task) {
    const { onClose } = this.#content ?? {};
    if (onClose || this.#comeBack) this.close();
    const signal = this.#task.restart();
    return whileSolving(task(signal), {
      signal,
      onSlow: () => this.#content?.onClose || this.show({ says: [["coach.searching"]] }),
      onFail: (text) => {
        this.close();
        say(text);
      },
    });
  }

  /** @param {Said & Content} content */
  show(content) {
    const before = this.#content;
    this.#content = content;
    if (this.#comeBack) return;
    say("");
    this.#draw(content, before);
  }

  /** @param {Said & Content} content @param {Said | null} [before] */
  #draw(content, before) {
    const { says, bars = [], more = [], move = null, played, named = [], tone, actions } = content;
    const [table, [heading, ...rest]] = [this.#table, says];
    this.#words.replaceChildren(...written(sentences(rest)));
    this.#bars.replaceChildren(...bars.map(drawBar));
    // A control that is taken out and put back loses the finger that is on it.
    const parts = [this.#words, this.#bars, ...more];
    if (parts.length !== this.#extra.children.length || parts.some((part) => !part.parentNode))
      this.#extra.replaceChildren(...parts);
    this.#extra.hidden = !this.#extra.textContent && !more.length;
    const how = { extra: this.#extra, closable: !this.isFixed, onClose: () => this.close() };
    const notice = showNotice("coach", { text: "", tone, actions, ...how });
    notice.children[0].replaceChildren(...written(t(...heading)));
    // Marking puts down a card that the player holds.
    if (!table.held || move !== (before?.move ?? null)) table.markMove(move, played);
    table.board.markCards("named", named);
    const route = move && this.game.route(table.position, move);
    if (route) table.board.bringIntoView(route.from);
    // On a zoomed phone the panel may be out of sight, but the status line never is.
    if (notice.children[0].getBoundingClientRect().bottom > innerHeight)
      say(t(...heading), { silent: true });
    if (!content.silent) speak(this.spoken(content));
  }

  /** With the piles of the marked move, which a screen reader cannot see. @param {Said} said */
  spoken({ says, bars = [], move }) {
    const { board, position } = this.#table;
    /** @type {Phrase[]} */
    const phrases = [
      ...says,
      ...bars.map(({ label }) => /** @type {Phrase} */ (["advice.move", { move: label }])),
    ];
    const route = move && this.game.route(position, move);
    if (route && route.to !== route.from.pile) {
      const [pile, otherPile] = [route.from.pile, route.to].map((id) => board.pile(id).name);
      phrases.push(["advice.route", { pile, otherPile }]);
    }
    return sentences(phrases);
  }

  close() {
    this.#comeBack?.();
    const content = this.#content;
    this.#content = null;
    this.#task.restart();
    if (!content) return;
    clearNotice("coach");
    this.#table.markMove(null);
    this.#table.board.markCards("named", []);
    content.onClose?.();
  }

  /** Changes what the table shows, and leaves the panel be. @param {Parameters<Table["look"]>} what */
  look(...what) {
    this.#isOwnChange = true;
    this.#table.look(...what);
    this.#isOwnChange = false;
  }

  /** Any tap on the table ends it. @param {readonly string[]} unseen cards that stay face down */
  #beginAside(unseen) {
    this.#comeBack?.();
    const table = this.#table;
    const { unknown, instead, own, timeline, isLooking } = table;
    const aside = new Task();
    const { signal } = aside;
    this.#comeBack = () => {
      aside.restart();
      this.#comeBack = null;
      Object.assign(table, { unknown, instead });
      this.look(isLooking && table.isLooking && table.own === own ? timeline : null);
      table.redraw("move");
      if (this.#content && table.position === timeline.positions[timeline.cursor])
        this.#draw({ ...this.#content, silent: true });
    };
    Object.assign(table, { unknown: [...unknown, ...unseen], instead: this.#comeBack });
    return signal;
  }

  /** Plays moves on the table and comes back. A card that they would show stays face down.
   * @param {string[]} moves @param {readonly string[]} unseen */
  async demonstrate(moves, unseen) {
    const signal = this.#beginAside(unseen);
    let line = upToCursor(this.#table.timeline);
    for (const [at, move] of moves.entries()) {
      line = after(line, { type: "play", moves: [move] });
      this.look(line);
      const next = moves[at + 1];
      this.#table.markMove(next ?? null);
      const pause = next && this.game.isIdle(next) ? IDLE_MILLISECONDS : STEP_MILLISECONDS;
      await new Promise((resolve) => setTimeout(resolve, next ? pause : 1.5 * pause));
      if (signal.aborted) return;
    }
    this.#comeBack?.();
  }

  /** Turns over the hidden cards of a deadlock, and no others, until the player goes back.
   * @param {Said & {named: string[]}} said */
  turnOver(said) {
    const [table, game] = [this.#table, this.game];
    this.#beginAside([]);
    const { position, timeline } = table;
    table.unknown = game.covered(position).filter((card) => !said.named.includes(card));
    const turned = game.turnedOver(position, said.named);
    const positions = timeline.positions.map((each) => (each === position ? turned : each));
    this.look({ ...timeline, positions }, { isQuiet: true });
    this.#draw({ ...said, actions: [{ label: t("coach.back"), run: () => this.#comeBack?.() }] });
  }
}
