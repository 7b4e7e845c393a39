// The table for puzzles. Its games go to a storage of its own, so it cannot change the player's.

import { App } from "../../core/app.js";
import { SETTINGS } from "../../core/settings.js";
import { parseFields, Store } from "../../core/store.js";
import { Controls } from "../table/controls.js";
import { Table } from "../table/table.js";
import { byId } from "../ui/dom.js";
import { followSettings } from "../ui/switches.js";

/** @import {World} from "../../core/state.js" */
/** @import {Game} from "../../types.js" */

/** The player's settings, but no card moves by itself, and the dock's room goes to the words.
 * @param {Store} store */
function scratchStore(store) {
  const settings = { ...parseFields(store.read(SETTINGS)), collect: false, lowStock: false };
  const items = new Map([[SETTINGS, JSON.stringify(settings)]]);
  return new Store({
    get: (key) => items.get(key) ?? null,
    set: (key, text) => Boolean(items.set(key, text)),
    remove: (key) => void items.delete(key),
    keys: () => [...items.keys()],
  });
}

/** @param {Game} game @param {World} world
 * @param {(move: string) => void} offer is given each legal move, in place of its being played */
export function layTable(game, world, offer) {
  const app = new App({ ...world, store: scratchStore(world.store) });
  followSettings(app);
  class AnswerControls extends Controls {
    /** @param {string} move */
    play(move) {
      if (app.position.refusal(move)) return super.play(move);
      this.hold(null);
      offer(move);
    }
  }
  const controls = new AnswerControls(new Table(byId("board"), game, app), app, game);
  return { app, game, controls };
}

/** Rings the face-up cards that an explanation names, and crosses the one that did harm.
 * @param {Table} table @param {string[]} named @param {string} [harmful] */
export function ringCards(table, named, harmful) {
  for (const element of table.board.querySelectorAll(".card")) {
    const card = element.getAttribute("data-card") ?? "";
    element.classList.toggle("named", named.includes(card) && card !== harmful);
    if (card === harmful) element.classList.add("played-from");
  }
}
