// Puzzles on the table, one after another: the task, each answer's outcome, and the way on.

import { Adviser } from "../coach/adviser.js";
import { Panel } from "../coach/panel.dom.js";
import { faultSaid, planSaid, reasonPhrases } from "../coach/wording.js";
import { kernel } from "../engine/engine.dom.js";
import { Solver } from "../engine/solver.js";
import { whileSolving } from "../engine/waiting.dom.js";
import { beginsWith } from "../games/moves.js";
import { followSettings, hostWith } from "../settings/switches.dom.js";
import { keepPlaces } from "../store/lessons.js";
import { noteAnswer } from "../store/mistakes.js";
import { Preferences } from "../store/settings.js";
import { mountTable } from "../table/table.dom.js";
import { after, timelineOf } from "../table/timeline.js";
import { byId, el, setAttributes, setText } from "../ui/elements.dom.js";
import { say } from "../ui/notices.dom.js";
import { site } from "../ui/site.dom.js";
import { Task } from "../ui/task.js";
import { joined, t } from "../ui/words.js";
import { lessonKey } from "./lessons.js";
import { Puzzle } from "./puzzle.js";
import { drawSeenCards } from "./seen.dom.js";

/** @import {Judgement} from "../coach/adviser.js" */
/** @import {Said} from "../coach/wording.js" */
/** @import {Step} from "../table/timeline.js" */
/** @import {Button, CoachedGame, Context, Phrase} from "../types.js" */

