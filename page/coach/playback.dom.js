// Plays a line for the player to watch. Their own game is not touched.

import { orRefusal, Refusal } from "../deals/deals.js";
import { readWinningLine } from "../deals/winning-link.js";
import { positionOf, timelineOf, upToCursor } from "../table/timeline.js";
import { showNotice } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";
import { IDLE_MILLISECONDS, STEP_MILLISECONDS } from "./panel.dom.js";

/** @import {Coach} from "./coach.dom.js" */

/** @param {Pick<Coach, "panel"> & {host: Pick<Coach["host"], "table" | "playFrom">}} coach
 * @param {string[]} line @param {number} cursor where it begins */
export function playBack({ panel, host: { table, playFrom } }, line, cursor, isPlaying = true) {
  const past = upToCursor({ ...table.timeline, cursor });
  const moves = [...past.moves, ...line];
  const watched = timelineOf(past.positions[0], moves, Math.min(past.ownMoves, cursor));
  const wins = positionOf(watched).isWon;
  let timer = 0;

  function onClose() {
    clearTimeout(timer);
    if (table.timeline.moves === moves) table.look(null);
  }

  /** @param {boolean} goesOn */
  function step(goesOn) {
    isPlaying = goesOn;
    table.act({ type: "redo" });
  }

  /** @param {{steps: number}} change */
  function follow({ steps }) {
    if (!table.isLooking || table.timeline.moves !== moves) return false;
    draw(isPlaying && steps > 0);
    return true;
  }

  /** @param {boolean} playing */
  function draw(playing) {
    clearTimeout(timer);
    isPlaying = playing;
    const at = table.timeline.cursor;
    const move = moves[at];
    const back = { label: t("link.backToMine"), primary: true, run: () => panel.close() };
    if (!move)
      return panel.show({
        says: [[wins ? "playback.done" : "playback.ended"]],
        tone: wins ? "good" : undefined,
        actions: [back],
        follow,
        onClose,
      });
    panel.show({
      says: [[wins ? "playback.left" : "playback.toGo", { count: moves.length - at }]],
      move,
      silent: playing,
      actions: [
        {
          label: t(playing ? "playback.pause" : "playback.play"),
          primary: true,
          run: () => draw(!playing),
        },
        { label: t("review.next"), run: () => step(false) },
        { label: t("playback.takeOver"), run: () => playFrom(table.timeline) },
      ],
      follow,
      onClose,
    });
    // A player who takes hold of a card or opens a dialog would not want the table to move on.
    const isInterrupted = () => table.held || document.querySelector("dialog[open], .dragged");
    const pause = panel.game.isIdle(move) ? IDLE_MILLISECONDS : STEP_MILLISECONDS;
    if (playing) timer = setTimeout(() => (isInterrupted() ? draw(false) : step(true)), pause);
  }

  panel.look({ ...watched, cursor });
  draw(isPlaying);
}

/** Stands ready to play the winning line that an address ends with, if it has one.
 * @param {Coach} coach @param {string} address @param {number} cursor where the link has the game */
export function offerLinkedLine(coach, address, cursor) {
  const start = coach.host.table.timeline.positions[cursor];
  const line = orRefusal(() => readWinningLine(start, address));
  if (line instanceof Refusal)
    showNotice("news", { text: t(...line.phrase), tone: "warning", closable: true });
  else if (line.length) coach.peek(async () => playBack(coach, line, cursor, false));
}
