// What practice says, in the coach's own words for plans and reasons.

import { betterPlan, bothChances, planWords, reasonPhrases } from "../coach/wording.js";
import { t } from "../ui/words.js";

/** @import {Judgement} from "../coach/account.js" */
/** @import {CoachedGame, MessageKey, Phrase, Position} from "../types.js" */

/** @param {string} id */
export const lessonWords = (id) => ({
  title: t(/** @type {MessageKey} */ (`lesson.${id}.title`)),
  idea: t(/** @type {MessageKey} */ (`lesson.${id}.idea`)),
});

/** The harm that a move does, and what it costs. @param {CoachedGame} game @param {Judgement} judgement
 * @returns {Phrase[]} */
export const harmPhrases = (game, judgement) => [
  ...reasonPhrases(game, judgement.played),
  ["practice.bothChances", bothChances(judgement)[1]],
];

/** Two paragraphs: the best choice with its reason, and the tempting move with its harm.
 * @param {CoachedGame} game @param {Position} start @param {Judgement} solution
 * @param {boolean} isOwn whether the player made that move @returns {Phrase[][]} */
export function solutionPhrases(game, start, solution, isOwn) {
  const { move, rest } = planWords(game, start, betterPlan(game, start, solution));
  const tempting = { move: game.describe(start, solution.played.moves[0]) };
  return [
    [["practice.best", { move }], ...rest, ...reasonPhrases(game, solution.advice)],
    [[isOwn ? "practice.youChose" : "practice.tempting", tempting], ...harmPhrases(game, solution)],
  ];
}
