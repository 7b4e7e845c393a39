// A table over a timeline: its cards, and the taps, drags and keys that play them. It knows no
// storage, address or coach. Whoever mounts it is told of each step, and decides what to show.

import { byId, setAttributes } from "../ui/elements.dom.js";
import { say, speak } from "../ui/notices.dom.js";
import { ignoreStrayTaps } from "../ui/stray-taps.dom.js";
import { Task } from "../ui/task.js";
import { sentences, t, UNKNOWN_CARD } from "../ui/words.js";
import { Board } from "./board.dom.js";
import { wholePile } from "./geometry.js";
import { intentOfTap, targetsOf } from "./intents.js";
import { listenToKeyboard } from "./keyboard.dom.js";
import { listenToPointer } from "./pointer.dom.js";
import { cueFor, readTops, tellOfChange, tellOfHeld } from "./speech.js";
import { after, movesBetween, positionOf, timelineOf } from "./timeline.js";
import "./table-page.css";

/** @import {Cue, Game, Intent, Phrase, Spot, TableSettings} from "../types.js" */
/** @import {Step, Timeline} from "./timeline.js" */

/**
 * What a button with that id does, and the key for it.
 * @typedef {Record<string, {run: () => unknown, key?: string, can?: () => unknown}>} Tools
 *
 * @typedef {object} Host
 * @property {() => TableSettings} settings
 * @property {(step: Step) => void} [act] by default, the table takes the step itself
 * @property {(cue: Cue) => void} [cue] for sound and vibration
 * @property {Tools} [tools] beside Undo and Redo, or in their place
 *
 * @typedef {{hasMoved: boolean, hasNewMode: boolean, steps: number}} TableChange
 */

/** @param {Game} game @param {Host} host */
export function mountTable(game, host) {
  const table = new Table(game, host);
  ignoreStrayTaps();
  listenToPointer(table);
  listenToKeyboard(table);
  return table;
}

export class Table {
  /** What the player has picked up. @type {Spot | null} */
  held = null;
  /** Where the keyboard is. @type {Spot} */
  cursor = wholePile("column-1");
  /** Cards that only stand in for ones that nobody knows. They are neither shown nor named.
   * @type {readonly string[]} */
  unknown = [];
  /** While this is set no card moves, and it is told of what was reached for.
   * @type {((spot: Spot) => void) | null} */
  instead = null;
  #host;
  /** The move that is marked as the one to make. @type {string | null} */
  #suggested = null;
  /** @type {((change: TableChange) => void)[]} */
  #views = [];
  #untilMoved = new Task();
  #width;

  /** @param {Game} game @param {Host} host */
  constructor(game, host) {
    this.game = game;
    this.#host = host;
    this.empty = timelineOf(game.opening([], {}));
    /** The game, and what shows: the same, unless something else is being looked at. */
    this.own = this.timeline = this.empty;
    this.board = new Board(game, this.position);
    /** @param {"undo" | "redo"} type @param {string} key @param {"tool.noUndo" | "tool.noRedo"} none */
    const stepping = (type, key, none) => {
      const can = () => after(this.timeline, { type }) !== this.timeline;
      return { key, can, run: () => (can() ? this.act({ type }) : say(t(none))) };
    };
    /** @type {Tools} */
    this.tools = {
      undo: stepping("undo", "u", "tool.noUndo"),
      redo: stepping("redo", "r", "tool.noRedo"),
      ...host.tools,
    };
    for (const [id, { run }] of Object.entries(this.tools))
      document.getElementById(id)?.addEventListener("click", () => run());
    const { element } = this.board;
    this.#width = element.clientWidth;
    this.redraw("none");
    // The window's event comes first, so that a new grid has its room before the observer looks.
    addEventListener("resize", () => this.fit());
    new ResizeObserver(() => this.fit()).observe(element);
    element.addEventListener("focusin", ({ target }) => {
      this.cursor = this.board.spotOf(target) ?? this.cursor;
      this.#placeTabStop();
    });
  }

  get position() {
    return positionOf(this.timeline);
  }

