// Taps and drags, for mouse, finger and pen alike. A tap is read from the pointer itself, since a
// browser holds back the click of one that follows a flick.

import { isStray } from "../ui/stray-taps.dom.js";
import { wholePile } from "./geometry.js";
import { pileUnder, targetsOf } from "./intents.js";

/** @import {Spot} from "../types.js" */

/**
 * @typedef {object} Press
 * @property {number} id the pointer's
 * @property {Spot} spot
 * @property {number} x
 * @property {number} y
 * @property {number} farthest how far the pointer has been from there
 * @property {boolean} canDrag
 * @property {boolean} isSecond whether it follows a tap in the same place at once
 * @property {boolean} hasPicked whether it picked up its card on landing
 */

const DRAG_START_PIXELS = 8;
/** A drag that stays within this many card widths was a tap with an unsteady finger. */
const TAP_WOBBLE = 0.25;
/** A click this soon after a pointer has left the board is that pointer's. */
const CLICK_MILLISECONDS = 600;
const DOUBLE_TAP = { milliseconds: 350, pixels: 18 };

/** @param {import("./table.dom.js").Table} table */
export function listenToPointer(table) {
  const { board, game } = table;
  /** @type {Press | null} */
  let press = null;
  let releaseTime = -Infinity;
  let lastTap = { time: -Infinity, x: 0, y: 0, hasPlayed: false, position: table.position };

  const isDragging = () => Boolean(press?.canDrag && press.farthest > DRAG_START_PIXELS);

  /** @param {Spot} spot @param {PointerEvent} event */
  const isSecondTap = (spot, { timeStamp, clientX, clientY }) =>
    timeStamp - lastTap.time < DOUBLE_TAP.milliseconds &&
    Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < DOUBLE_TAP.pixels &&
    // Klondike's stock is turned in quick runs; a second deal in Aces Up would be a slip.
    (game.playsOnTap || spot.pile !== "stock");

  /** @param {Press} press @param {PointerEvent} event */
  function tap({ spot, isSecond, hasPicked }, event) {
    if (isSecond && lastTap.hasPlayed) return;
    const { position, settings } = table;
    const { held } = table;
    const isDouble = isSecond && lastTap.position === position;
    const sendsUp = !game.playsOnTap && (settings.doubleTap || event.pointerType === "mouse");
    if (isDouble && sendsUp && spot.index >= board.pile(spot.pile).reach)
      table.drop(spot, "foundation");
    else if (!hasPicked) table.tap(spot);
    // A card that was just laid here may be picked up again at once, unless that would play it.
    const isHarmless = held && held.pile !== spot.pile && !table.playsOnTap && !settings.doubleTap;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    lastTap = { time, x, y, position, hasPlayed: table.position !== position && !isHarmless };
  }

  function cancelPress() {
    const wasDragging = isDragging();
    if (wasDragging || press?.hasPicked) table.hold(null);
    endPress();
    if (wasDragging) table.redraw("move");
  }

  function endPress() {
    if (press) board.mark("pressed", []);
    press = null;
  }

  // Assistive technology may click without a pointer.
  board.element.addEventListener("click", (event) => {
    const spot = board.spotOf(event.target);
    if (spot && !(event.detail && event.timeStamp - releaseTime < CLICK_MILLISECONDS))
      table.tap(spot);
  });

  addEventListener("pointerdown", (event) => {
    cancelPress();
    const spot = board.spotOf(event.target);
    if (!spot || !event.isPrimary || event.button || isStray()) return;
    const { pointerId: id, clientX: x, clientY: y } = event;
    const isSecond = isSecondTap(spot, event);
    const isPlayable =
      spot.index >= board.pile(spot.pile).reach && !(isSecond && lastTap.hasPlayed);
    const canDrag = isPlayable && (game.playsOnTap || table.settings.dragging);
    // A card answers as the finger lands. No move is made yet, since this may become a pinch.
    const hasPicked = canDrag && !table.held && !table.playsOnTap;
    if (hasPicked) table.tap(spot);
    else if (canDrag && !table.held) board.mark("pressed", [spot]);
    press = { id, spot, x, y, farthest: 0, canDrag, isSecond, hasPicked };
  });

  // How quick a mouse's double click must be is the browser's to say.
  addEventListener("mousedown", ({ detail }) => {
    if (press && !table.playsOnTap) press.isSecond = detail > 1 && press.spot.pile !== "stock";
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    // The button came up where the page could not see it.
    if (event.pointerType === "mouse" && !event.buttons) return cancelPress();
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    const wasDragging = isDragging();
    press.farthest = Math.max(press.farthest, Math.hypot(dx, dy));
    if (!isDragging()) return;
    if (!wasDragging)
      board.mark("target", targetsOf(game, table.position, press.spot).map(wholePile));
    for (const card of board.cardsFrom(press.spot)) card.pull(dx, dy);
  });

  addEventListener("pointerup", (event) => {
    if (board.spotOf(event.target)) releaseTime = event.timeStamp;
    if (event.pointerId !== press?.id) return;
    const ended = press;
    const { spot, x, y, farthest } = ended;
    const wasDragging = isDragging();
    endPress();
    const { clientX, clientY } = event;
    const before = table.position;
    if (farthest < Math.max(TAP_WOBBLE * board.cardWidth, DRAG_START_PIXELS)) tap(ended, event);
    else if (wasDragging) {
      const inside =
        clientX >= 0 && clientY >= 0 && clientX <= innerWidth && clientY <= innerHeight;
      const { left, top } = board.element.getBoundingClientRect();
      const finger = { dx: clientX - x, dy: clientY - y, x: clientX - left, y: clientY - top };
      const pile =
        inside && pileUnder(board, spot, finger, (pile) => "move" in game.drop(before, spot, pile));
      if (pile) table.drop(spot, pile);
      else table.hold(null);
    }
    if (wasDragging && table.position === before) table.redraw("move");
  });

  // A drag that the browser takes for a fling would cost the next tap on any button.
  board.element.addEventListener("touchmove", (event) => isDragging() && event.preventDefault(), {
    passive: false,
  });
  // The click that follows a touch could land on whatever the move has brought under the finger.
  board.element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // Undo and Redo move cards too, and need not wait for the browser to make a click of the touch.
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("#undo, #redo")
  )) {
    button.addEventListener("touchend", (event) => {
      const [{ clientX, clientY }] = event.changedTouches;
      const isOnIt = button.contains(document.elementFromPoint(clientX, clientY));
      if (!event.cancelable || !isOnIt || isStray()) return;
      event.preventDefault();
      button.click();
    });
  }

  for (const event of ["pointercancel", "resize", "orientationchange", "blur", "keydown"]) {
    addEventListener(event, cancelPress);
  }
  table.subscribe(({ hasMoved }) => {
    if (!hasMoved) return;
    cancelPress();
    lastTap.hasPlayed = false;
  });
}
