// What a strong player would do, seeing only what the player sees.

import { chancePhrase, instruction } from "../../core/review.js";
import { replay } from "../../games/rules.js";
import { sentences, t } from "../words.js";

/** @import {Advice} from "../../core/solver.js" */
/** @import {Game, Position} from "../../types.js" */

/** The move, and under it the reason and the chance.
 * @param {Game} game @param {Position} position @param {Advice} advice */
export function adviceText(game, position, { moves, chance }) {
  if (!moves.length) return { text: t("advice.none"), detail: t("advice.noneDetail") };
  const isProved = replay(position, moves)?.at(-1)?.isWon;
  return {
    text: t("advice.best", { move: instruction(game, position, moves) }),
    detail: sentences([
      game.reason(position, moves),
      isProved ? ["advice.certain"] : ["advice.chance", { chance: chancePhrase(chance) }],
    ]),
  };
}
