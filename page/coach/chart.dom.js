// The chance across a game, under a slider that steps through it.

import { el, iconButton, setAttributes } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";

/** Small chances fill the height too, down to this one. */
const LEAST_TOP = 0.1;

/** @param {import("../table/table.dom.js").Table} table @param {number} last the number of moves */
export function makeChart(table, last) {
  const slider = el("input", {
    type: "range",
    min: "0",
    max: `${last}`,
    "aria-label": t("review.slider"),
  });
  slider.addEventListener("input", () => table.act({ type: "seek", cursor: slider.valueAsNumber }));
  const picture = el("div", { class: "chart", "aria-hidden": "true" });
  const previous = iconButton("previous", t("review.previous"), () => table.act({ type: "undo" }));
  const next = iconButton("next", t("review.next"), () => table.act({ type: "redo" }));

  /** @param {number[]} chances before each move @param {number[]} marked the places of some moves
   * @param {number} losing the place of the one that lost the game @param {string} words for this position */
  function draw(chances, marked, losing, words) {
    const top = Math.max(LEAST_TOP, ...chances);
    const depths = chances.map((chance) => (100 * (1 - chance / top)).toFixed(1));
    const points = depths.map((depth, index) => `${index},${depth}`).join(" ");
    picture.innerHTML = `<svg viewBox="0 0 ${last || 1} 100" preserveAspectRatio="none"><polygon points="0,100 ${points} ${Math.max(chances.length - 1, 0)},100"/><polyline points="${points}"/></svg>`;
    for (const index of marked) {
      const mark = el("i", { class: index === losing ? "mark losing" : "mark" });
      Object.assign(mark.style, {
        left: `${(100 * index) / last}%`,
        top: `${depths[index] ?? 0}%`,
      });
      picture.append(mark);
    }
    const { cursor } = table.timeline;
    slider.value = `${cursor}`;
    setAttributes(slider, { "aria-valuetext": words });
    setAttributes(previous, { "aria-disabled": `${cursor === 0}` });
    setAttributes(next, { "aria-disabled": `${cursor === last}` });
  }

  const track = el("div", { class: "track" }, picture, slider);
  return { element: el("div", { class: "steps" }, previous, track, next), slider, draw };
}
