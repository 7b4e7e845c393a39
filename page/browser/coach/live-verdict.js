// The standing answer to "Can I still win?", for players who turn it on.

import { byId } from "../ui/dom.js";
import { speak } from "../ui/notices.js";
import { whileSolving } from "../ui/solving.js";
import { t } from "../words.js";
import { isRunAtStake, notePeek } from "./runs.js";
import { VERDICT_TONES } from "./wording.js";

/** @param {import("../game-page.js").Page} page */
export function showLiveVerdict({ app, solver }) {
  const chip = byId("verdict");
  let asking = new AbortController();
  let announced = "";

  /** @param {string} text @param {string} [tone] */
  function show(text, tone = "") {
    if (chip.textContent === text) return;
    chip.textContent = text;
    chip.dataset.tone = tone;
  }

  app.subscribe(() => {
    asking.abort();
    if (!app.settings.liveVerdict || !app.line || app.position.isWon) return show("");
    if (isRunAtStake(app)) return show(t("verdict.paused"));
    asking = new AbortController();
    const { signal } = asking;
    const answering = solver.solve(app.position, signal).then(({ verdict }) => {
      const text = t(`verdict.${verdict}`);
      show(text, VERDICT_TONES[verdict]);
      if (text !== announced) speak(t("verdict.spoken", { verdict: text }));
      announced = text;
      // That a daily can be won from its opening is no secret.
      if (app.line?.cursor) notePeek(app);
    });
    whileSolving(answering, {
      signal,
      onSlow: () => show(t("verdict.checking")),
      onFail: () => show(t("verdict.noSolver")),
    });
  });
}