  get settings() {
    return this.#host.settings();
  }

  get isLooking() {
    return this.timeline !== this.own;
  }

  /** Aborts when the table next shows another position, so that work on this one can be dropped. */
  get untilMoved() {
    return this.#untilMoved.signal;
  }

  /** Whether a tap on a card may play it, and not just pick it up. */
  get playsOnTap() {
    return this.game.playsOnTap || this.settings.oneTap;
  }

  /** @param {(change: TableChange) => void} view */
  subscribe(view) {
    this.#views.push(view);
  }

  /** Puts a game on the table. What was being looked at stays only if the game has not moved.
   * @param {Timeline} line
   * @param {{title?: Phrase, isQuiet?: boolean}} [how] a title is for a new deal */
  show(line, how) {
    const keepsLooking = this.isLooking && !how && positionOf(line) === positionOf(this.own);
    this.own = line;
    if (!keepsLooking) this.#change(line, how);
  }

  /** Shows another timeline of the same deal, or with null the game again. Stepping through it
   * leaves the game alone. @param {Timeline | null} line @param {{isQuiet?: boolean}} [how] */
  look(line, how) {
    this.#change(line ? { ...line } : this.own, how);
  }

  /** @param {Step} step */
  act(step) {
    const { timeline, isLooking } = this;
    const { act = () => this.show(after(timeline, step)) } = this.#host;
    if (!isLooking) act(step);
    else if (step.type === "play") act({ ...step, from: timeline });
    else this.look(after(timeline, step));
  }

  /** @param {Timeline} line @param {{title?: Phrase, isQuiet?: boolean}} how */
  #change(line, { title, isQuiet } = {}) {
    const before = this.timeline;
    this.timeline = line;
    const hasMoved = Boolean(title || isQuiet) || this.position !== positionOf(before);
    const steps = title || isQuiet || !hasMoved ? 0 : movesBetween(before, line);
    const stage = byId("stage");
    const hasNewMode = stage.hasAttribute("data-looking") !== this.isLooking;
    stage.toggleAttribute("data-looking", this.isLooking);
    if (hasMoved || hasNewMode) {
      this.markMove(null);
      this.cursor = wholePile(this.cursor.pile);
      say("");
    }
    if (hasMoved) {
      this.#untilMoved.restart();
      this.redraw(title ? "deal" : isQuiet ? "none" : "move", steps > 1 ? this.#moved(steps) : []);
      if (!isQuiet && line !== this.empty) this.#announce(before, steps, title);
    } else if (hasNewMode) {
      // A notice is about to take room, and a slow phone should lay the cards out only once.
      requestAnimationFrame(() => this.fit(true));
    }
    for (const view of this.#views) view({ hasMoved, hasNewMode, steps });
    this.showTools();
  }

  /** The card that each of the latest moves took hold of. @param {number} count */
  #moved(count) {
    const { moves, positions, cursor } = this.timeline;
    return moves.slice(cursor - count, cursor).map((move, at) => {
      const position = positions[cursor - count + at];
      const { pile, index } = this.game.route(position, move).from;
      return this.game.piles(position).find(({ id }) => id === pile)?.cards[index] ?? "";
    });
  }

