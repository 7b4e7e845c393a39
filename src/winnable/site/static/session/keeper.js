// Keeps the session and its save in step, also when another tab plays the same game.

import { canMove } from "../games/rules.js";
import { clearNotice, showNotice } from "../ui/messages.js";
import { today } from "./dates.js";
import { parseSave, saveKey, saveText } from "./saves.js";
import { readItem, removeItem, writeItem } from "./storage.js";

/** @import {Deal} from "../types.js" */
/** @import {Session} from "./session.js" */

export const SAVE_PROBLEMS = {
  damaged: "The saved game was damaged and has been discarded.",
  newer: "This deal was saved by a newer version of the site. Playing here replaces that game.",
};

/** @param {string} text */
export const tellOfSave = (text) => showNotice("save", { text, tone: "warning", closable: true });

export class Keeper {
  #session;
  #key = "";
  #link = "";
  #daily = false;
  #won = false;
  /** The save as this tab last read or wrote it. @type {string | null} */
  #seen = null;
  #failing = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.subscribe(({ kind }) => {
      if (kind === "load" || this.#catchUp()) return;
      this.#won ||= kind === "play" && session.position.isWon;
      this.#write();
    });
    for (const event of ["storage", "pageshow", "focus"]) {
      addEventListener(event, () => this.#catchUp());
    }
  }

  get key() {
    return this.#key;
  }

  /** Puts a deal on the table, where its save left it.
   * @param {Deal} deal @param {{link?: string, moves?: string[]}} [start] if there is no save */
  open(deal, { link = "", moves = [] } = {}) {
    this.#key = saveKey(deal, link);
    this.#link = link;
    this.#daily = deal.date === today();
    this.#won = false;
    this.#seen = readItem(this.#key);
    clearNotice("save");
    if (this.#seen !== null && this.#restore(deal)) return;
    this.#session.load({ deal, moves, shared: moves.length > 0 });
    if (moves.length) this.#write();
  }

  /** Loads the save that was last read, or says why it cannot. @param {Deal} deal */
  #restore(deal) {
    const save = parseSave(this.#seen);
    if (typeof save !== "string" && save.deal === deal.id) {
      const moves = [...save.moves, ...save.undone];
      const run = save.run && !save.shared && deal.date !== null;
      const record = { deal, moves, cursor: save.moves.length, run, shared: save.shared };
      this.#won = save.won;
      if (this.#session.load(record)) return true;
      this.#won = false;
    }
    if (save !== "newer") {
      removeItem(this.#key);
      this.#seen = null;
    }
    tellOfSave(SAVE_PROBLEMS[save === "newer" ? save : "damaged"]);
    return false;
  }

  /** Takes over what another tab has saved since this one looked; says whether it did. */
  #catchUp() {
    const stored = readItem(this.#key);
    if (!this.#session.hasDeal || stored === null || stored === this.#seen) return false;
    this.#seen = stored;
    if (!this.#restore(this.#session.deal)) return false;
    tellOfSave("This game was played in another tab. The table now shows where it stands.");
    return true;
  }

  #write() {
    const { deal, position, positions, moves, cursor, played, run, shared } = this.#session;
    // Stepping back through a won game does not make it an unfinished one.
    const endsInWin = positions[moves.length].isWon;
    const text = saveText({
      deal: deal.id,
      moves: played,
      undone: moves.slice(cursor),
      run,
      shared,
      link: this.#link,
      daily: this.#daily,
      won: this.#won,
      state: endsInWin ? "won" : canMove(position) ? "playing" : "stuck",
      time: Date.now(),
    });
    const stored = writeItem(this.#key, text);
    if (stored) {
      this.#seen = text;
      if (this.#failing) clearNotice("save");
    } else if (!this.#failing) {
      tellOfSave("This game cannot be saved: the browser’s storage is full or blocked.");
    }
    this.#failing = !stored;
  }
}
