// Taps and drags, for mouse, finger and pen alike. A tap is read from the pointer itself, since a
// browser holds back the click of one that follows a flick.

import { isStray } from "../ui/stray-taps.js";
import { wholePile } from "./controls.js";
import { CARD_HEIGHT } from "./layout.js";

/** @import {Spot} from "../../types.js" */
/** @import {Page} from "../game-page.js" */
/** @import {Table} from "./table.js" */

const DRAG_START_PIXELS = 8;
/** A drag that stays within this many card widths was a tap with an unsteady finger. */
const TAP_WOBBLE = 0.25;
/** A click this soon after a pointer has left the board is that pointer's. */
const CLICK_MILLISECONDS = 600;
const DOUBLE_TAP = { milliseconds: 350, pixels: 18 };

/** The pile that a dragged card covers most, with legal targets first.
 * @param {Table} table @param {Spot} spot @param {number} dx @param {number} dy
 * @param {string[]} targets */
function pileUnder(table, spot, dx, dy, targets) {
  const home = table.box(spot.pile);
  const x = home.x + home.offsets[spot.index].x + dx;
  const y = home.y + home.offsets[spot.index].y + dy;
  const [width, height] = [table.cardWidth, table.cardWidth * CARD_HEIGHT];
  const covered = [...table.boxes]
    .map(([pile, box]) => {
      const across = Math.min(x + width, box.x + box.width) - Math.max(x, box.x);
      const down = Math.min(y + height, box.y + box.height) - Math.max(y, box.y);
      return { pile, share: (Math.max(across, 0) * Math.max(down, 0)) / (width * height) };
    })
    .filter(({ share }) => share > 0.1)
    .sort((a, b) => b.share - a.share);
  if (covered[0]?.pile === spot.pile) return null;
  return (covered.find(({ pile }) => targets.includes(pile)) ?? covered[0])?.pile ?? null;
}

/** @param {Page} page */
export function listenToPointer({ app, game, controls }) {
  const { table } = controls;
  /** @type {{id: number, spot: Spot, x: number, y: number, farthest: number, canDrag: boolean} | null} */
  let press = null;
  let releaseTime = -Infinity;
  let lastTap = { time: -Infinity, x: 0, y: 0, moved: false };

  const isDragging = () => Boolean(press?.canDrag && press.farthest > DRAG_START_PIXELS);

  /** @param {Spot} spot @param {PointerEvent} event */
  function tap(spot, event) {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const isSecond =
      time - lastTap.time < DOUBLE_TAP.milliseconds &&
      Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels &&
      // Klondike's stock is turned in quick runs; a second deal in Aces Up would be a slip.
      (game.playsOnTap || spot.pile !== "stock");
    if (isSecond && lastTap.moved) return;
    const before = app.position;
    const { cards, reach } = table.pile(spot.pile);
    const isPlayable = spot.index >= reach && spot.index < cards.length;
    const sendsUp = isSecond && isPlayable && app.settings.doubleTap && !game.playsOnTap;
    const { held } = controls;
    if (sendsUp) controls.drop(spot, "foundation");
    else controls.tap(spot);
    // A tap that played a card from here has bared another. One that laid a card here may be
    // followed at once by a tap that picks it up, which is harmless unless that plays it.
    const isHarmless = held && !sendsUp && !app.settings.oneTap && !app.settings.doubleTap;
    lastTap = {
      time,
      x,
      y,
      moved: app.position !== before && !(isHarmless && held.pile !== spot.pile),
    };
  }

  function cancelPress() {
    const wasDragging = isDragging();
    press = null;
    if (!wasDragging) return;
    controls.hold(null);
    controls.redraw("move");
  }

  // Assistive technology may click without a pointer.
  table.board.addEventListener("click", (event) => {
    const spot = table.spotOf(event.target);
    if (spot && !(event.detail && event.timeStamp - releaseTime < CLICK_MILLISECONDS))
      controls.tap(spot);
  });

  addEventListener("pointerdown", (event) => {
    cancelPress();
    const spot = table.spotOf(event.target);
    if (!spot || !event.isPrimary || event.button || isStray()) return;
    const canDrag =
      (game.playsOnTap || app.settings.dragging) && spot.index >= table.pile(spot.pile).reach;
    press = { id: event.pointerId, spot, x: event.clientX, y: event.clientY, farthest: 0, canDrag };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    // The button came up where the page could not see it.
    if (event.pointerType === "mouse" && !event.buttons) return cancelPress();
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    const wasDragging = isDragging();
    press.farthest = Math.max(press.farthest, Math.hypot(dx, dy));
    if (!isDragging()) return;
    if (!wasDragging) table.mark("target", controls.targetsOf(press.spot).map(wholePile));
    for (const card of table.cardsFrom(press.spot)) card.pull(dx, dy);
  });

  addEventListener("pointerup", (event) => {
    if (table.spotOf(event.target)) releaseTime = event.timeStamp;
    if (event.pointerId !== press?.id) return;
    const { spot, x, y, farthest } = press;
    const wasDragging = isDragging();
    press = null;
    const { clientX, clientY } = event;
    const before = app.position;
    if (farthest < Math.max(TAP_WOBBLE * table.cardWidth, DRAG_START_PIXELS)) tap(spot, event);
    else if (wasDragging) {
      const inside =
        clientX >= 0 && clientY >= 0 && clientX <= innerWidth && clientY <= innerHeight;
      const pile =
        inside && pileUnder(table, spot, clientX - x, clientY - y, controls.targetsOf(spot));
      if (pile) controls.drop(spot, pile);
      else controls.hold(null);
    }
    if (wasDragging && app.position === before) controls.redraw("move");
  });

  // A drag that the browser takes for a fling would cost the next tap on any button.
  table.board.addEventListener("touchmove", (event) => isDragging() && event.preventDefault(), {
    passive: false,
  });
  // The click that follows a touch could land on whatever the move has brought under the finger.
  table.board.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  for (const event of ["pointercancel", "resize", "orientationchange", "blur", "keydown"]) {
    addEventListener(event, cancelPress);
  }
  app.subscribe(({ hasMoved }) => {
    if (!hasMoved) return;
    cancelPress();
    lastTap.moved = false;
  });
}
