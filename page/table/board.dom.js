// Draws a position of either game: piles, 52 lasting cards, their spoken names and their marks.

import { ORDERED_DECK } from "../games/cards.js";
import { byId, el, icon, mayAnimate, setAttributes } from "../ui/elements.dom.js";
import { joined, t, UNKNOWN_CARD } from "../ui/words.js";
import { CardView, shake } from "./card.dom.js";
import { CARD_HEIGHT, isColumn, layOut, roomNeeded } from "./geometry.js";

/** @import {Game, Pile, Position, Spot, TableSettings} from "../types.js" */
/** @import {PileBox} from "./geometry.js" */

const DEAL_STAGGER = 14;
const STOCK_STAGGER = 45;
const COLLECT_STAGGER = 90;
/** The usual height of the lines of text under the cards. */
const LINES_HEIGHT = 38;
/** How many cards of a squared pile are painted. */
const PAINTED_DEPTH = 4;

/** One to two degrees either way. It depends on the card's place alone, so it lasts until the card
 * moves and gives no hidden card away. @param {number} pile @param {number} index */
function tiltAt(pile, index) {
  const noise = Math.imul(Math.imul(pile * 53 + index + 7, 0x9e3779b1) >>> 13, 0x85ebca6b) >>> 24;
  return (noise & 1 ? 1 : -1) * (1.05 + (noise >> 1) / 400);
}

/** @param {Pile} pile @param {number} index */
function spokenName(pile, index) {
  const above = pile.cards.length - 1 - index;
  const parts = [t("label.card", { card: pile.cards[index], pile: pile.name })];
  if (above) parts.push(t("label.under", { count: above }));
  if (index && index === pile.hidden) parts.push(t("label.onHidden", { count: pile.hidden }));
  else if (index && index === pile.reach && isColumn(pile))
    parts.push(t("label.on", { card: pile.cards[index - 1] }));
  return joined("format.list", parts);
}

/** @param {PileBox} box @param {PileBox} [other] */
const isSameCorner = (box, other) => box.x === other?.x && box.y === other.y;

/** Backs are all alike, so a face-down pile shows its lowest cards, which seldom change.
 * @param {Pile} pile @param {number} index */
const isBuried = (pile, index) =>
  !isColumn(pile) && (pile.hidden ? index : pile.cards.length - 1 - index) >= PAINTED_DEPTH;

export class Board {
  /** @type {Pile[]} */
  piles = [];
  /** @type {Map<string, PileBox>} */
  boxes = new Map();
  cardWidth = 0;
  #game;
  element = byId("board");
  /** @type {readonly string[]} */
  #unknown = [];
  /** @type {import("./geometry.js").FaceStyle["name"]} */
  face = "classic";
  #size = { width: 0, height: 0, fullHeight: 0, foot: 0 };
  #screenHeight = 0;
  #roomAsked = "";
  #cards = new Map(ORDERED_DECK.map((card) => [card, new CardView(card)]));
  /** @type {Map<string, {group: HTMLElement, slot: HTMLElement, badge: HTMLElement, drawn: string}>} */
  #pileViews = new Map();
  /** @type {WeakMap<Element, Spot>} */
  #spots = new WeakMap();

  /** @param {Game} game @param {Position} empty one with no cards */
  constructor(game, empty) {
    this.#game = game;
    this.measure();
    for (const pile of game.piles(empty)) {
      const slot = el("div", { class: "slot" }, pile.emblem ? icon(pile.emblem) : "");
      const badge = el("span", { class: "badge", "aria-hidden": "true" });
      const group = el("div", { class: "pile", role: "group", "data-pile": pile.id }, slot, badge);
      this.#pileViews.set(pile.id, { group, slot, badge, drawn: "" });
      this.#spots.set(group, { pile: pile.id, index: -1 });
      this.element.append(group);
    }
  }

