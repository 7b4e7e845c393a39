// What the coach says, as phrases. An undecided position is never called lost, and a sound move is
// never blamed.

import { replay } from "../games/moves.js";
import { isFaulty } from "./adviser.js";

/** @import {Account} from "./account.js" */
/** @import {Clause, Judgement} from "./adviser.js" */
/** @import {CoachedGame, MessageKey, Phrase, Plan, Position, Reason} from "../types.js" */

/**
 * @typedef {object} Said What a panel holds, and marks on the table.
 * @property {Phrase[]} says the first is the heading
 * @property {Bar[]} [bars]
 * @property {string | null} [move] the one to make
 * @property {string} [played] the one that was made instead
 * @property {readonly string[]} [named] cards to ring
 * @property {"good" | "bad" | "warning"} [tone]
 *
 * @typedef {{label: Phrase, share: number, isBest: boolean}} Bar
 */

/** A smaller chance is only compared. */
export const LEAST_IN_POINTS = 0.1;
/** The least share of the best chance for each comparison. */
const OFTEN = /** @type {const} */ ([
  [0.97, "same"],
  [0.751, "little"],
  [0.58, "twoThirds"],
  [0.42, "half"],
  [0.28, "third"],
]);
/** A deadlock that needs more is only marked. A card takes about two words, and a clause seven. */
const MOST_WORDS = 27;

export const VERDICT_TONES = /** @type {const} */ ({
  winnable: "good",
  unwinnable: "bad",
  unknown: "warning",
});

/** An estimate never reads as none or as certain. @param {number} chance @returns {Phrase} */
export function chancePhrase(chance) {
  if (chance < LEAST_IN_POINTS) return ["chance.under", { percent: 10 }];
  if (chance > 0.99) return ["chance.over", { percent: 99 }];
  return ["chance.about", { percent: Math.round(100 * chance) }];
}

/** A move's chance under the best one's.
 * @param {number} chance @param {number} best @param {"yours" | "this"} whose @returns {Bar[]} */
export function barsFor(chance, best, whose) {
  const share = best ? chance / best : 1;
  const often = OFTEN.find(([least]) => share >= least)?.[1] ?? "far";
  /** @type {Phrase[]} */
  const [top, own] = [
    best < LEAST_IN_POINTS ? ["chance.bestMove"] : ["chance.best", { chance: chancePhrase(best) }],
    chance < LEAST_IN_POINTS ? [`often.${often}`] : chancePhrase(chance),
  ];
  return [
    { label: top, share: 1, isBest: true },
    { label: [`chance.${whose}`, { chance: own }], share, isBest: false },
  ];
}

/** @param {CoachedGame} game @param {string} kind @returns {MessageKey} */
const keyOf = ({ prefix }, kind) => /** @type {MessageKey} */ (`${prefix}.reason.${kind}`);

/** @param {CoachedGame} game @param {Reason | null} reason @returns {Phrase[]} */
export function reasonPhrases(game, reason) {
  if (!reason) return [];
  const { kind, cards, count, stranded } = reason;
  const [card, otherCard, thirdCard] = cards;
  /** @type {Phrase[]} */
  const phrases = [[keyOf(game, kind), { card, otherCard, thirdCard, count }]];
  if (stranded && !cards.includes(stranded))
    phrases.push([keyOf(game, "stays-stuck"), { card: stranded }]);
  return phrases;
}

/** The step that matters most. @param {CoachedGame} game @param {Position} start
 * @param {Pick<Plan, "moves" | "step">} plan */
const mainStep = (game, start, { moves, step }) => ({
  move: game.describe(replay(start, moves)?.[step] ?? start, moves[step]),
});

/** A plan by the step that matters, or once that is made by the next.
 * @param {CoachedGame} game @param {Position} position @param {Plan} plan @returns {Said} */
export function planSaid(game, position, plan) {
  const step = mainStep(game, position, { ...plan, step: Math.max(plan.step, 0) });
  return {
    says: [
      [plan.step > 0 ? "advice.aim" : "advice.move", step],
      ...reasonPhrases(game, plan.reason),
    ],
    move: plan.moves[0],
  };
}

