// What the coach says, as phrases. An undecided position is never called lost, and a sound move is
// never blamed.

import { replay } from "../games/moves.js";
import { hasOthersMoves } from "../table/timeline.js";

/** @import {Account, Judgement} from "./account.js" */
/** @import {Review} from "./review.js" */
/** @import {Timeline} from "../table/timeline.js" */
/** @import {CoachedGame, Known, Phrase, Plan, Position, Value} from "../types.js" */

/** A smaller chance is only said to be under this. */
export const LEAST_CHANCE = 0.001;
const MISTAKES_NAMED = 5;
/** In a sentence, the steps after the one that matters are only counted if there are more. */
const LATER_STEPS_NAMED = 6;

export const VERDICT_TONES = /** @type {const} */ ({
  winnable: "good",
  unwinnable: "bad",
  unknown: "warning",
});

/** An estimate never reads as none or as certain.
 * @param {number} chance @param {number} [decimals] of the percentage @returns {Phrase} */
export function chancePhrase(chance, decimals = chance < 0.1 ? 1 : 0) {
  if (chance < LEAST_CHANCE) return ["chance.under", { percent: 0.1 }];
  if (chance > 0.99) return ["chance.over", { percent: 99 }];
  return ["chance.about", { percent: Number((100 * chance).toFixed(decimals)) }];
}

/** @param {Phrase} phrase @param {Phrase} other */
const isSame = (phrase, other) => JSON.stringify(phrase) === JSON.stringify(other);

/** The chances of a move and of the advice, finely enough to tell apart.
 * @param {Judgement} judgement @returns {Phrase} */
export function bothChances({ played, advice }) {
  const decimals = isSame(chancePhrase(played.chance), chancePhrase(advice.chance)) ? 2 : undefined;
  const [chance, best] = [played, advice].map((plan) => chancePhrase(plan.chance, decimals));
  return ["review.bothChances", { chance, best }];
}

/** A plan's steps, with turns of the stock in a row as one. `end` counts the moves made once a step
 * is done, and `main` is the place of the step that matters most.
 * @param {CoachedGame} game @param {Position} position @param {Pick<Plan, "moves" | "step">} plan */
export function stepsOf(game, position, { moves, step }) {
  const positions = replay(position, moves) ?? [];
  /** @type {{phrase: Phrase, end: number}[]} */
  const steps = [];
  for (const [index, move] of moves.entries()) {
    if (game.isIdle(move) && moves[index + 1] === move) continue;
    const count = index + 1 - (steps.at(-1)?.end ?? 0);
    /** @type {Phrase} */
    const phrase = count > 1 ? ["advice.turns", { count }] : game.describe(positions[index], move);
    steps.push({ phrase, end: index + 1 });
  }
  return { steps, main: steps.findIndex(({ end }) => end > step) };
}

/** @param {Value} value */
const listed = (value) => (typeof value === "object" && "list" in value ? value.list : [value]);

/** Steps as clauses, each run of discards as one.
 * @param {CoachedGame} game @param {{phrase: Phrase}[]} steps */
function clausesOf(game, steps) {
  /** @type {Phrase[]} */
  const clauses = [];
  for (const { phrase } of steps) {
    const [key, values] = phrase;
    const last = clauses.at(-1);
    if (key === game.listedMove && last?.[0] === key && last[1] && values) {
      last[1] = { card: { list: [...listed(last[1].card), values.card], join: "and" } };
    } else clauses.push([...phrase]);
  }
  return clauses;
}

/** @param {Phrase[]} clauses not empty */
const inOrder = (clauses) => clauses.reduce((first, second) => ["advice.then", { first, second }]);

/** The step of a plan that matters, as a clause, and sentences for its other steps.
 * @param {CoachedGame} game @param {Position} position @param {Plan} plan with moves */
