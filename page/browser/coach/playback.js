// Plays a winning line for the player to watch. Their own game is not touched.

import { clearNotice, say, showNotice } from "../ui/notices.js";
import { t } from "../words.js";

const STEP_MILLISECONDS = 900;
/** For a move that only pages through cards, of which a line has many in a row. */
const IDLE_MILLISECONDS = 350;

/** @param {import("../game-page.js").Page} page */
export function showPlayback({ app, game, controls }) {
  let isPlaying = false;
  let timer = 0;
  const stop = () => app.dispatch({ type: "stopLooking" });

  /** @param {boolean} goesOn */
  function step(goesOn) {
    isPlaying = goesOn;
    app.dispatch({ type: "redo" });
  }

  /** @param {boolean} playing */
  function draw(playing = isPlaying) {
    clearTimeout(timer);
    isPlaying = playing;
    const viewing = app.state.viewing;
    if (viewing?.kind !== "playback") return clearNotice("coach/playback");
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
    controls.markMove(move);
    say(t("playback.move", { move: game.describe(app.position, move) }), { silent: playing });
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
        { label: t("playback.takeOver"), run: () => app.dispatch({ type: "tryFromHere" }) },
      ],
    });
    if (!playing) return;
    // A player who takes hold of a card or opens a dialog would not want the table to move on.
    const isInterrupted = () => controls.held || document.querySelector("dialog[open], .dragged");
    const pause = game.isIdle(move) ? IDLE_MILLISECONDS : STEP_MILLISECONDS;
    timer = setTimeout(() => (isInterrupted() ? draw(false) : step(true)), pause);
  }

  app.subscribe(({ action, hasMoved }) => {
    if (action.type === "watch") draw(true);
    else if (hasMoved || !(app.state.viewing?.kind === "playback"))
      draw(isPlaying && action.type === "redo");
  });
}
