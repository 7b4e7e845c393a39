// One card on the table. Its outer element is the part that can be tapped, and is always where the
// game says the card is; only the artwork inside travels. So animation never holds up input.

import { el, mayAnimate, setAttributes } from "../ui/elements.dom.js";
import { faceMarkup } from "./faces.dom.js";

/** @import {Face} from "./faces.dom.js" */

const TRAVEL = {
  duration: 260,
  easing: "cubic-bezier(.2,.8,.3,1.03)",
  fill: /** @type {const} */ ("backwards"),
};
const FLIP_MILLISECONDS = 240;

export class CardView {
  #card;
  #face = el("div", { class: "face" });
  #back = el("div", { class: "back" });
  #art = el("div", { class: "art" }, this.#face, this.#back);
  element = el("div", { class: "card" }, this.#art);
  /** @type {Face | null} */
  #style = null;
  #placement = "";
  #tilt = 0;
  #layer = 0;
  #at = { x: 0, y: 0 };
  /** Where its flight began, from where it lies. */
  #start = { x: 0, y: 0 };
  /** @type {{x: number, y: number} | null} */
  #pulled = null;
  /** @type {Animation | null} */
  #flight = null;
  /** @type {Animation | null} */
  #flip = null;

  /** @param {string} card */
  constructor(card) {
    this.#card = card;
  }

  /** Shows the face in a style, or with null the back, leaving nothing that names the card.
   * @param {Face | null} style @param {number | null} delay null for no animation */
  turn(style, delay) {
    if (style === this.#style) return;
    const flips = !style || !this.#style;
    this.#style = style;
    setAttributes(this.element, { "data-card": style && this.#card });
    if (!flips || delay === null || !style) return this.#drawFace();
    // The back hides the face for half of the flip, so the first frame need not wait for it.
    requestAnimationFrame(() => setTimeout(() => this.#drawFace()));
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIP_MILLISECONDS, delay, fill: "backwards" };
    this.#art.animate({ scale: ["1 1", "0.02 1.06", "1 1"] }, timing);
    const flip = this.#back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
    this.#flip = flip;
    this.element.classList.add("turning");
    flip.onfinish = () => this.#flip === flip && this.element.classList.remove("turning");
  }

  #drawFace() {
    this.#face.innerHTML = this.#style ? faceMarkup(this.#card, this.#style) : "";
  }

  /**
   * @param {{x: number, y: number}} corner of its pile
   * @param {{x: number, y: number, width: number, height: number, tilt: number, layer: number}} place
   * @param {number | null} delay null for no animation
   * @param {{x: number, y: number}} [origin] where to travel from, if not from where it is
   */
  place(corner, { x, y, width, height, tilt, layer }, delay, origin) {
    const placement = `transform:translate(${x}px,${y}px) rotate(${tilt}deg);width:${width}px;height:${height}px`;
    const to = { x: corner.x + x, y: corner.y + y };
    const moves = to.x !== this.#at.x || to.y !== this.#at.y;
    const from = origin ?? (moves || this.#pulled ? this.#seenAt() : null);
    if (placement !== this.#placement) this.element.style.cssText = placement;
    this.#placement = placement;
    this.#tilt = tilt;
    this.#layer = layer;
    this.#restack();
    this.#at = to;
    if (!from) return;
    this.#land();
    const start = { x: from.x - to.x, y: from.y - to.y };
    if (delay !== null && (start.x || start.y)) this.#fly(start, delay);
  }

  /** Draws the card away from its place, until it is next placed. @param {number} x @param {number} y */
  pull(x, y) {
    if (!this.#pulled) this.#land();
    this.#pulled = { x, y };
    this.#restack();
    this.#art.style.translate = this.#untilted(this.#pulled);
  }

  shake() {
    if (mayAnimate()) shake(this.#art);
  }

  #seenAt() {
    // Asking the browser for the style would make it work out every card's again.
    const left = this.#flight ? 1 - (this.#flight.effect?.getComputedTiming().progress ?? 1) : 0;
    const { x, y } = this.#pulled ?? { x: this.#start.x * left, y: this.#start.y * left };
    return { x: this.#at.x + x, y: this.#at.y + y };
  }

  /** An offset on the table, as a translation inside the tilted element.
   * @param {{x: number, y: number}} offset */
  #untilted({ x, y }) {
    const angle = (this.#tilt * Math.PI) / 180;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return `${x * cos + y * sin}px ${y * cos - x * sin}px`;
  }

  /** @param {{x: number, y: number}} start @param {number} delay */
  #fly(start, delay) {
    const flight = this.#art.animate(
      { translate: [this.#untilted(start), "0px 0px"] },
      { ...TRAVEL, delay },
    );
    this.#flight = flight;
    this.#start = start;
    this.#restack();
    flight.onfinish = () => this.#flight === flight && this.#land();
  }

  #land() {
    this.#flight?.cancel();
    this.#flight = null;
    if (this.#pulled) this.#art.style.translate = "";
    this.#pulled = null;
    this.#restack();
  }

  /** A card on the move passes over the others. */
  #restack() {
    const { classList, style } = this.element;
    classList.toggle("flying", this.#flight !== null);
    classList.toggle("dragged", this.#pulled !== null);
    style.zIndex = `${this.#layer + (this.#pulled ? 200 : this.#flight ? 100 : 0)}`;
  }
}

/** @param {HTMLElement} element */
export function shake(element) {
  const transform = [0, -8, 7, -5, 3, 0].map((shift) => `translateX(${shift}%)`);
  element.animate({ transform }, { duration: 300 });
}
