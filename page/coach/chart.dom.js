// The chance across a game, drawn under the review's slider. Its marks differ in shape as well as
// colour.

import { el } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";

/** @import {Review} from "./review.js" */

/** Small chances fill the height too, down to this one. */
const LEAST_TOP = 0.1;
const MARKS = /** @type {const} */ (["mistake", "lucky", "unlucky", "lost"]);

/** @param {Review} review @param {number} index of a move */
function marksOf(review, index) {
  const { label, lostGame, isLucky } = review.moves[index];
  const kind = isLucky ? "lucky" : label;
  return MARKS.filter((mark) => mark === kind || (mark === "lost" && lostGame));
}

/** @param {string} label */
const drawMark = (label) => el("i", { class: "mark", "data-label": label, "aria-hidden": "true" });

/** @param {HTMLElement} chart @param {Review} review @param {number} last the number of moves */
export function drawChart(chart, review, last) {
  const { moves, chances } = review;
  const top = Math.max(LEAST_TOP, ...chances);
  const depths = chances.map((chance) => (100 * (1 - chance / top)).toFixed(1));
  const points = depths.map((depth, index) => `${index},${depth}`).join(" ");
  chart.innerHTML = `<svg viewBox="0 0 ${last || 1} 100" preserveAspectRatio="none"><polygon points="0,100 ${points} ${chances.length - 1},100"/><polyline points="${points}"/></svg>`;
  for (const index of moves.keys()) {
    for (const label of marksOf(review, index)) {
      const mark = drawMark(label);
      mark.style.left = `${(100 * index) / last}%`;
      if (label !== "lost") mark.style.top = `${depths[index]}%`;
      chart.append(mark);
    }
  }
}

/** Names the marks that the chart has. @param {HTMLElement} legend @param {Review} review */
export function drawLegend(legend, review) {
  const used = new Set(review.moves.flatMap((_, index) => marksOf(review, index)));
  const entries = MARKS.filter((label) => used.has(label));
  legend.replaceChildren(
    ...entries.map((label) => el("span", {}, drawMark(label), t(`review.${label}`))),
  );
}
