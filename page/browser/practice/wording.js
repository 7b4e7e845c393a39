// What practice says, in the coach's own words for plans and reasons.

import { chancePhrase, planWords, reasonPhrases } from "../coach/wording.js";
import { t } from "../words.js";

/** @import {Judgement} from "../../core/account.js" */
/** @import {Game, MessageKey, Phrase, Position} from "../../types.js" */

/** @param {string} id */
export const lessonWords = (id) => ({
  title: t(/** @type {MessageKey} */ (`lesson.${id}.title`)),
  idea: t(/** @type {MessageKey} */ (`lesson.${id}.idea`)),
});

/** The harm that a move does, and what it costs. @param {Game} game @param {Judgement} judgement
 * @returns {Phrase[]} */
export const harmPhrases = (game, { played, advice }) => [
  ...reasonPhrases(game, played),
  [
    "practice.bothChances",
    { chance: chancePhrase(played.chance), best: chancePhrase(advice.chance) },
  ],
];

/** Two paragraphs: the best choice with its reason, and the tempting move with its harm.
 * @param {Game} game @param {Position} start @param {Judgement} solution
 * @param {boolean} isOwn whether the player made that move @returns {Phrase[][]} */
export function solutionPhrases(game, start, solution, isOwn) {
  const { move, rest } = planWords(game, start, solution.advice);
  const tempting = { move: game.describe(start, solution.played.moves[0]) };
  return [
    [["practice.best", { move }], ...rest, ...reasonPhrases(game, solution.advice)],
    [[isOwn ? "practice.youChose" : "practice.tempting", tempting], ...harmPhrases(game, solution)],
  ];
}
