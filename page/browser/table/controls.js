// The one selection model behind taps, drags and keys. It turns them into moves, keeps the table
// showing the game, and tells the player what happened.

import { setAttributes } from "../ui/dom.js";
import { giveFeedback } from "../ui/feedback.js";
import { say, speak } from "../ui/notices.js";
import { sentences, t } from "../words.js";
import { isColumn } from "./layout.js";

/** @import {App, Change} from "../../core/app.js" */
/** @import {Game, Intent, Phrase, Spot} from "../../types.js" */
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
  #app;
  #game;
  #width;

  /** @param {Table} table @param {App} app @param {Game} game */
  constructor(table, app, game) {
    this.table = table;
    this.#app = app;
    this.#game = game;
    this.#width = table.board.clientWidth;
    this.redraw("none");
    app.subscribe((change) => this.#follow(change));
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
    this.table.show(motion, this.#app.position);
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

  /** The top cards of the columns, for a screen reader. @returns {Phrase} */
  describeTops() {
    const list = this.table.piles
      .filter(isColumn)
      .map(({ cards, summary }) => cards.at(-1) ?? summary);
    return ["said.tops", { cards: { list } }];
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
    if (!this.#app.line) return;
    const { position } = this.#app;
    this.cursor = spot;
    // Where a tap could mean two moves, a tap on the hinted card means the hinted one.
    if (this.#suggested && this.#game.playsOnTap && !this.held) {
      const { from } = this.#game.route(position, this.#suggested);
      if (from.pile === spot.pile && from.index === spot.index) return this.play(this.#suggested);
    }
    this.#carryOut(this.#game.tap(position, spot, this.held), this.held ?? spot);
  }

  /** @param {Spot} from @param {string} pile */
  drop(from, pile) {
    this.#carryOut(this.#game.drop(this.#app.position, from, pile), from);
  }

  /** Plays a move, or says why the rules refuse it. @param {string} move */
  play(move) {
    if (!this.#app.line) return;
    const refusal = this.#app.position.refusal(move);
    if (refusal) this.#refuse(refusal, this.held ?? wholePile("stock"));
    else this.#app.dispatch({ type: "play", moves: [move] });
  }

  /** @param {Intent} intent @param {Spot} subject what shakes if it is refused */
  #carryOut(intent, subject) {
    if ("move" in intent) return this.play(intent.move);
    if ("refuse" in intent) return this.#refuse(intent.refuse, subject);
    this.hold(intent.hold);
    giveFeedback("lift", this.#app.settings);
    if (intent.prompt) return say(t(...intent.prompt));
    if (!this.#suggested) say("");
    speak(intent.hold ? this.#describeHeld(intent.hold) : t("held.down"));
  }

  /** @param {Phrase} reason @param {Spot} subject */
  #refuse(reason, subject) {
    this.hold(null);
    this.table.shake(subject);
    giveFeedback("refuse", this.#app.settings);
    say(t(...reason));
  }

  /** @param {Spot} held */
  #describeHeld(held) {
    const [card, ...rest] = this.table.pile(held.pile).cards.slice(held.index);
    const list = this.targetsOf(held).map((pile) => this.table.pile(pile).name);
    return sentences([
      rest.length ? ["held.run", { card, count: rest.length }] : ["held.card", { card }],
      list.length ? ["held.places", { piles: { list, join: "or" } }] : ["held.nowhere"],
    ]);
  }

  /** The piles that complete a move begun at `held`. @param {Spot} held */
  targetsOf(held) {
    const { position } = this.#app;
    return this.table.piles
      .map((pile) => pile.id)
      .filter((pile) => {
        const intent = this.#game.drop(position, held, pile);
        if (!("move" in intent)) return false;
        const { from, to } = this.#game.route(position, intent.move);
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
    const route = move ? this.#game.route(this.#app.position, move) : null;
    this.hold(null);
    this.#suggested = kind === "hint" ? move : null;
    setAttributes(this.table.board, { "data-marking": kind });
    this.table.mark("move-from", route ? [route.from] : []);
    this.table.mark("move-to", route && route.to !== route.from.pile ? [wholePile(route.to)] : []);
  }

  /** @param {Change} change */
  #follow({ action, from, isNewDeal, hasMoved, hasNewSettings }) {
    const { line, state, position, settings } = this.#app;
    const game = this.#game;
    if (hasNewSettings && !hasMoved) this.redraw("move");
    if (!hasMoved && action.type !== "stopLooking" && action.type !== "tryFromHere") return;
    this.markMove(null);
    this.cursor = wholePile(this.cursor.pile);
    this.redraw(isNewDeal ? "deal" : "move");
    say("");
    if (!line || !state.deal || !hasMoved) return;
    const steps =
      from && ["play", "seek", "undo", "redo"].includes(action.type)
        ? line.cursor - from.cursor
        : 0;
    if (isNewDeal) {
      speak(
        sentences([
          ["said.deal", { game: game.name, title: state.deal.title }],
          this.describeTops(),
        ]),
      );
    } else if (steps === 1 || (steps > 1 && action.type !== "seek")) {
      const first = line.cursor - steps;
      const { to } = game.route(line.positions[first], line.moves[first]);
      const goesUp = to === "discard" || to.startsWith("foundation");
      giveFeedback(
        position.isWon ? "win" : goesUp ? "up" : to === "stock" ? "turn" : "place",
        settings,
      );
      const told = line.moves
        .slice(first, line.cursor)
        .flatMap((move, at) =>
          game.narrate(line.positions[first + at], move, line.positions[first + at + 1]),
        );
      speak(sentences(told));
    } else if (action.type === "undo" || steps === -1) {
      giveFeedback("turn", settings);
      speak(t("said.undone", { move: game.describe(position, line.moves[line.cursor]) }));
    } else {
      speak(
        sentences([
          line.cursor ? ["said.after", { number: line.cursor }] : ["said.opening"],
          this.describeTops(),
        ]),
      );
    }
  }
}