/** @param {CoachedGame} game @param {Context} context @param {import("./lessons.js").Series} series */
export function showSeries(game, context, { name, puzzles, first }) {
  const adviser = new Adviser(game, new Solver(kernel, game, site.budgets));
  const [leaving, turn] = [new Task(), new Task()];
  let index = first;
  let puzzle = new Puzzle(adviser, puzzles[index], leaving.signal);
  /** Once the player has asked for it. @type {Judgement | null} */
  let revealed = null;
  let isOver = false;

  byId("contents").remove();
  byId("stage").hidden = false;
  setText(byId("lesson"), t(lessonKey(name, "title")));
  document.title = t("site.pageTitle", { page: [lessonKey(name, "title")], site: document.title });
  const preferences = new Preferences(context.store, game.id);
  const answer = () => table.own.moves.slice(puzzles[index].moves.length, table.own.cursor);
  const table = mountTable(game, {
    // No card moves by itself, and the dock's room goes to the words.
    ...hostWith(preferences, { collect: false, lowStock: false }),
    act: (step) => step.type === "play" && play(step.moves[0]),
    tools: {
      "previous-puzzle": { run: () => (index ? open(index - 1) : say(t("practice.isFirst"))) },
      "next-puzzle": { key: "n", run: next },
      answer: { key: "h", run: reveal },
      undo: {
        key: "u",
        can: () => answer().length,
        run: () => (answer().length ? goBackTo(answer().length - 1) : say(t("tool.noUndo"))),
      },
    },
  });
  followSettings(preferences, table);
  const panel = new Panel(table, game, true);
  const seenCards = el("div", { class: "seen-cards" });
  const lessonLink = el("a", { class: "button lesson" });

  /** @param {number} at */
  function open(at) {
    [index, revealed] = [at, null];
    const { deal, moves, address } = puzzles[at];
    puzzle = new Puzzle(adviser, puzzles[at], leaving.restart());
    history.replaceState(null, "", address);
    const place = t("practice.place", { number: at + 1, total: puzzles.length });
    const rules = game.rulesName?.(deal.variant.options);
    setText(byId("place"), joined("format.list", [place, rules ? t(...rules) : ""]));
    setAttributes(byId("previous-puzzle"), { "aria-disabled": `${!at}` });
    table.show(timelineOf(deal.opening, moves), { title: deal.title });
    goBackTo(0);
    table.fit();
    scrollTo(0, 0);
  }

  function next() {
    if (index + 1 < puzzles.length) open(index + 1);
    else location.assign(`./#${game.id}`);
  }

  /** @param {Step} step */
  const take = (step) => table.show(after(table.own, step));

  /** @param {number} made how many of the answer's moves stay */
  function goBackTo(made) {
    turn.restart();
    isOver = false;
    take({ type: "seek", cursor: puzzles[index].moves.length + made });
    showTask();
  }

  /** Does `then` with what `work` gives, unless the player has done something else meanwhile.
   * @template T @param {Promise<T>} work @param {(result: T) => void} then */
  function whenDone(work, then) {
    const signal = turn.restart();
    const onSlow = () => say(t("practice.thinking"), { silent: true });
    whileSolving(
      work.then((result) => signal.aborted || then(result)),
      { signal, onSlow },
    );
  }

  /** A move that would show a card waits for its outcome, so that a second try knows no more than
   * the first. @param {string} move */
  function play(move) {
    if (isOver) return say(t("practice.isOver"));
    const moves = [...answer(), move];
    const waits = puzzle.showsCard(moves);
    if (!waits) take({ type: "play", moves: [move] });
    if (!waits) showTask();
    whenDone(Promise.all([puzzle.check(moves), puzzle.solution()]), ([outcome, solution]) => {
      if (outcome.kind === "wrong") return showWrong(outcome.index, outcome.judgement);
      if (waits) take({ type: "play", moves: [move] });
      if (outcome.kind === "right") showRight(solution);
      else say("");
    });
  }

  function reveal() {
    whenDone(puzzle.solution(), (solution) => {
      if (!isOver) note(false);
      revealed = solution;
      goBackTo(0);
    });
  }

  /** Gives what to say of a mistake of the player's own. @param {boolean} isRight @returns {Phrase[]} */
  function note(isRight) {
    const { mistake, deal } = puzzles[index];
    const isRetired = mistake && noteAnswer(context, deal.id, mistake, isRight);
    return mistake ? [[isRetired ? "practice.retired" : "practice.comesBack"]] : [];
  }

  function showTask() {
    const made = answer();
    if (revealed && beginsWith(revealed.better.moves, made)) {
      const { better } = revealed;
      const plan = {
        ...better,
        moves: better.moves.slice(made.length),
        step: better.step - made.length,
      };
      const showMe = {
        label: t("coach.showMe"),
        run: () => panel.demonstrate(plan.moves, puzzle.start.unseen),
      };
      if (plan.moves.length) return show(planSaid(game, table.position, plan), [showMe]);
    }
    const untilShown = game.isIdle("d") ? "practice.taskToShow" : "practice.taskToDeal";
    /** @type {Phrase[]} */
    const says = [[puzzle.start.unseen.length ? untilShown : "practice.taskToEnd"]];
    if (index === first && !made.length) says.push([lessonKey(name, "idea")]);
    show({ says });
  }

  /** The wrong move is taken back, and stays marked. @param {number} at @param {Judgement} judgement */
  function showWrong(at, judgement) {
    take({ type: "seek", cursor: puzzles[index].moves.length + at });
    note(false);
    const said = faultSaid(game, table.position, judgement, ["practice.wrong"]);
    show({ ...said, says: said.says.filter(([key]) => key !== "review.better"), move: null }, []);
  }

  /** @param {Judgement} solution */
  function showRight({ played, better }) {
    const { place } = puzzles[index];
    isOver = true;
    if (place) keepPlaces(context.store, { [name]: place });
    const [harm] = reasonPhrases(game, played.reason);
    /** @type {Phrase[]} */
    const why = harm
      ? [[place ? "practice.tempting" : "practice.youChose"], harm]
      : reasonPhrases(game, better.reason);
    const label = t(index + 1 < puzzles.length ? "practice.nextPuzzle" : "practice.finish");
    show({ says: [["practice.right"], ...why, ...note(true)], tone: "good" }, [
      { label, run: next, primary: true },
    ]);
  }

  /** A mixed set names a puzzle's lesson once it has been answered.
   * @param {Said} said @param {Button[]} [actions] given only with an outcome or the answer */
  function show(said, actions) {
    const { lesson = name } = puzzles[index];
    lessonLink.hidden = !actions || lesson === name;
    lessonLink.href = `?lesson=${lesson}`;
    setText(lessonLink, t(lessonKey(lesson, "title")));
    seenCards.replaceChildren(...drawSeenCards(game, puzzle.known(answer()), said.named ?? []));
    panel.show({ ...said, actions, more: [lessonLink, seenCards], follow: () => true });
  }

  open(first);
}
