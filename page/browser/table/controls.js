// The one selection model behind taps, drags and keys. It turns them into moves, keeps the table
// showing the game, and tells the player what happened.

import { Part } from "../parts.js";
import { setAttributes } from "../ui/dom.js";
import { say, speak } from "../ui/notices.js";
import { sentences, t } from "../words.js";
import { intentOfTap } from "./intents.js";
import { readTops, tellOfMoves, tellOfUndo } from "./speech.js";

/** @import {App, Change} from "../../core/app.js" */
/** @import {Line} from "../../core/state.js" */
/** @import {Game, Intent, Phrase, Spot} from "../../types.js" */
/** @import {Table} from "./table.js" */

const feedback = new Part("feedback", () => import("../ui/feedback.js"));

/** @type {typeof import("../ui/feedback.js").giveFeedback} */
function giveFeedback(cue, settings) {
  if (!settings.sound && !settings.vibration) return;
  feedback.load().then((part) => part.giveFeedback(cue, settings), console.warn);
}

/** A pile itself, as a spot. @param {string} pile */
export const wholePile = (pile) => ({ pile, index: -1 });

/** The card that each of a line's latest moves took hold of.
 * @param {Game} game @param {Line} line @param {number} count */
const cardsMoved = (game, { moves, positions, cursor }, count) =>
  moves.slice(cursor - count, cursor).map((move, at) => {
    const position = positions[cursor - count + at];
    const { pile, index } = game.route(position, move).from;
    return game.piles(position).find(({ id }) => id === pile)?.cards[index] ?? "";
  });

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
    // The window's event comes first, so that a new grid has its room before the observer looks.
    addEventListener("resize", () => this.fitBoard());
    new ResizeObserver(() => this.fitBoard()).observe(table.board);
    table.board.addEventListener("focusin", ({ target }) => {
      this.cursor = table.spotOf(target) ?? this.cursor;
      this.#placeTabStop();
    });
  }

  /** @param {"deal" | "move" | "fit" | "none"} motion
   * @param {string[]} [sequence] cards that are to set off one after another */
  redraw(motion, sequence = []) {
    const { board } = this.table;
    const hadFocus = board.contains(document.activeElement);
    this.table.show(motion, this.#app.position, sequence);
    const stop = this.#placeTabStop();
    if (hadFocus && stop !== document.activeElement) stop.focus({ preventScroll: true });
  }

  /** Lays the cards out again if the board has changed size, or else if that is `needed`. */
  fitBoard(needed = false) {
    const width = this.table.board.clientWidth;
    const motion = width === this.#width ? "fit" : "none";
    this.#width = width;
    if (this.table.measure() || needed) this.redraw(motion);
  }

  #placeTabStop() {
    const stop = this.table.stopAt(this.cursor);
    this.table.board.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    stop.tabIndex = 0;
    return stop;
  }

  /** Whether a tap on a card may play it, and not just pick it up. */
  get playsOnTap() {
    return this.#game.playsOnTap || this.#app.settings.oneTap;
  }

  /** @param {Spot} spot */
  focus(spot) {
    this.table.stopAt(spot).focus();
  }

  /** @param {Spot} spot */
  tap(spot) {
    if (!this.#app.line) return;
    const { position, settings } = this.#app;
    const how = { held: this.held, hinted: this.#suggested, oneTap: settings.oneTap };
    this.cursor = spot;
    this.#carryOut(intentOfTap(this.#game, position, spot, how), this.held ?? spot);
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
    else {
      const { position, settings } = this.#app;
      const collected = settings.collect ? this.#game.quickPlay?.collect(position, move) : null;
      this.#app.dispatch({ type: "play", moves: [move, ...(collected ?? [])] });
    }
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
    this.#bringIntoView(subject);
  }

  /** For a screen so small that the table scrolls. @param {Spot} spot */
  #bringIntoView(spot) {
    this.table.stopAt(spot).scrollIntoView({ block: "nearest" });
  }

  /** @param {string | null} move @param {string} words */
  showHint(move, words) {
    this.markMove(move);
    say(words);
    if (!move) return;
    const { from, to } = this.#game.route(this.#app.position, move);
    for (const spot of [wholePile(to), from]) this.#bringIntoView(spot);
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
   * @param {string | null} move */
  markMove(move) {
    const route = move ? this.#game.route(this.#app.position, move) : null;
    this.hold(null);
    this.#suggested = move;
    this.table.mark("move-from", route ? [route.from] : []);
    this.table.mark("move-to", route && route.to !== route.from.pile ? [wholePile(route.to)] : []);
  }

  /** @param {Change} change */
  #follow({ action, from, isNewDeal, hasMoved, hasNewSettings }) {
    const { line, state, position, settings } = this.#app;
    const game = this.#game;
    const hasNewMode = ["review", "watch", "stopLooking", "tryFromHere"].includes(action.type);
    if (!hasMoved && !hasNewMode) {
      if (hasNewSettings) this.redraw("move");
      return;
    }
    const isOnLine = line && from && ["play", "seek", "undo", "redo"].includes(action.type);
    const steps = isOnLine ? line.cursor - from.cursor : 0;
    const isPlayed = steps === 1 || (steps > 1 && action.type !== "seek");
    this.markMove(null);
    this.cursor = wholePile(this.cursor.pile);
    const sequence = line && isPlayed && steps > 1 ? cardsMoved(game, line, steps) : [];
    if (hasMoved) this.redraw(isNewDeal ? "deal" : "move", sequence);
    // A review's notice is about to take room, and a slow phone should lay the cards out only once.
    else requestAnimationFrame(() => this.fitBoard(true));
    say("");
    if (!line || !state.deal || !hasMoved) return;
    const first = line.cursor - steps;
    const tops = readTops(this.table.piles);
    if (isNewDeal) {
      speak(sentences([["said.deal", { game: game.name, title: state.deal.title }], tops]));
    } else if (isPlayed) {
      const { to } = game.route(line.positions[line.cursor - 1], line.moves[line.cursor - 1]);
      const goesUp = to === "discard" || to.startsWith("foundation");
      giveFeedback(
        position.isWon ? "win" : goesUp ? "up" : to === "stock" ? "turn" : "place",
        settings,
      );
      speak(sentences(tellOfMoves(game, line, first)));
    } else if (action.type === "undo" || steps === -1) {
      giveFeedback("turn", settings);
      speak(sentences(tellOfUndo(game, line, first)));
    } else {
      speak(
        sentences([line.cursor ? ["said.after", { number: line.cursor }] : ["said.opening"], tops]),
      );
    }
  }
}
