// Playing by keyboard.

import { byId } from "../ui/elements.dom.js";
import { say, speak } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";
import { isColumn, wholePile } from "./geometry.js";
import { shortcutOf } from "./shortcuts.js";
import { readPile } from "./speech.js";

/** @import {Spot} from "../types.js" */
/** @import {Board} from "./board.dom.js" */
/** @import {Table} from "./table.dom.js" */

/** The next pile in reading order, going round at the ends.
 * @param {Board} board @param {Spot} from @param {number} way */
function pileBeside(board, from, way) {
  const order = [...board.boxes].sort(([, a], [, b]) => a.y - b.y || a.x - b.x).map(([id]) => id);
  return wholePile(order[(order.indexOf(from.pile) + way + order.length) % order.length]);
}

/** The next card of a run or, past its end, the nearest pile above or below.
 * @param {Board} board @param {Spot} from @param {number} way */
function spotBeyond(board, from, way) {
  const pile = board.pile(from.pile);
  const index = from.index + way;
  if (isColumn(pile) && from.index >= 0 && index >= pile.reach && index < pile.cards.length) {
    return { pile: pile.id, index };
  }
  const here = board.box(from.pile);
  /** @param {{x: number, y: number}} box */
  const distance = (box) => Math.hypot(box.x - here.x, box.y - here.y);
  const [nearest] = [...board.boxes]
    .filter(([, box]) => (box.y - here.y) * way > 0)
    .sort(([, a], [, b]) => distance(a) - distance(b));
  return nearest ? wholePile(nearest[0]) : from;
}

/** Whether a player could see what a key does, and is not reading the help below.
 * @param {Board} board @param {Spot | null} focused */
function isInSight(board, focused) {
  if (focused && board.stopAt(focused).getBoundingClientRect().bottom > 0) return true;
  return byId("stage").getBoundingClientRect().bottom > innerHeight / 2;
}

/** @param {Table} table */
function sendUp(table) {
  const spot = table.held ?? table.board.spotOf(table.board.stopAt(table.cursor));
  if (spot && spot.index >= 0) table.drop(spot, "foundation");
  else say(t("refusal.nothingUp"));
}

/** @param {Table} table */
export function listenToKeyboard(table) {
  const { board } = table;
  /** @param {Spot} spot */
  const focus = (spot) => board.stopAt(spot).focus();

  /** What a key does, if anything. @param {KeyboardEvent} event */
  function commandFor(event) {
    const { key, target, repeat } = event;
    const spot = board.spotOf(target);
    if (!isInSight(board, spot)) return null;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      const way = key === "ArrowLeft" ? -1 : 1;
      return () => focus(spot ? pileBeside(board, spot, way) : table.cursor);
    }
    if (spot && (key === "ArrowUp" || key === "ArrowDown"))
      return () => focus(spotBeyond(board, spot, key === "ArrowUp" ? -1 : 1));
    if (spot && (key === "Enter" || key === " ")) return () => repeat || table.tap(spot);
    if (key === "Escape" && table.held) {
      return () => {
        table.hold(null);
        say("");
        speak(t("held.down"));
      };
    }
    if (!table.settings.shortcuts) return null;
    const shortcut = shortcutOf(event);
    const pile = shortcut === "w" ? "waste" : `column-${shortcut}`;
    if (board.boxes.has(pile)) return () => focus(wholePile(pile));
    // Holding a key down repeats only undo and redo.
    if (repeat && shortcut !== "u" && shortcut !== "r") return null;
    if (shortcut === "d") return () => table.play("d");
    if (shortcut === "f" && board.boxes.has("foundation-C")) return () => sendUp(table);
    if (shortcut === "b") return () => speak(table.inWords(board.piles.map(readPile)));
    return Object.values(table.tools).find(({ key }) => key === shortcut)?.run;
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
