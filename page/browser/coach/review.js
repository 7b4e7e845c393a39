// The review: the whole game as a strip coloured by verdict, with a slider to step through it.

import { findTurningPoint, verdictAt } from "../../core/turning-point.js";
import { el, iconButton } from "../ui/dom.js";
import { clearNotice, showNotice } from "../ui/notices.js";
import { whileSolving } from "../ui/solving.js";
import { sentences, t } from "../words.js";
import { notePeek } from "./runs.js";
import { turningPointPhrases } from "./wording.js";

/** @import {Study} from "../../core/state.js" */
/** @import {Bounds} from "../../core/turning-point.js" */
/** @import {Page} from "../game-page.js" */

/** @param {Bounds} bounds @param {number} last */
function strip({ lastWinnable, firstLost }, last) {
  const lengths = {
    winnable: lastWinnable + 1,
    unknown: firstLost - lastWinnable - 1,
    unwinnable: last + 1 - firstLost,
  };
  const parts = Object.entries(lengths)
    .filter(([, length]) => length)
    .map(([verdict, length]) => {
      const part = el("span", { "data-verdict": verdict });
      part.style.flexGrow = `${length}`;
      return part;
    });
  return el("div", { class: "strip", "aria-hidden": "true" }, ...parts);
}

/** @param {Page} page */
export function showReviews({ app, game, solver, controls }) {
  let task = new AbortController();
  let follow = () => {};
  const frame = { closable: true, onClose: () => app.dispatch({ type: "stopLooking" }) };
  /** @param {number} cursor */
  const seek = (cursor) => app.dispatch({ type: "seek", cursor });

  /** @param {Study} study @param {AbortSignal} signal */
  async function begin(study, signal) {
    const last = study.moves.length;
    const isWon = study.positions[last].isWon;
    const bounds = await findTurningPoint(study.positions, solver, signal);
    if (!isWon) notePeek(app);
    const slider = el("input", {
      type: "range",
      min: "0",
      max: `${last}`,
      "aria-label": t("review.slider"),
    });
    const caption = el("p", { class: "muted" });
    slider.addEventListener("input", () => seek(slider.valueAsNumber));
    follow = () => {
      const cursor = app.line?.cursor ?? 0;
      const verdict = t(`verdict.${verdictAt(bounds, cursor)}`);
      slider.value = `${cursor}`;
      caption.textContent = t("review.where", { number: cursor, count: last, verdict });
      slider.setAttribute("aria-valuetext", caption.textContent);
      if (cursor < last && cursor + 1 === bounds.firstLost)
        controls.markMove(study.moves[cursor], "mistake");
    };
    follow();
    const steps = el(
      "div",
      { class: "steps" },
      iconButton("previous", t("review.previous"), () => app.dispatch({ type: "undo" })),
      el("div", { class: "track" }, strip(bounds, last), slider),
      iconButton("next", t("review.next"), () => app.dispatch({ type: "redo" })),
    );
    const isLostByMove = bounds.firstLost > 0 && bounds.firstLost <= last;
    showNotice("coach/review", {
      ...frame,
      text: sentences(turningPointPhrases(game, study, bounds, last)),
      extra: el("div", { class: "review" }, steps, caption),
      actions: [
        ...(isLostByMove
          ? [{ label: t("review.goToMove"), run: () => seek(bounds.firstLost - 1) }]
          : []),
        { label: t("review.tryFromHere"), run: () => app.dispatch({ type: "tryFromHere" }) },
      ],
    });
  }

  app.subscribe(({ action }) => {
    const study = app.state.study;
    if (study?.kind === "review" && action.type !== "review") return follow();
    task.abort();
    follow = () => {};
    if (study?.kind !== "review") return clearNotice("coach/review");
    task = new AbortController();
    whileSolving(begin(study, task.signal), {
      signal: task.signal,
      onSlow: () => showNotice("coach/review", { ...frame, text: t("coach.searching") }),
      onFail: (text) => showNotice("coach/review", { ...frame, text, tone: "warning" }),
    });
  });
}
