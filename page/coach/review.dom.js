// The review: the chance across the whole game, with a slider to step through it.

import { whileSolving } from "../engine/waiting.dom.js";
import { el, iconButton, setAttributes, setText } from "../ui/elements.dom.js";
import { clearNotice, showNotice, speak } from "../ui/notices.dom.js";
import { Task } from "../ui/task.js";
import { joined, paragraphs, sentences, t } from "../ui/words.js";
import { chanceNote } from "./chances.dom.js";
import { drawChart, drawLegend } from "./chart.dom.js";
import { practiceLink } from "./practice-link.dom.js";
import { reviewGame } from "./review.js";
import {
  betterPlan,
  chancePhrase,
  isFaulty,
  LEAST_CHANCE,
  markPhrases,
  summaryPhrases,
} from "./wording.js";
import "./review.css";

/** @import {Review} from "./review.js" */
/** @import {Timeline} from "../table/timeline.js" */
/** @import {Phrase, Plan, Position} from "../types.js" */
/** @import {CoachHost} from "./coach.dom.js" */

/** What a review hands on to the rest of the coach.
 * @typedef {{compare: () => void, follow: (start: Position, better: Plan) => void}} Helpers */

const TOPIC = "coach/review";
const REDRAW_MILLISECONDS = 200;

/** What to say of the position after `cursor` moves.
 * @param {Timeline} viewing @param {Review} review @param {number} cursor @returns {Phrase[]} */
function standingAt({ moves, positions }, { chances, account }, cursor) {
  const count = moves.length;
  if (positions[cursor].isWon) return [["review.won", { number: cursor, count }]];
  // Until the review gets this far, the latest that it knows.
  const number = Math.min(cursor, chances.length - 1);
  if (number < 0) return [];
  const values = { number, count, chance: chancePhrase(chances[number]) };
  const seemsOpen =
    account && number >= Math.max(account.firstLost, 1) && chances[number] >= LEAST_CHANCE;
  if (seemsOpen) return [["review.whereLost", values]];
  return [[number ? "review.where" : "review.opening", values]];
}

/** Shows a review as it grows. Gives the functions that make it follow the table, and that leave
 * its advice behind for a player who plays on.
 * @param {CoachHost} host @param {Timeline} viewing @param {Helpers} helpers @param {AbortSignal} signal */
