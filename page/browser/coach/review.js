// The review: the chance across the whole game, with a slider to step through it.

import { chancePhrase, instruction, labelOf, reviewOf } from "../../core/review.js";
import { el, iconButton, setAttributes, setText } from "../ui/dom.js";
import { clearNotice, showNotice, speak } from "../ui/notices.js";
import { whileSolving } from "../ui/solving.js";
import { sentences, t } from "../words.js";
import { drawChart, markOf } from "./chart.js";
import { notePeek } from "./runs.js";
import { summaryPhrases } from "./wording.js";
import "../../styles/review.css";

/** @import {Review} from "../../core/review.js" */
/** @import {Study} from "../../core/state.js" */
/** @import {Game, Phrase} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

const TOPIC = "coach/review";
const REDRAW_MILLISECONDS = 200;

/** What to say of the position after `cursor` moves, and of the move that comes next.
 * @param {Game} game @param {Study} study @param {Review} review @param {number} cursor
 * @returns {Phrase[]} */
function captionOf(game, { moves, positions }, review, cursor) {
  const [number, count, chance] = [cursor, moves.length, review.chances[cursor]];
  const label = labelOf(review, cursor);
  if (label === "mistake") {
    const move = instruction(game, positions[cursor], review.judgements[cursor].better);
    return [["review.mistakeNext", { number: cursor + 1, move }]];
  }
  if (label === "unlucky") {
    return [
      [
        "review.unluckyNext",
        { number: cursor + 1, move: game.describe(positions[cursor], moves[cursor]) },
      ],
    ];
  }
  if (chance !== undefined && positions[cursor].isWon) return [["review.won", { number, count }]];
  // Until the review gets this far, the latest that it knows.
  const known = Math.min(cursor, review.chances.length - 1);
  if (known < 0) return [];
  const values = { number: known, count, chance: chancePhrase(review.chances[known]) };
  return [[known ? "review.where" : "review.opening", values]];
}

/** Shows a review as it grows. Gives the function that makes it follow the table.
 * @param {Page} page @param {Study} study @param {AbortSignal} signal */
function beginReview({ app, game, solver, controls }, study, signal) {
  const last = study.moves.length;
  /** @type {Review} */
  let review = { chances: [], judgements: [], bounds: null };
  const marked = () =>
    [...review.judgements.keys()].filter((index) => labelOf(review, index) !== "good");
  /** @param {number} cursor */
  const seek = (cursor) => app.dispatch({ type: "seek", cursor });

  const slider = el("input", {
    type: "range",
    min: "0",
    max: `${last}`,
    "aria-label": t("review.slider"),
  });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const chart = el("div", { class: "chart", "aria-hidden": "true" });
  const caption = el("p", { class: "muted" });
  const legend = el(
    "p",
    { class: "legend" },
    markOf("mistake"),
    t("review.mistake"),
    markOf("unlucky"),
    t("review.unlucky"),
  );
  const previous = iconButton("previous", t("review.previous"), () =>
    app.dispatch({ type: "undo" }),
  );
  const next = iconButton("next", t("review.next"), () => app.dispatch({ type: "redo" }));
  const steps = el(
    "div",
    { class: "steps" },
    previous,
    el("div", { class: "track" }, chart, slider),
    next,
  );
  // A notice grows upwards, so the slider stays under the finger when the caption changes.
  const extra = el("div", { class: "review" }, caption, steps, legend);

  function follow() {
    const cursor = app.line?.cursor ?? 0;
    const label = labelOf(review, cursor);
    slider.value = `${cursor}`;
    setAttributes(previous, { "aria-disabled": `${cursor === 0}` });
    setAttributes(next, { "aria-disabled": `${cursor === last}` });
    setText(caption, sentences(captionOf(game, study, review, cursor)));
    slider.setAttribute("aria-valuetext", caption.textContent ?? "");
    if (label === "mistake") controls.markMove(review.judgements[cursor].better[0]);
  }

  function goToMark() {
    const cursor = marked().find((index) => index > (app.line?.cursor ?? 0)) ?? marked()[0];
    if (cursor === undefined) setText(caption, t("review.noMarks"));
    else seek(cursor);
    speak(caption.textContent ?? "");
  }

  function tryFromHere() {
    if (app.position.isWon) setText(caption, t("review.stepBackFirst"));
    else app.dispatch({ type: "tryFromHere" });
  }

  /** @param {string} text */
  function show(text) {
    drawChart(chart, review, last);
    follow();
    showNotice(TOPIC, {
      text,
      extra,
      // The same throughout, since other buttons would rebuild the notice under the finger.
      actions: [
        { label: t("review.nextMark"), run: goToMark },
        { label: t("review.tryFromHere"), run: tryFromHere },
      ],
      closable: true,
      onClose: () => app.dispatch({ type: "stopLooking" }),
    });
  }

  async function grow() {
    let drawnAt = 0;
    for await (review of reviewOf(study, solver, signal)) {
      if (performance.now() - drawnAt < REDRAW_MILLISECONDS) continue;
      show(t("review.working"));
      drawnAt = performance.now();
    }
    // Where a win was lost is known only to someone who sees the hidden cards.
    if (!study.positions[last].isWon) notePeek(app);
    show(sentences(summaryPhrases(game, study, review)));
  }

  extra.addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && app.dispatch({ type: "stopLooking" }),
  );
  show(t("review.working"));
  slider.focus({ preventScroll: true });
  whileSolving(grow(), { signal, onFail: show });
  return follow;
}

/** @param {Page} page */
export function showReviews(page) {
  let task = new AbortController();
  let follow = () => {};
  page.app.subscribe(({ action }) => {
    const { study } = page.app.state;
    if (study?.kind === "review" && action.type !== "review") return follow();
    task.abort();
    if (study?.kind !== "review") return clearNotice(TOPIC);
    task = new AbortController();
    follow = beginReview(page, study, task.signal);
  });
}
