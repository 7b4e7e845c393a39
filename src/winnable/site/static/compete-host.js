// What the Klondike page offers to Compete (compete/index.js), which it loads after first paint.

import { site } from "./site.js";
import { confirmAction, openDialog } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { say, speak } from "./ui/messages.js";

/**
 * @typedef {object} CompeteGame
 * @property {string | null} date The daily's date as YYYY-MM-DD; null for any other deal.
 * @property {string[]} moves The line on the table, without undone moves.
 * @property {boolean} won
 * @property {boolean} run Whether this game is a Compete run.
 * @property {boolean} shared Whether it came from a share link, and so is not a run.
 * @property {boolean} fresh Whether it has no moves at all, not even undone ones.
 */

/**
 * @typedef {object} CompeteHost
 * @property {HTMLElement} slot Under the board, for the toggle and the panel.
 * @property {HTMLElement} counter Above the board, for the action count. Hidden while empty.
 * @property {URL} apiBase The URL, ending in a slash, under which `api/...` lives.
 * @property {() => CompeteGame} game
 * @property {(listener: () => void) => void} subscribe Calls back after each change of `game()`.
 * @property {() => void} restartAsRun Returns a daily to its opening, as a Compete run.
 * @property {() => void} endRun Keeps the game, as a regular one.
 * @property {typeof openDialog} openDialog
 * @property {typeof confirmAction} confirm
 * @property {(text: string) => void} announce Tells screen readers only.
 * @property {(text: string) => void} say Shows a line under the cards, and announces it.
 */

/** The panel lies below the first screen, where a player may never think to look. */
export function goToCompete() {
  const slot = byId("compete");
  slot.querySelector("input")?.focus({ preventScroll: true });
  slot.scrollIntoView({ block: "nearest" });
}

/** @param {import("./session/session.js").Session} session */
export async function loadCompete(session) {
  /** @type {CompeteHost} */
  const host = {
    slot: byId("compete"),
    counter: byId("action-count"),
    apiBase: site.apiBase,
    game: () => ({
      date: session.deal.date,
      moves: session.played,
      won: session.position.isWon,
      run: session.run,
      shared: session.shared,
      fresh: session.moves.length === 0,
    }),
    subscribe: (listener) => void session.subscribe(() => listener()),
    restartAsRun: () => session.restartAsRun(),
    endRun: () => session.endRun(),
    openDialog,
    confirm: confirmAction,
    announce: speak,
    say,
  };
  const { attachCompete } = await import("./compete/index.js");
  await attachCompete(host);
}
