// Plays a winning line for the player to watch. Their own game is not touched.

import { timelineOf, upToCursor } from "../table/timeline.js";
import { clearNotice, say, showNotice } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

const STEP_MILLISECONDS = 900;
/** For a move that only pages through cards, of which a line has many in a row. */
const IDLE_MILLISECONDS = 350;

/** Gives the function that starts it. @param {import("./coach.dom.js").CoachHost} host */
export function showPlayback({ table, game, playFrom }) {
  /** The moves that are being played back. @type {string[] | null} */
  let watched = null;
  let isPlaying = false;
  let timer = 0;
  const stop = () => table.look(null);

  /** @param {boolean} goesOn */
  function step(goesOn) {
    isPlaying = goesOn;
    table.act({ type: "redo" });
  }

  /** @param {boolean} playing */
  function draw(playing = isPlaying) {
    clearTimeout(timer);
    isPlaying = playing;
    const viewing = table.timeline;
    if (viewing.moves !== watched) return clearNotice("coach/playback");
    const move = viewing.moves[viewing.cursor];
    const notice = { closable: true, onClose: stop };
    if (!move) {
      const actions = [{ label: t("link.backToMine"), primary: true, run: stop }];
      return showNotice("coach/playback", {
        ...notice,
        text: t("playback.done"),
        tone: "good",
        actions,
      });
    }
    table.markMove(move);
    say(t("playback.move", { move: game.describe(table.position, move) }), { silent: playing });
    showNotice("coach/playback", {
      ...notice,
      text: t("playback.left", { count: viewing.moves.length - viewing.cursor }),
      silent: true,
      actions: [
        {
          label: t(playing ? "playback.pause" : "playback.play"),
          primary: true,
          run: () => draw(!playing),
        },
        { label: t("review.next"), run: () => step(false) },
        { label: t("playback.takeOver"), run: () => playFrom(table.timeline) },
      ],
    });
    if (!playing) return;
    // A player who takes hold of a card or opens a dialog would not want the table to move on.
    const isInterrupted = () => table.held || document.querySelector("dialog[open], .dragged");
    const pause = game.isIdle(move) ? IDLE_MILLISECONDS : STEP_MILLISECONDS;
    timer = setTimeout(() => (isInterrupted() ? draw(false) : step(true)), pause);
  }

  table.subscribe(({ hasMoved, hasNewMode, steps }) => {
    if (hasMoved || hasNewMode || table.timeline.moves !== watched) draw(isPlaying && steps > 0);
  });
  /** @param {string[]} moves that win @param {number} cursor where they begin */
  return (moves, cursor) => {
    const past = upToCursor({ ...table.timeline, cursor });
    watched = [...past.moves, ...moves];
    table.look({
      ...timelineOf(past.positions[0], watched, Math.min(past.ownMoves, cursor)),
      cursor,
    });
    draw(true);
  };
}