/** A move in the past tense. @param {CoachedGame} game @param {Position} position @param {string} move
 * @returns {Phrase} */
function playedPhrase(game, position, move) {
  const [key, values] = game.describe(position, move);
  return [/** @type {MessageKey} */ (`played.${key.split(".").at(-1)}`), values];
}

/** What a faulty move did, with both moves marked. Where no harm is known, it names the two.
 * @param {CoachedGame} game @param {Position} position @param {Judgement} judgement
 * @param {Phrase} heading @returns {Said} */
export function faultSaid(game, position, { played, better }, heading) {
  const { reason } = played;
  const says = [heading, ...reasonPhrases(game, reason)];
  if (!reason || reason.kind === "stays-stuck")
    says.splice(1, 0, playedPhrase(game, position, played.moves[0]));
  if (!reason) says.push(["review.better", mainStep(game, position, better)]);
  if (!reason && better.moves.every(game.isIdle)) says.push(...reasonPhrases(game, better.reason));
  return {
    says,
    bars: barsFor(played.chance, better.chance, "yours"),
    move: better.moves[0],
    played: played.moves[0],
    named: reason?.stranded ? [reason.stranded] : [],
    tone: "bad",
  };
}

/** A mistake, with a last word on the deal as it really lay. That takes the place of any second
 * sentence about the harm. @param {Said} said @param {Phrase} last @returns {Said} */
export const withLastWord = (said, last) => ({ ...said, says: [...said.says.slice(0, 2), last] });

/** The one account of a game. @param {Account} account @param {boolean} wasEntered @returns {Phrase} */
export function accountPhrase({ kind, lastWinnable, firstLost }, wasEntered) {
  if (kind === "undecided" && lastWinnable > 0)
    return ["story.winnableAfter", { number: lastWinnable }];
  return [
    kind === "never" && wasEntered ? "story.entered" : `story.${kind}`,
    { number: firstLost },
  ];
}

/** The move that lost a game, beside one that would have won.
 * @param {CoachedGame} game @param {Position} position before it @param {string} played
 * @param {Account} account @returns {Said} */
export function lossSaid(game, position, played, account) {
  const { judgement, winning = [] } = account;
  const heading = accountPhrase(account, false);
  if (account.kind === "mistake" && judgement) {
    const said = faultSaid(game, position, judgement, heading);
    const betterWins = `${winning}` === `${judgement.better.moves}`;
    return betterWins ? said : { ...withLastWord(said, ["review.markedWins"]), move: winning[0] };
  }
  const step = Math.max(
    winning.findIndex((move) => !game.isIdle(move)),
    0,
  );
  /** @type {Phrase[]} */
  const says = [heading, playedPhrase(game, position, played)];
  if (account.kind === "unlucky" && judgement)
    says.push([isFaulty(judgement) ? "story.nearlySound" : "story.sound"]);
  says.push([
    step ? "story.wouldWinLater" : "story.wouldWin",
    mainStep(game, position, { moves: winning, step }),
  ]);
  return { says, move: winning[0], played, tone: "warning" };
}

/** @param {CoachedGame} game @param {Clause[]} clauses @returns {Said & {named: string[]}} */
export function deadlockSaid(game, clauses) {
  const named = clauses.flatMap(({ cards }) => cards.flatMap((card) => card ?? []));
  /** @type {Phrase[]} */
  const says = clauses.map(({ kind, cards }) => {
    const list = cards.map((card) => card ?? /** @type {Phrase} */ (["label.hiddenCards"]));
    /** @param {number} from */
    const and = (from) => ({ list: list.slice(from), join: /** @type {const} */ ("and") });
    return [
      keyOf(game, kind),
      { card: list[0], cards: and(0), otherCards: and(1), count: list.length },
    ];
  });
  const isLarge =
    2 * named.length + 7 * clauses.filter(({ kind }) => kind !== "block").length > MOST_WORDS;
  return {
    says: isLarge ? [["coach.deadlock", { count: named.length }]] : says,
    named,
    tone: "bad",
  };
}
