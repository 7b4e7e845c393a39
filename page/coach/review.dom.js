// "Where did I go wrong?": the review, which opens at the move that matters.

import { byId, el, setText } from "../ui/elements.dom.js";
import { addSpareEntry, catchBack } from "../ui/history.dom.js";
import { say, speak } from "../ui/notices.dom.js";
import { site } from "../ui/site.dom.js";
import { t } from "../ui/words.js";
import { accountFor } from "./account.js";
import { makeChart } from "./chart.dom.js";
import { lessonOf, reviewMoves, teachingKind } from "./review.js";
import * as wording from "./wording.js";

/** @import {MessageKey, Phrase} from "../types.js" */
/** @import {Coach} from "./coach.dom.js" */
/** @import {ReviewedMove} from "./review.js" */
/** @import {Said} from "./wording.js" */

const REDRAW_MILLISECONDS = 200;

/** @param {Coach} coach @param {AbortSignal} signal */
export async function showReview(coach, signal) {
  const { adviser, panel, host } = coach;
  const [{ game }, { table }] = [adviser, host];
  const line = { ...table.own, joined: [] };
  const { moves, positions } = line;
  const knowledge = adviser.knowledge(positions);
  const account = await accountFor(adviser, line, signal);
  if (account.firstLost <= line.cursor) host.noteLoss();
  const losing = account.winning ? account.lastWinnable : -1;
  /** @type {(ReviewedMove & {betterLoses?: boolean})[]} */
  const reviewed = [];
  const marked = () => [...moves.keys()].filter((at) => at === losing || reviewed[at]?.isMistake);
  const chart = makeChart(table, moves.length);
  const lessonLink = el("a", { class: "button lesson" });

  /** @param {number} at @returns {Said} */
  function saidAt(at) {
    const [move, number] = [reviewed[at], at + 1];
    if (at === losing) return wording.lossSaid(game, positions[at], moves[at], account);
    if (move?.byStockOrder) return { says: [["review.byStockOrder", { number }]], move: moves[at] };
    if (move?.isMistake) {
      const said = wording.faultSaid(game, positions[at], move, ["review.wasMistake", { number }]);
      if (at >= account.firstLost) return wording.withLastWord(said, ["review.alreadyLost"]);
      if (move.betterLoses) return wording.withLastWord(said, ["review.betterLoses"]);
      return account.kind === "winnable" ? wording.withLastWord(said, ["story.winnable"]) : said;
    }
    const count = reviewed.filter(({ isMistake }) => isMistake).length;
    /** @type {Phrase[]} */
    const says = [wording.accountPhrase(account, host.wasEntered)];
    if (reviewed.length < moves.length) says.push(["review.working"]);
    else says.push(count ? ["review.mistakes", { count }] : ["review.noMistake"]);
    return { says: [...says, ["review.where", { number: at, count: moves.length }]] };
  }

  /** The plan that the table marks or, once the game is lost, its deadlock. */
  async function showMe() {
    const at = table.timeline.cursor;
    const [move, { position, unseen }] = [reviewed[at], knowledge[at]];
    const isLost = at >= account.firstLost && !move?.isMistake;
    const clauses = isLost ? await adviser.deadlock({ position, unseen: [] }, signal) : [];
    const plan = at === losing ? account.winning : move?.better.moves;
    if (clauses.length) panel.turnOver(wording.deadlockSaid(game, clauses));
    else if (plan?.length) panel.demonstrate(plan, unseen);
    else say(t("review.nothingToShow"));
  }

  function goToMark() {
    const cursor = marked().find((at) => at > table.timeline.cursor) ?? marked()[0];
    if (cursor === undefined) return say(t("review.noMistake"));
    table.act({ type: "seek", cursor });
    speak(panel.spoken(saidAt(cursor)));
  }

  const playFrom = () =>
    table.position.isWon ? say(t("review.stepBackFirst")) : host.playFrom(table.timeline);
  // The same throughout, since other buttons would rebuild the panel under the finger.
  const actions = [
    { label: t("coach.showMe"), primary: true, run: () => showMe().catch(() => {}) },
    { label: t("review.tryFromHere"), run: playFrom },
    { label: t("review.nextMark"), run: goToMark },
  ];

  function onClose() {
    catchBack(null);
    byId("stage").classList.remove("reviewing");
    if (table.timeline.moves === moves) table.look(null);
  }

  function draw(silent = true) {
    if (!table.isLooking || table.timeline.moves !== moves) return false;
    const at = table.timeline.cursor;
    const said = saidAt(at);
    const mistake =
      at === losing
        ? account.kind === "mistake" && account.judgement
        : reviewed[at]?.isMistake && reviewed[at];
    const lesson = mistake ? lessonOf(game, teachingKind(game, mistake)) : "";
    lessonLink.hidden = !mistake || !host.practiceLink;
    setText(
      lessonLink,
      t(lesson ? /** @type {MessageKey} */ (`lesson.${lesson}.title`) : "practice.this"),
    );
    lessonLink.href = `${site.links.home}practice/${host.practiceLink?.(moves.slice(0, at + 1), lesson)}`;
    chart.draw(
      reviewed.map(({ advice }) => advice.chance),
      marked(),
      losing,
      panel.spoken(said),
    );
    panel.show({
      ...said,
      more: [lessonLink, chart.element],
      actions,
      silent,
      follow: () => draw(),
      onClose,
    });
    return true;
  }

  byId("stage").classList.add("reviewing");
  panel.look({ ...line, cursor: losing < 0 ? moves.length : losing });
  draw(false);
  chart.slider.focus({ preventScroll: true });
  addSpareEntry();
  catchBack(() => panel.close());

  let drawnAt = performance.now();
  for await (const move of reviewMoves(adviser, line, signal, coach.wasHinted)) {
    const at = reviewed.length;
    const betterLoses =
      move.isMistake &&
      at <= account.lastWinnable &&
      (await adviser.verdictAfter(positions[at], move.better.moves, signal)) === "unwinnable";
    reviewed.push({ ...move, betterLoses });
    if (move.isMistake) host.keepMistakes(line, reviewed);
    if (performance.now() - drawnAt < REDRAW_MILLISECONDS) continue;
    draw();
    drawnAt = performance.now();
  }
  host.keepMistakes(line, reviewed);
  // In a game that no move lost, what matters is the dearest mistake while there was a win.
  const cost = (/** @type {number} */ at) =>
    reviewed[at].advice.chance - reviewed[at].played.chance;
  const [dearest] = marked()
    .filter((at) => at < account.firstLost)
    .sort((a, b) => cost(b) - cost(a));
  const waits =
    losing < 0 && table.timeline.moves === moves && table.timeline.cursor === moves.length;
  if (waits && dearest !== undefined) panel.look({ ...line, cursor: dearest });
  draw(!waits);
}
