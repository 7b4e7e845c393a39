// The standing answer to "Can I still win?", for players who turn it on.

import { whileSolving } from "../engine/waiting.dom.js";
import { byId } from "../ui/elements.dom.js";
import { speak } from "../ui/notices.dom.js";
import { Task } from "../ui/task.js";
import { t } from "../ui/words.js";
import { VERDICT_TONES } from "./wording.js";

/** @param {Pick<import("../play/page.dom.js").Page, "table" | "solver" | "preferences">} page
 * @param {() => boolean} isRunAtStake @param {() => void} notePeek */
export function showLiveVerdict({ table, solver, preferences }, isRunAtStake, notePeek) {
  const chip = byId("verdict");
  const asking = new Task();
  let announced = "";

  /** @param {string} text @param {string} [tone] */
  function show(text, tone = "") {
    if (chip.textContent === text) return;
    chip.textContent = text;
    chip.dataset.tone = tone;
  }

  function follow() {
    const signal = asking.restart();
    if (!preferences.current.liveVerdict || table.timeline === table.empty || table.position.isWon)
      return show("");
    if (isRunAtStake()) return show(t("verdict.paused"));
    const answering = solver.solve(table.position, signal).then(({ verdict }) => {
      const text = t(`verdict.${verdict}`);
      show(text, VERDICT_TONES[verdict]);
      if (text !== announced) speak(t("verdict.spoken", { verdict: text }));
      announced = text;
      // That a daily can be won from its opening is no secret.
      if (table.timeline.cursor) notePeek();
    });
    whileSolving(answering, {
      signal,
      onSlow: () => show(t("verdict.checking")),
      onFail: () => show(t("verdict.noSolver")),
    });
  }
  table.subscribe(follow);
  preferences.subscribe(follow);
  follow();
}
