// Beside a table that needs no card named: one answer, and the way on to the next unknown card.

import { IDLE_MILLISECONDS, STEP_MILLISECONDS } from "../coach/panel.dom.js";
import { chancePhrase, deadlockSaid, VERDICT_TONES } from "../coach/wording.js";
import { written } from "../coach/written.dom.js";
import { whileSolving } from "../engine/waiting.dom.js";
import { replay } from "../games/moves.js";
import { button, el, setAttributes, setText } from "../ui/elements.dom.js";
import { speak } from "../ui/notices.dom.js";
import { Task } from "../ui/task.js";
import { sentences, t } from "../ui/words.js";
import { outlookOf } from "./outlook.js";

/** @import {Known, Phrase, Verdict} from "../types.js" */

/** @typedef {{says: Phrase[], verdict: Verdict, named: string[], moves: string[]}} Answer */

/** @param {import("../coach/coach.dom.js").Coach} coach @param {Known} known @param {AbortSignal} signal
 * @returns {Promise<Answer>} */
async function answerFor({ adviser, host }, known, signal) {
  const { game, solver } = adviser;
  const { verdict, deadlock } = await outlookOf(adviser, known, signal);
  const { says, named } = deadlockSaid(game, deadlock);
  if (verdict === "winnable" && !known.unseen.length) {
    const short = await solver.shortLine(known.position, signal, "short");
    const { line } = short.line.length ? short : await solver.solve(known.position, signal);
    return { says: [["solve.yes"]], verdict, named, moves: line };
  }
  // A lost game of Aces Up can still be played out for its discards.
  const asksCoach = host.canJudge() && (verdict !== "unwinnable" || game.hintSeesHiddenCards);
  const [plan] = asksCoach ? await adviser.plans("advise", known, signal) : [];
  /** @type {Record<Verdict, Phrase>} */
  const answers = {
    winnable: ["solve.yesHowever"],
    unwinnable: ["verdict.unwinnableLong"],
    unknown: plan
      ? ["advice.chance", { chance: chancePhrase(plan.chance) }]
      : [asksCoach ? "advice.none" : "solve.noCoach"],
  };
  return { says: [answers[verdict], ...says], verdict, named, moves: plan?.moves ?? [] };
}

/** @param {import("./session.js").Session} session @param {import("../coach/coach.dom.js").Coach} coach */
export function makeAdvice(session, coach) {
  const [{ game }, { table, newDeal }] = [session, coach.host];
  const task = new Task();
  /** What was said of each position of the latest plan, so that whoever keeps to it is sent no other way.
   * @type {Map<string, Answer>} */
  let answers = new Map();
  /** @type {Answer | undefined} */
  let shown;
  /** The position at which to go on playing unasked, if any. @type {unknown} */
  let runsAt = null;
  /** The latest answer, which is spoken only once. */
  let heard = "";
  const [answer, next] = [el("p", { class: "heading" }), el("p")];
  const step = button({ label: t("solve.oneMove"), run: () => play(false) });
  const main = button({
    label: "",
    primary: true,
    run: () => (runsAt ? stop() : shown && !shown.moves.length ? newDeal.run?.() : play(true)),
  });
  const element = el(
    "div",
    { class: "advice", hidden: "" },
    el("div", { class: "said" }, answer, next),
    el("div", { class: "row" }, step, main),
  );

  /** @param {boolean} goesOn */
  function play(goesOn) {
    const move = !element.hidden && shown?.moves[0];
    if (!move) return;
    session.isTurningOn = goesOn && game.isIdle(move);
    runsAt = goesOn;
    session.act({ type: "play", moves: [move] });
    runsAt &&= table.position;
  }

  function stop() {
    runsAt = null;
    show();
  }

  /** @param {Answer} [found] */
  function draw(found) {
    const [move] = found?.moves ?? [];
    const says = sentences(found?.says ?? [["solver.searching"]]);
    /** @type {Phrase[]} */
    const todo = move ? [["advice.move", { move: game.describe(table.position, move) }]] : [];
    if (found && !runsAt)
      speak(coach.panel.spoken({ says: says === heard ? todo : [...found.says, ...todo], move }));
    if (found) heard = says;
    answer.replaceChildren(...written(says));
    next.replaceChildren(...written(sentences(todo)));
    setAttributes(answer, {
      "data-tone": !found || found.verdict === "unknown" ? null : VERDICT_TONES[found.verdict],
    });
    setAttributes(step, { "aria-disabled": `${!move}` });
    const onward = session.unknown.length ? "solve.toNextCard" : "solve.toEnd";
    setText(main, runsAt ? t("playback.pause") : found && !move ? newDeal.label : t(onward));
    table.board.markCards("named", found?.named ?? []);
    // Marking would put down a card that the player has picked up meanwhile.
    if (!table.held) table.markMove(move ?? null);
  }

  /** @param {AbortSignal} signal */
  async function think(signal) {
    const { position } = table;
    /** @type {Answer} */
    const won = { says: [["solve.won"]], verdict: "winnable", named: [], moves: [] };
    const found = position.isWon
      ? won
      : (answers.get(`${position.encode()}`) ??
        (await answerFor(coach, { position, unseen: session.unknown }, signal)));
    const along = replay(position, found.moves)?.slice(0, -1) ?? [];
    answers = new Map(
      along.map((each, at) => [`${each.encode()}`, { ...found, moves: found.moves.slice(at) }]),
    );
    await Promise.resolve();
    if (signal.aborted) return;
    const [move] = found.moves;
    if (runsAt !== position || !move) runsAt = null;
    // Someone who is looking through the stock need not ask for each turn.
    if (session.isTurningOn && !runsAt && found.moves.length === 1 && game.isIdle(move))
      return session.turnOn(move);
    [session.isTurningOn, element.ariaBusy, shown] = [false, "false", found];
    draw(found);
    const pause = game.isIdle(move) ? IDLE_MILLISECONDS : STEP_MILLISECONDS;
    if (runsAt) setTimeout(() => signal.aborted || play(true), pause);
  }

  function show() {
    const signal = task.restart();
    if (element.hidden) draw();
    [element.hidden, element.ariaBusy, shown] = [false, "true", undefined];
    whileSolving(think(signal), { signal, onSlow: () => draw() });
  }

  return {
    element,
    show,
    step: () => play(false),
    focus: () => main.focus({ preventScroll: true }),
    /** A card that is entered changes what is known, and the stand-ins. */
    forget: () => answers.clear(),
    hide() {
      task.restart();
      [element.hidden, runsAt] = [true, null];
      table.board.markCards("named", []);
    },
  };
}