  /** @param {Timeline} before @param {number} steps @param {Phrase} [title] */
  #announce(before, steps, title) {
    const { game, timeline } = this;
    if (steps) this.#host.cue?.(cueFor(game, timeline, steps));
    /** @type {Phrase[]} */
    const phrases = title
      ? [["said.deal", { game: game.name, title }], readTops(game.piles(this.position))]
      : tellOfChange(game, before, timeline, steps);
    speak(this.inWords(phrases));
  }

  /** Sentences that name no card which is unknown. @param {Phrase[]} phrases */
  inWords(phrases) {
    /** @param {string} _ @param {any} value */
    const masked = (_, value) => (this.unknown.includes(value) ? UNKNOWN_CARD : value);
    return sentences(this.unknown.length ? JSON.parse(JSON.stringify(phrases), masked) : phrases);
  }

  showTools() {
    for (const [id, { can }] of Object.entries(this.tools)) {
      const button = can && document.getElementById(id);
      if (button) setAttributes(button, { "aria-disabled": `${!can()}` });
    }
  }

  /** @param {"deal" | "move" | "fit" | "none"} motion
   * @param {string[]} [sequence] cards that are to set off one after another */
  redraw(motion, sequence = []) {
    const hadFocus = this.board.element.contains(document.activeElement);
    // What is only looked at needs the dock's room more than a stock within reach.
    const settings = { ...this.settings, ...(this.isLooking && { lowStock: false }) };
    this.board.show(this.position, { motion, sequence, settings, unknown: this.unknown });
    const stop = this.#placeTabStop();
    if (hadFocus && stop !== document.activeElement) stop.focus({ preventScroll: true });
  }

  /** Lays the cards out again if the board has changed size, or else if that is `needed`. */
  fit(needed = false) {
    const width = this.board.element.clientWidth;
    const motion = width === this.#width ? "fit" : "none";
    this.#width = width;
    if (this.board.measure() || needed) this.redraw(motion);
  }

  #placeTabStop() {
    const stop = this.board.stopAt(this.cursor);
    this.board.element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    stop.tabIndex = 0;
    return stop;
  }

  /** @param {Spot} spot */
  tap(spot) {
    if (this.instead) return this.instead(spot);
    if (this.timeline === this.empty) return;
    const how = { held: this.held, hinted: this.#suggested, oneTap: this.settings.oneTap };
    this.cursor = spot;
    this.#carryOut(intentOfTap(this.game, this.position, spot, how), this.held ?? spot);
  }

  /** @param {Spot} from @param {string} pile */
  drop(from, pile) {
    if (this.instead) this.instead(from);
    else this.#carryOut(this.game.drop(this.position, from, pile), from);
  }

  /** Plays a move, or says why the rules refuse it. @param {string} move */
  play(move) {
    if (this.instead) return this.instead(wholePile("stock"));
    if (this.timeline === this.empty) return;
    const refusal = this.position.refusal(move);
    if (refusal) return this.#refuse(refusal, this.held ?? wholePile("stock"));
    const collected = this.settings.collect && this.game.quickPlay?.collect(this.position, move);
    this.hold(null);
    this.act({ type: "play", moves: [move, ...(collected || [])] });
  }

  /** @param {Intent} intent @param {Spot} subject what shakes if it is refused */
  #carryOut(intent, subject) {
    if ("move" in intent) return this.play(intent.move);
    if ("refuse" in intent) return this.#refuse(intent.refuse, subject);
    this.hold(intent.hold);
    this.#host.cue?.("lift");
    if (intent.prompt) return say(t(...intent.prompt));
    if (!this.#suggested) say("");
    speak(this.inWords(tellOfHeld(this.game, this.position, intent.hold)));
  }

  /** @param {Phrase} reason @param {Spot} subject */
  #refuse(reason, subject) {
    this.hold(null);
    this.board.shake(subject);
    this.#host.cue?.("refuse");
    say(this.inWords([reason]));
    this.board.bringIntoView(subject);
  }

  /** @param {Spot | null} spot */
  hold(spot) {
    if (!spot && !this.held && !this.board.element.querySelector(".target")) return;
    this.held = spot;
    this.board.element.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
    this.board.mark("picked", spot ? [spot] : []);
    this.board.mark("target", spot ? targetsOf(this.game, this.position, spot).map(wholePile) : []);
    if (spot) setAttributes(this.board.stopAt(spot), { "aria-pressed": "true" });
  }

  /** Marks a legal move until the position changes, and beside it one that was played instead.
   * @param {string | null} move @param {string | null} [played] */
  markMove(move, played = null) {
    this.hold(null);
    this.#suggested = move;
    for (const [name, each] of Object.entries({ move, played })) {
      const route = each && this.game.route(this.position, each);
      const isAcross = route && route.to !== route.from.pile;
      this.board.mark(`${name}-from`, route ? [route.from] : []);
      this.board.mark(`${name}-to`, isAcross ? [wholePile(route.to)] : []);
    }
  }
}