export function planWords(game, position, plan) {
  const { steps, main } = stepsOf(game, position, plan);
  const [before, after] = [steps.slice(0, main), steps.slice(main + 1)].map((part) =>
    clausesOf(game, part),
  );
  /** @type {Phrase[]} */
  const rest = before.length ? [["advice.before", { move: inOrder(before) }]] : [];
  const count = steps.length - main - 1;
  if (after.length > LATER_STEPS_NAMED) rest.push(["advice.moreSteps", { count }]);
  else if (count) rest.push(["advice.after", { move: inOrder(after) }]);
  return { move: steps[main].phrase, rest };
}

/** @param {CoachedGame} game @param {Plan} plan @returns {Phrase[]} */
export function reasonPhrases(game, { reason }) {
  const phrase = reason && game.explain(reason);
  return phrase ? [phrase] : [];
}

/** For a position in which the coach has no advice. @param {Known} known @returns {Phrase[]} */
export const noAdvice = ({ unseen }) =>
  unseen.length ? [["advice.none"], ["advice.noneDetail"]] : [["advice.none"]];

/** Choices that would be headed alike are headed by the step at which each goes its own way.
 * @param {CoachedGame} game @param {Position} position @param {Plan[]} plans with moves */
function toldApart(game, position, plans) {
  const headings = plans.map((plan) => planWords(game, position, plan).move);
  return plans.map((plan, place) => {
    const alike = plans.filter(
      (_, other) => other < place && isSame(headings[other], headings[place]),
    );
    const partings = alike.map(({ moves }) =>
      plan.moves.findIndex((move, at) => move !== moves[at]),
    );
    return alike.length ? { ...plan, step: Math.max(0, ...partings) } : plan;
  });
}

/** The moves with which all the choices begin, as a clause or null, and each choice from there on.
 * @param {CoachedGame} game @param {Position} start @param {Plan[]} plans with moves */
export function afterSharedStart(game, start, plans) {
  const moves = plans.length > 1 ? plans[0].moves : [];
  /** @param {string} move @param {number} at */
  const parts = (move, at) =>
    game.isIdle(move) || plans.some((plan) => plan.moves[at] !== move || !plan.moves[at + 1]);
  const count = Math.max(moves.findIndex(parts), 0);
  const shared = { moves: moves.slice(0, count), step: 0 };
  const position = replay(start, shared.moves)?.[count] ?? start;
  const rests = plans.map((plan) => ({
    ...plan,
    moves: plan.moves.slice(count),
    step: Math.max(plan.step - count, 0),
  }));
  return {
    shared: count ? inOrder(clausesOf(game, stepsOf(game, start, shared).steps)) : null,
    position,
    rests: toldApart(game, position, rests),
  };
}

/** @param {Judgement} judgement */
export const isFaulty = ({ kind }) => kind === "mistake" || kind === "doubtful";

/** The advice, with the step that matters being the one that mends a faulty move's harm.
 * @param {CoachedGame} game @param {Position} position @param {Judgement} judgement @returns {Plan} */
export function betterPlan(game, position, { played, advice }) {
  const positions = replay(position, advice.moves) ?? [];
  const phrases = advice.moves.map((move, index) => game.describe(positions[index], move));
  const fault = game.describe(position, played.moves[0]);
  const harmed = played.reason?.cards.filter((card) => card !== fault[1]?.card) ?? [];
  const mending = phrases.findIndex(([, values]) => harmed.includes(`${values?.card}`));
  // The same move, made later, is no answer to what was wrong with it.
  const step = mending >= 0 ? mending : isSame(phrases[advice.step], fault) ? 0 : advice.step;
  return { ...advice, step };
}

/** What there is to learn from a faulty move, as two paragraphs: its harm with both chances, and
 * what was better.
 * @param {CoachedGame} game @param {Position} position @param {Judgement} judgement @returns {Phrase[][]} */
export function lessonPhrases(game, position, judgement) {
  const { move, rest } = planWords(game, position, betterPlan(game, position, judgement));
  const harm = reasonPhrases(game, judgement.played);
  const merit = harm.length ? [] : reasonPhrases(game, judgement.advice);
  return [
    [...harm, bothChances(judgement)],
    [["review.better", { move }], ...rest, ...merit],
  ];
}

