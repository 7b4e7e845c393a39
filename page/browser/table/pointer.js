// Taps and drags, for mouse, finger and pen alike.

import { wholePile } from "./controls.js";
import { CARD_HEIGHT } from "./layout.js";

/** @import {Spot} from "../../types.js" */
/** @import {Page} from "../game-page.js" */
/** @import {Table} from "./table.js" */

const DRAG_START_PIXELS = 8;
/** A drag that stays within this many card widths was a tap with an unsteady finger. */
const TAP_WOBBLE = 0.25;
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
  /** @type {{id: number, spot: Spot, x: number, y: number, farthest: number} | null} */
  let press = null;
  let swallowClick = false;
  let lastTap = { time: -Infinity, x: 0, y: 0, moved: false };

  const isDragging = () => press !== null && press.farthest > DRAG_START_PIXELS;

  /** @param {Spot} spot @param {MouseEvent} event */
  function tap(spot, event) {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const isSecond =
      time - lastTap.time < DOUBLE_TAP.milliseconds &&
      Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels &&
      // Klondike's stock is turned in quick runs; a second deal in Aces Up would be a slip.
      (game.playsOnTap || spot.pile !== "stock");
    if (isSecond && lastTap.moved) return;
    const before = app.position;
    const { held } = controls;
    if (isSecond && app.settings.doubleTap && !game.playsOnTap && held?.pile === spot.pile) {
      controls.drop(held, "foundation");
    } else {
      controls.tap(spot);
    }
    // Only a tap that played the card itself, and so bared another, makes the next one suspect.
    lastTap = {
      time,
      x,
      y,
      moved: app.position !== before && (held?.pile ?? spot.pile) === spot.pile,
    };
  }

  function cancelDrag() {
    const wasDragging = isDragging();
    press = null;
    if (!wasDragging) return;
    controls.hold(null);
    controls.redraw("move");
  }

  table.board.addEventListener("click", (event) => {
    const spot = table.spotOf(event.target);
    // Assistive technology clicks without a pointer, and so without a count of clicks.
    if (spot && !event.detail) controls.tap(spot);
    else if (spot && !swallowClick) tap(spot, event);
  });

  addEventListener("pointerdown", (event) => {
    if (press) cancelDrag();
    if (!event.isPrimary) return;
    swallowClick = false;
    const spot = table.spotOf(event.target);
    const draggable = game.playsOnTap || app.settings.dragging;
    if (spot && draggable && event.button === 0 && spot.index >= table.pile(spot.pile).reach) {
      press = { id: event.pointerId, spot, x: event.clientX, y: event.clientY, farthest: 0 };
    }
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    // The button came up where the page could not see it.
    if (event.pointerType === "mouse" && !event.buttons) return cancelDrag();
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    const wasDragging = isDragging();
    press.farthest = Math.max(press.farthest, Math.hypot(dx, dy));
    if (!isDragging()) return;
    swallowClick = true;
    if (!wasDragging) table.mark("target", controls.targetsOf(press.spot).map(wholePile));
    for (const card of table.cardsFrom(press.spot)) card.pull(dx, dy);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const { spot, x, y, farthest } = press;
    const wasDragging = isDragging();
    press = null;
    if (!wasDragging) return;
    const { clientX, clientY } = event;
    const inside = clientX >= 0 && clientY >= 0 && clientX <= innerWidth && clientY <= innerHeight;
    const pile =
      inside && pileUnder(table, spot, clientX - x, clientY - y, controls.targetsOf(spot));
    const before = app.position;
    if (farthest < TAP_WOBBLE * table.cardWidth) tap(spot, event);
    else if (pile) controls.drop(spot, pile);
    else controls.hold(null);
    if (app.position === before) controls.redraw("move");
  });

  for (const event of ["pointercancel", "resize", "orientationchange", "blur", "keydown"]) {
    addEventListener(event, cancelDrag);
  }
  app.subscribe(({ hasMoved }) => {
    if (!hasMoved) return;
    cancelDrag();
    lastTap.moved = false;
  });
}