  /** Measures the board again, and says whether its size has changed. */
  measure() {
    const before = JSON.stringify([this.#size, this.#screenHeight]);
    const { clientWidth: width, clientHeight: height, offsetTop } = this.element;
    const [dock, lines] = [byId("dock"), byId("lines")];
    const dockTop = dock.offsetTop - offsetTop;
    const fullHeight = dockTop - (lines.offsetTop > offsetTop ? LINES_HEIGHT : 0);
    this.#size = { width, height, fullHeight, foot: dockTop + dock.offsetHeight };
    // Unlike `innerHeight`, this stays put while a phone's address bar slides away.
    this.#screenHeight = document.documentElement.clientHeight;
    return before !== JSON.stringify([this.#size, this.#screenHeight]);
  }

  /** Chooses the grid for the screen, and has the page set aside the room that it needs.
   * @param {Position} position @param {TableSettings} settings */
  #makeRoom(position, settings) {
    const { width } = this.#size;
    const screen = { width, height: this.#screenHeight, lowStock: settings.lowStock };
    const grid = this.#game.grid(position, screen);
    const { least, dock } = roomNeeded(this.piles, grid, width, settings);
    if (this.#roomAsked !== `${least} ${dock}`) {
      this.#roomAsked = `${least} ${dock}`;
      this.element.style.minHeight = `${least}px`;
      byId("dock").style.height = `${dock}px`;
      this.measure();
    }
    return grid;
  }

  /**
   * @param {Position} position
   * @param {object} how
   * @param {"deal" | "move" | "fit" | "none"} how.motion
   * @param {string[]} how.sequence the cards of moves that were made together, in their order
   * @param {TableSettings} how.settings
   * @param {readonly string[]} how.unknown cards whose faces must not show
   */
  show(position, { motion, sequence, settings, unknown }) {
    const stock = this.piles.find((pile) => pile.id === "stock")?.cards ?? [];
    const nextFromStock = stock.slice(-4).reverse();
    this.#unknown = unknown;
    this.piles = this.#game.piles(position);
    const grid = this.#makeRoom(position, settings);
    const { card, face, boxes } = layOut(this.piles, grid, this.#size, settings);
    if (card !== this.cardWidth) this.element.style.setProperty("--card", `${card}px`);
    const isRescaled = card !== this.cardWidth || face.name !== this.face;
    const boxesBefore = this.boxes;
    this.cardWidth = card;
    this.face = face.name;
    this.boxes = boxes;

    const origin = motion === "deal" ? this.box("stock") : undefined;
    if (origin) for (const view of this.#cards.values()) view.element.remove();
    // Cards glide to make room for a notice, unless all of them change size at a stroke.
    const animated = motion !== "none" && !(motion === "fit" && isRescaled) && mayAnimate();
    for (const [order, pile] of this.piles.entries()) {
      const box = this.box(pile.id);
      if (!this.#showPile(pile, box) && !origin) continue;
      /** A new deal goes out row by row, and cards leave the stock one after another.
       * @param {number} index */
      const waitFor = (index) =>
        origin
          ? (Math.min(index, 6) * 5 + order) * DEAL_STAGGER
          : Math.max(
              nextFromStock.indexOf(pile.cards[index]) * STOCK_STAGGER,
              sequence.indexOf(pile.cards[index]) * COLLECT_STAGGER,
              0,
            );
      const stays = !isRescaled && isSameCorner(box, boxesBefore.get(pile.id));
      this.#showCards(pile, order, { stays, origin, waitFor: animated ? waitFor : null });
    }
  }

  /**
   * @param {Pile} pile @param {number} order the pile's place among the piles
   * @param {object} motion
   * @param {boolean} motion.stays whether the pile itself is where it was, at the same size
   * @param {PileBox} [motion.origin] where the cards of a new deal come from
   * @param {((index: number) => number) | null} motion.waitFor null for no animation
   */
  #showCards(pile, order, { stays, origin, waitFor }) {
    const box = this.box(pile.id);
    const { group } = this.#pileView(pile.id);
    for (const [index, name] of pile.cards.entries()) {
      const view = this.#view(name);
      const { element } = view;
      // The slot and the badge come before the cards.
      const occupant = group.children[index + 2] ?? null;
      if (occupant !== element) group.insertBefore(element, occupant);
      const was = this.#spots.get(element);
      const hasMoved =
        !stays || occupant !== element || was?.pile !== pile.id || was.index !== index;
      if (!hasMoved && isBuried(pile, index) && element.classList.contains("buried")) continue;
      const delay = waitFor?.(index) ?? null;
      const place = { ...this.#exposed(box, index), tilt: tiltAt(order, index), layer: index + 1 };
      view.place(box, place, delay, origin);
      const isEdgeOn = place.width < this.cardWidth && this.face !== "classic";
      const face =
        index < pile.hidden || this.#unknown.includes(name) ? null : isEdgeOn ? "edge" : this.face;
      // A face that nobody sees is not drawn again in another style.
      if (!(face && element.dataset.card && isBuried(pile, index))) view.turn(face, delay);
      this.#label(element, pile, index);
    }
  }

  /** The part of a card that the next one leaves uncovered. @param {PileBox} box @param {number} index */
  #exposed(box, index) {
    const { x, y } = box.offsets[index];
    const next = box.offsets[index + 1] ?? { x, y };
    return {
      x,
      y,
      width: next.x - x || this.cardWidth,
      height: next.y - y || this.cardWidth * CARD_HEIGHT,
    };
  }

  /** Draws a pile without its cards, and says whether they need drawing again.
   * @param {Pile} pile @param {PileBox} box */
  #showPile(pile, box) {
    const view = this.#pileView(pile.id);
    const style = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
    const badge = Array.isArray(pile.badge) ? t(...pile.badge) : (pile.badge ?? "");
    const drawn = `${[style, this.face, pile.hidden, pile.spread, pile.summary[0], badge, pile.cards, this.#named(pile)]}`;
    if (drawn === view.drawn) return view.group.querySelector(".dragged") !== null;
    view.drawn = drawn;
    view.group.style.cssText = style;
    view.badge.style.left = `${box.badgeX}px`;
    if (view.badge.textContent !== badge) view.badge.textContent = badge;
    view.slot.classList.toggle("spent", pile.isSpent === true);
    setAttributes(view.group, { "aria-label": t("label.group", { pile: pile.name }) });
    // The slot stands for the pile wherever no card does.
    const stands = pile.reach >= pile.cards.length;
    setAttributes(view.slot, {
      role: stands ? "button" : null,
      tabindex: stands ? "-1" : null,
      "aria-label": stands ? t("label.pile", { pile: pile.name, summary: pile.summary }) : null,
    });
    return true;
  }

  /** @param {HTMLElement} element @param {Pile} pile @param {number} index */
  #label(element, pile, index) {
    const depth = pile.cards.length - index;
    const playable = index >= pile.reach;
    const readable = playable || (index >= pile.hidden && depth <= pile.spread);
    this.#spots.set(element, { pile: pile.id, index });
    element.classList.toggle("buried", isBuried(pile, index));
    element.classList.toggle("playable", playable);
    setAttributes(element, {
      role: playable ? "button" : readable ? "img" : null,
      tabindex: playable ? "-1" : null,
      "aria-label": readable ? spokenName({ ...pile, cards: this.#named(pile) }, index) : null,
    });
  }

  /** A pile's cards as they may be told. @param {Pile} pile */
  #named({ cards }) {
    return cards.map((card) => (this.#unknown.includes(card) ? UNKNOWN_CARD : card));
  }

  /** @param {string} card */
  #view(card) {
    return /** @type {CardView} */ (this.#cards.get(card));
  }

  /** @param {string} id */
  #pileView(id) {
    const view = this.#pileViews.get(id);
    if (!view) throw new RangeError(`there is no pile ${id}`);
    return view;
  }

  /** @param {string} id */
  pile(id) {
    return /** @type {Pile} */ (this.piles.find((pile) => pile.id === id));
  }

  /** @param {string} id */
  box(id) {
    return /** @type {PileBox} */ (this.boxes.get(id));
  }

  /** The card or pile that an event's target belongs to. @param {EventTarget | null} target */
  spotOf(target) {
    const element = target instanceof Element ? target.closest(".card, .pile") : null;
    return (element && this.#spots.get(element)) ?? null;
  }

  /** The card at a spot and those that cover it. @param {Spot} spot */
  cardsFrom({ pile, index }) {
    return index < 0
      ? []
      : this.pile(pile)
          .cards.slice(index)
          .map((card) => this.#view(card));
  }

  /** What takes the focus at a spot: its card if that is playable, else the pile's top card or slot.
   * @param {Spot} spot */
  stopAt(spot) {
    const { cards, reach } = this.pile(spot.pile);
    if (reach >= cards.length) return this.#pileView(spot.pile).slot;
    const index = spot.index >= reach && spot.index < cards.length ? spot.index : cards.length - 1;
    return this.#view(cards[index]).element;
  }

  /** Gives a class to these spots and no others. @param {string} name @param {Spot[]} spots */
  mark(name, spots) {
    for (const element of this.element.querySelectorAll(`.${name}`)) element.classList.remove(name);
    for (const spot of spots) {
      const cards = this.cardsFrom(spot).map((view) => view.element);
      for (const element of cards.length ? cards : [this.stopAt(spot)]) element.classList.add(name);
    }
  }

  /** Gives a class to these cards and no others. @param {string} name @param {readonly string[]} cards */
  markCards(name, cards) {
    for (const [card, view] of this.#cards)
      view.element.classList.toggle(name, cards.includes(card));
  }

  /** For a screen so small that the table scrolls. @param {Spot} spot */
  bringIntoView(spot) {
    this.stopAt(spot).scrollIntoView({ block: "nearest" });
  }

  /** @param {Spot} spot */
  shake(spot) {
    const cards = this.cardsFrom(spot);
    for (const card of cards) card.shake();
    if (!cards.length && mayAnimate()) shake(this.#pileView(spot.pile).slot);
  }
}
