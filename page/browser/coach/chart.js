// The chance across a game, drawn under the review's slider. Mistakes and the unlucky move differ
// in shape as well as colour.

import { labelOf } from "../../core/review.js";
import { el } from "../ui/dom.js";

/** @import {Review} from "../../core/review.js" */

/** Small chances fill the height too, down to this one. */
const LEAST_TOP = 0.1;

/** @param {"mistake" | "unlucky"} label */
export const markOf = (label) =>
  el("i", { class: "mark", "data-label": label, "aria-hidden": "true" });

/** @param {HTMLElement} chart @param {Review} review @param {number} last the number of moves */
export function drawChart(chart, review, last) {
  const { chances } = review;
  const top = Math.max(LEAST_TOP, ...chances);
  const depths = chances.map((chance) => (100 * (1 - chance / top)).toFixed(1));
  const points = depths.map((depth, index) => `${index},${depth}`).join(" ");
  chart.innerHTML = `<svg viewBox="0 0 ${last || 1} 100" preserveAspectRatio="none"><polygon points="0,100 ${points} ${chances.length - 1},100"/><polyline points="${points}"/></svg>`;
  for (const index of review.judgements.keys()) {
    const label = labelOf(review, index);
    if (label === "good") continue;
    const mark = markOf(label);
    mark.style.left = `${(100 * index) / last}%`;
    mark.style.top = `${depths[index]}%`;
    chart.append(mark);
  }
}
