// The review: the whole game as a strip coloured by verdict, with a slider to step through it.

import { el, iconButton } from "../ui/dom.js";
import { verdictAt } from "./turning-point.js";
import { VERDICT_WORDS } from "./wording.js";

/** @import {Page} from "../types.js" */
/** @import {Bounds} from "./turning-point.js" */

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

/** Gives the review's controls, and the function that makes them follow the session.
 * @param {Page} page @param {Bounds} bounds */
export function createReview({ session, controls }, bounds) {
  const last = session.moves.length;
  const slider = el("input", { type: "range", min: "0", max: `${last}`, "aria-label": "Move" });
  const caption = el("p", { class: "muted" });
  slider.addEventListener("input", () => session.seek(slider.valueAsNumber));

  function follow() {
    const { cursor, moves, position } = session;
    const isBeforeLoss = cursor < last && cursor + 1 === bounds.firstLost;
    const where = cursor ? `After move ${cursor} of ${last}` : "The opening";
    const verdict = position.isWon
      ? "won"
      : VERDICT_WORDS[verdictAt(bounds, cursor)].short.toLowerCase();
    const next = isBeforeLoss ? " The marked move comes next." : "";
    slider.value = `${cursor}`;
    caption.textContent = `${where}: ${verdict}.${next}`;
    slider.setAttribute("aria-valuetext", caption.textContent);
    if (isBeforeLoss) controls.markMove(moves[cursor], "mistake");
  }

  follow();
  const steps = el(
    "div",
    { class: "steps" },
    iconButton("previous", "Previous move", () => session.seek(session.cursor - 1)),
    el("div", { class: "track" }, strip(bounds, last), slider),
    iconButton("next", "Next move", () => session.seek(session.cursor + 1)),
  );
  return { element: el("div", { class: "review" }, steps, caption), follow };
}
