// Playing by keyboard.

import { byId } from "../ui/dom.js";
import { say, speak } from "../ui/notices.js";
import { sentences, t } from "../words.js";
import { wholePile } from "./controls.js";
import { shortcutOf } from "./keys.js";
import { isColumn } from "./layout.js";
import { readPile } from "./speech.js";

/** @import {Spot} from "../../types.js" */
/** @import {Page} from "../game-page.js" */
/** @import {Table} from "./table.js" */

/** The next pile in reading order, going round at the ends.
 * @param {Table} table @param {Spot} from @param {number} way */
function pileBeside(table, from, way) {
  const order = [...table.boxes].sort(([, a], [, b]) => a.y - b.y || a.x - b.x).map(([id]) => id);
  return wholePile(order[(order.indexOf(from.pile) + way + order.length) % order.length]);
}

/** The next card of a run or, past its end, the nearest pile above or below.
 * @param {Table} table @param {Spot} from @param {number} way */
function spotBeyond(table, from, way) {
  const pile = table.pile(from.pile);
  const index = from.index + way;
  if (isColumn(pile) && from.index >= 0 && index >= pile.reach && index < pile.cards.length) {
    return { pile: pile.id, index };
  }
  const here = table.box(from.pile);
  /** @param {{x: number, y: number}} box */
  const distance = (box) => Math.hypot(box.x - here.x, box.y - here.y);
  const [nearest] = [...table.boxes]
    .filter(([, box]) => (box.y - here.y) * way > 0)
    .sort(([, a], [, b]) => distance(a) - distance(b));
  return nearest ? wholePile(nearest[0]) : from;
}

/** Whether a player could see what a key does, and is not reading the help below.
 * @param {Table} table @param {Spot | null} focused */
function isInSight(table, focused) {
  if (focused && table.stopAt(focused).getBoundingClientRect().bottom > 0) return true;
  return byId("stage").getBoundingClientRect().bottom > innerHeight / 2;
}

/** @param {Pick<Page, "app" | "controls">} page @param {Record<string, () => void>} shortcuts by lower-case key */
export function listenToKeyboard({ app, controls }, shortcuts) {
  const { table } = controls;

  /** What a key does, if anything. @param {KeyboardEvent} event */
  function commandFor(event) {
    const { key, target, repeat } = event;
    const spot = table.spotOf(target);
    if (!isInSight(table, spot)) return null;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      const way = key === "ArrowLeft" ? -1 : 1;
      return () => controls.focus(spot ? pileBeside(table, spot, way) : controls.cursor);
    }
    if (spot && (key === "ArrowUp" || key === "ArrowDown")) {
      return () => controls.focus(spotBeyond(table, spot, key === "ArrowUp" ? -1 : 1));
    }
    if (spot && (key === "Enter" || key === " ")) return () => repeat || controls.tap(spot);
    if (key === "Escape" && controls.held) {
      return () => {
        controls.hold(null);
        say("");
        speak(t("held.down"));
      };
    }
    if (!app.settings.shortcuts) return null;
    const shortcut = shortcutOf(event);
    const column = `column-${shortcut}`;
    if (table.boxes.has(column)) return () => controls.focus(wholePile(column));
    // Holding a key down repeats only undo and redo.
    if (repeat && shortcut !== "u" && shortcut !== "r") return null;
    if (shortcut === "b") return () => speak(sentences(table.piles.map(readPile)));
    return shortcuts[shortcut];
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const fields = "input:not([type=checkbox]), textarea, select, [contenteditable]";
    if (event.target instanceof Element && event.target.closest(fields)) return;
    const command = !document.querySelector("dialog[open]") && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