function beginReview(host, viewing, helpers, signal) {
  const { table, game, solver, facts } = host;
  const last = viewing.moves.length;
  /** @type {Review} */
  let review = { moves: [], chances: [], account: null, isPraised: false };
  /** The account of the game, and then the rest that there is to say of the whole. */
  let [heading, summary] = [t("review.working"), ""];
  let { cursor } = viewing;
  /** The move that the table marks, by its index. */
  let markedOnTable = -1;
  const marked = () => review.moves.flatMap(({ label }, index) => (label === "good" ? [] : index));
  /** @param {number} to */
  const seek = (to) => table.act({ type: "seek", cursor: to });

  const slider = el("input", {
    type: "range",
    min: "0",
    max: `${last}`,
    "aria-label": t("review.slider"),
  });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const chart = el("div", { class: "chart", "aria-hidden": "true" });
  const caption = el("p");
  const practice = practiceLink(game.id);
  const legend = el("p", { class: "legend" });
  const note = el("p", { class: "muted note" });
  const detail = el("div", { class: "detail", tabindex: "0" }, caption, practice.link, note);
  const previous = iconButton("previous", t("review.previous"), () => table.act({ type: "undo" }));
  const next = iconButton("next", t("review.next"), () => table.act({ type: "redo" }));
  const steps = el(
    "div",
    { class: "steps" },
    previous,
    el("div", { class: "track" }, chart, slider),
    next,
  );
  // A notice grows upwards, so the slider stays under the finger when the caption changes.
  const extra = el("div", { class: "review" }, detail, steps, legend);

  /** At a marked move, its lesson takes the place of the summary. */
  function follow() {
    if (cursor !== table.timeline.cursor) detail.scrollTop = 0;
    cursor = table.timeline.cursor;
    const move = review.moves[cursor];
    const mark = move && move.label !== "good" && markPhrases(game, viewing, review, cursor);
    const verdict = mark ? sentences(mark.verdict) : "";
    const groups = mark ? mark.lesson : [standingAt(viewing, review, cursor)];
    const words = paragraphs(groups);
    slider.value = `${cursor}`;
    setAttributes(slider, {
      "aria-valuetext": joined("format.sentences", [verdict, sentences(groups.flat())]),
    });
    setAttributes(previous, { "aria-disabled": `${cursor === 0}` });
    setAttributes(next, { "aria-disabled": `${cursor === last}` });
    setText(caption, joined("format.sentences", [mark ? "" : summary, words]));
    practice.pointAt(move);
    setText(note, chanceNote(host));
    // Marking again would drop a card that the player holds.
    if (mark && markedOnTable !== cursor)
      table.markMove(isFaulty(move) ? move.advice.moves[0] : null, viewing.moves[cursor]);
    markedOnTable = mark ? cursor : -1;
    return showNotice(TOPIC, {
      text: verdict || heading,
      extra,
      silent: true,
      // The same throughout, since other buttons would rebuild the notice under the finger.
      actions: [
        { label: t("review.nextMark"), run: goToMark },
        { label: t("review.compare"), run: unlessWon(helpers.compare) },
        {
          label: t("review.tryFromHere"),
          run: unlessWon(() => host.playFrom(table.timeline)),
        },
      ],
      closable: true,
      onClose: stop,
    });
  }

  function goToMark() {
    const index = marked().find((each) => each > cursor) ?? marked()[0];
    if (index === undefined) return tell(t("review.noMarks"));
    seek(index);
    speak(slider.getAttribute("aria-valuetext") ?? "");
  }

  /** @param {string} text */
  function tell(text) {
    setText(caption, text);
    speak(text);
  }

  /** @param {() => void} run */
  function unlessWon(run) {
    return () => (table.position.isWon ? tell(t("review.stepBackFirst")) : run());
  }

  function stop() {
    table.look(null);
  }

  function draw() {
    drawChart(chart, review, last);
    drawLegend(legend, review);
    return follow();
  }

  /** @param {string} first @param {string} [rest] */
  function conclude(first, rest = "") {
    [heading, summary] = [first, rest];
    const toMark = draw().querySelector(".row button");
    speak(joined("format.sentences", [first, rest]));
    if (marked().length) return;
    if (toMark === document.activeElement) slider.focus({ preventScroll: true });
    toMark?.setAttribute("hidden", "");
  }

  async function grow() {
    let drawnAt = 0;
    const whole = await reviewGame(game, viewing, solver, signal, (soFar) => {
      review = soFar;
      if (review.moves.at(-1)?.label === "mistake") host.keepMistakes(viewing, review.moves);
      if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
      draw();
      drawnAt = performance.now();
    });
    review = whole;
    // Where a win was lost is known only to someone who sees the hidden cards.
    if (!viewing.positions[last].isWon) host.notePeek();
    const [first, ...rest] = summaryPhrases(game, viewing, whole);
    conclude(t(...first), sentences(rest));
  }

  function markAgain() {
    markedOnTable = -1;
    follow();
  }

  function handOver() {
    const move = review.moves[markedOnTable];
    const start = viewing.positions[markedOnTable];
    if (move && isFaulty(move)) helpers.follow(start, betterPlan(game, start, move));
  }

  const notice = draw();
  notice.classList.add("reviewing");
  notice.addEventListener("keydown", ({ key }) => key === "Escape" && stop());
  speak(heading);
  slider.focus({ preventScroll: true });
  signal.addEventListener("abort", facts.follow(follow));
  whileSolving(grow(), { signal, onFail: conclude });
  return { follow, markAgain, handOver };
}

/** @param {CoachHost} host @param {Helpers} helpers */
export function showReviews(host, helpers) {
  const { table } = host;
  const task = new Task();
  /** @type {(ReturnType<typeof beginReview> & {moves: string[]}) | null} */
  let open = null;
  table.subscribe(({ steps, hasMoved }) => {
    if (!open) return;
    if (table.isLooking && table.timeline.moves === open.moves) return open.follow();
    task.restart();
    clearNotice(TOPIC);
    const { handOver } = open;
    open = null;
    if (steps > 0 || !hasMoved) handOver();
  });
  return {
    begin() {
      const line = { ...table.own, joined: [] };
      table.look(line);
      open = { ...beginReview(host, line, helpers, task.restart()), moves: line.moves };
    },
    markAgain: () => open?.markAgain(),
  };
}