/** A move by its number and its cards. @param {CoachedGame} game @param {Timeline} line @param {number} index */
const named = (game, { positions, moves }, index) => ({
  number: index + 1,
  move: game.describe(positions[index], moves[index]),
});

/** The one account of a game, in the words that the review and the way back both use.
 * @param {CoachedGame} game @param {Timeline} line @param {Account} account @returns {Phrase[]} */
export function accountPhrases(game, line, { kind, lastWinnable, firstLost, judgement, card }) {
  if (kind === "won" || kind === "winnable" || kind === "never") return [[`story.${kind}`]];
  if (kind === "undecided") {
    const isLost = firstLost <= line.moves.length;
    const since = lastWinnable ? "story.winnableAfter" : "story.winnableAtOpening";
    return [
      isLost ? ["story.lostAtLatest", named(game, line, firstLost - 1)] : ["story.notProvedLost"],
      lastWinnable < 0 ? ["story.dealUndecided"] : [since, { number: lastWinnable }],
    ];
  }
  /** @type {Phrase[]} */
  const phrases = [[`story.${kind}`, named(game, line, lastWinnable)]];
  if (kind !== "unlucky" || !judgement) return phrases;
  const odds = { chance: chancePhrase(judgement.played.chance) };
  phrases.push([isFaulty(judgement) ? "story.nearlySound" : "story.sound", odds]);
  return card ? [...phrases, ["story.culprit", { card }]] : phrases;
}

/** What a review says of a marked move: what it was, and what there is to learn from it.
 * @param {CoachedGame} game @param {Timeline} line @param {Review} review @param {number} index
 * @returns {{verdict: Phrase[], lesson: Phrase[][]}} */
export function markPhrases(game, line, { moves, account }, index) {
  const reviewed = moves[index];
  const lesson = isFaulty(reviewed) ? lessonPhrases(game, line.positions[index], reviewed) : [];
  if (account && reviewed.lostGame) {
    const [first, ...more] = accountPhrases(game, line, account);
    return { verdict: [first], lesson: [more, ...lesson] };
  }
  const kind = reviewed.isLucky ? "wasGamble" : "wasMistake";
  if (account && index >= account.firstLost) lesson.push([["review.alreadyLost"]]);
  return { verdict: [[`review.${kind}`, named(game, line, index)]], lesson };
}

/** @param {"mistakes" | "otherMistakes" | "lucky"} kind @param {number[]} numbers
 * @returns {Phrase[]} */
function tally(kind, numbers) {
  const count = numbers.length;
  if (count > MISTAKES_NAMED) return [[`summary.${kind}Many`, { count, number: numbers[0] }]];
  return count ? [[`summary.${kind}`, { count, numbers: { list: numbers, join: "and" } }]] : [];
}

/** A whole review, summed up. @param {CoachedGame} game @param {Timeline} line
 * @param {Review & {account: Account}} review @returns {Phrase[]} */
export function summaryPhrases(game, line, review) {
  const { moves, account, isPraised } = review;
  /** @param {boolean} lucky */
  const mistakes = (lucky) =>
    moves.flatMap(({ label, lostGame, isLucky }, index) =>
      label === "mistake" && !lostGame && isLucky === lucky ? index + 1 : [],
    );
  const phrases = [
    ...accountPhrases(game, line, account),
    ...tally(account.kind === "mistake" ? "otherMistakes" : "mistakes", mistakes(false)),
    ...tally("lucky", mistakes(true)),
  ];
  const isSaid = phrases.some(([key]) => key === "story.nearlySound");
  if (isSaid || moves.some(({ label }) => label === "mistake")) return phrases;
  return [
    ...phrases,
    [isPraised && !hasOthersMoves(line) ? "summary.playedWell" : "summary.noMistake"],
  ];
}
