// The one selection model behind taps, drags and keys. It turns them into moves, keeps the table
// showing the session, and tells the player what happened.

import { cardName, topOf } from "../games/cards.js";
import { onSettingsChange } from "../session/settings.js";
import { counted, setAttributes } from "../ui/dom.js";
import { giveFeedback } from "../ui/feedback.js";
import { say, speak } from "../ui/messages.js";
import { isColumn } from "./layout.js";

/** @import {Intent, Spot, Variant} from "../types.js" */
/** @import {Change, Session} from "../session/session.js" */
/** @import {Table} from "./table.js" */

/** A pile itself, as a spot. @param {string} pile */
export const wholePile = (pile) => ({ pile, index: -1 });

export class Controls {
  /** What the player has picked up. @type {Spot | null} */
  held = null;
  /** Where the keyboard is. @type {Spot} */
  cursor = wholePile("column-1");
  /** The move that a hint is marking. @type {string | null} */
  #suggested = null;
  #session;
  #variant;
  #width;

  /** @param {Table} table @param {Session} session @param {Variant} variant */
  constructor(table, session, variant) {
    this.table = table;
    this.#session = session;
    this.#variant = variant;
    this.#width = table.board.clientWidth;
    this.redraw("none");
    session.subscribe((change) => this.#follow(change));
    onSettingsChange(() => this.redraw("move"));
    new ResizeObserver(() => this.fitBoard()).observe(table.board);
    table.board.addEventListener("focusin", ({ target }) => {
      this.cursor = table.spotOf(target) ?? this.cursor;
      this.#placeTabStop();
    });
  }

  /** @param {"deal" | "move" | "none"} motion */
  redraw(motion) {
    const { board } = this.table;
    const hadFocus = board.contains(document.activeElement);
    this.table.show(motion, this.#session.position);
    const stop = this.#placeTabStop();
    if (hadFocus && stop !== document.activeElement) stop.focus({ preventScroll: true });
  }

  /** Lays the cards out again if the board has changed size. */
  fitBoard() {
    const width = this.table.board.clientWidth;
    // A notice takes only height, and the cards may as well glide to make room.
    const motion = width === this.#width ? "move" : "none";
    this.#width = width;
    if (this.table.measure()) this.redraw(motion);
  }

  /** The top cards of the columns, for a screen reader. */
  describeTops() {
    const tops = this.table.piles
      .filter(isColumn)
      .map(({ cards }) => (cards.length ? cardName(topOf(cards)) : "empty"));
    return `The columns show ${tops.join(", ")}.`;
  }

  #placeTabStop() {
    const stop = this.table.stopAt(this.cursor);
    this.table.board.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    stop.tabIndex = 0;
    return stop;
  }

  /** @param {Spot} spot */
  focus(spot) {
    this.table.stopAt(spot).focus();
  }

  /** @param {Spot} spot */
  tap(spot) {
    if (!this.#session.hasDeal) return;
    const { position } = this.#session;
    this.cursor = spot;
    // Where a tap could mean two moves, a tap on the hinted card means the hinted one.
    if (this.#suggested && this.#variant.playsOnTap && !this.held) {
      const { from } = this.#variant.route(position, this.#suggested);
      if (from.pile === spot.pile && from.index === spot.index) return this.play(this.#suggested);
    }
    this.#carryOut(this.#variant.tap(position, spot, this.held), this.held ?? spot);
  }

  /** @param {Spot} from @param {string} pile */
  drop(from, pile) {
    this.#carryOut(this.#variant.drop(this.#session.position, from, pile), from);
  }

  /** Plays a move, or says why the rules refuse it. @param {string} move */
  play(move) {
    if (!this.#session.hasDeal) return;
    const refusal = this.#session.position.refusal(move);
    if (refusal) this.#refuse(refusal, this.held ?? wholePile("stock"));
    else this.#session.play(move);
  }

  /** @param {Intent} intent @param {Spot} subject what shakes if it is refused */
  #carryOut(intent, subject) {
    if ("move" in intent) return this.play(intent.move);
    if ("refuse" in intent) return this.#refuse(intent.refuse, subject);
    this.hold(intent.hold);
    giveFeedback("lift");
    if (intent.prompt) return say(intent.prompt);
    if (!this.#suggested) say("");
    speak(intent.hold ? this.#describeHeld(intent.hold) : "Put down.");
  }

  /** @param {string} reason @param {Spot} subject */
  #refuse(reason, subject) {
    this.hold(null);
    this.table.shake(subject);
    giveFeedback("refuse");
    say(reason);
  }

  /** @param {Spot} held */
  #describeHeld(held) {
    const [first, ...rest] = this.table.pile(held.pile).cards.slice(held.index);
    const places = this.targetsOf(held).map((pile) => this.table.pile(pile).name.toLowerCase());
    const more = rest.length ? ` and ${counted(rest.length, "more card")}` : "";
    const ways = places.length ? `It can go to ${places.join(" or ")}.` : "It has nowhere to go.";
    return `Picked up the ${cardName(first)}${more}. ${ways}`;
  }

  /** The piles that complete a move begun at `held`. @param {Spot} held */
  targetsOf(held) {
    const { position } = this.#session;
    return this.table.piles
      .map((pile) => pile.id)
      .filter((pile) => {
        const intent = this.#variant.drop(position, held, pile);
        if (!("move" in intent)) return false;
        const { from, to } = this.#variant.route(position, intent.move);
        return pile === to || pile === from.pile;
      });
  }

  /** @param {Spot | null} spot */
  hold(spot) {
    this.held = spot;
    this.table.board.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
    this.table.mark("picked", spot ? [spot] : []);
    this.table.mark("target", spot ? this.targetsOf(spot).map(wholePile) : []);
    if (spot) setAttributes(this.table.stopAt(spot), { "aria-pressed": "true" });
  }

  /** Marks a legal move on the table until the position changes.
   * @param {string | null} move @param {"hint" | "mistake"} [kind] */
  markMove(move, kind = "hint") {
    const route = move ? this.#variant.route(this.#session.position, move) : null;
    this.hold(null);
    this.#suggested = kind === "hint" ? move : null;
    setAttributes(this.table.board, { "data-marking": kind });
    this.table.mark("move-from", route ? [route.from] : []);
    this.table.mark("move-to", route && route.to !== route.from.pile ? [wholePile(route.to)] : []);
  }

  /** @param {Change} change */
  #follow({ kind, from }) {
    const { cursor, moves, positions, position } = this.#session;
    this.markMove(null);
    this.cursor = wholePile(this.cursor.pile);
    this.redraw(kind === "load" ? "deal" : "move");
    say("");
    if (kind === "load" || kind === "run") return;
    if (cursor === from + 1) {
      const { to } = this.#variant.route(positions[from], moves[from]);
      const goesUp = to === "discard" || to.startsWith("foundation");
      giveFeedback(position.isWon ? "win" : goesUp ? "up" : to === "stock" ? "turn" : "place");
      speak(this.#variant.narrate(positions[from], moves[from], position));
    } else if (cursor === from - 1) {
      giveFeedback("turn");
      speak(`Undone: ${this.#variant.describe(position, moves[cursor])}.`);
    } else {
      speak(cursor ? `Now after move ${cursor}.` : "Back at the opening.");
    }
  }
}
