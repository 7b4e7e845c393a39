// What the coach's help costs in Compete.

/** @import {App} from "../../core/app.js" */

import { loadGame } from "../../core/own-game.js";
import { isRun, positionOf, runObstacle } from "../../core/state.js";

/** Whether the deal has a run that is not yet won. A link or a branch shows the same hidden cards.
 * @param {App} app */
export function isRunAtStake({ state, world }) {
  if (!state.deal || runObstacle(state.deal, world)) return false;
  const game = state.own.branch ? loadGame(state.deal, "", world).own : state.own;
  return isRun(state.deal, game, world) && !positionOf(game).isWon;
}

/** After this, the deal on the table is no run in this browser. @param {App} app */
export function notePeek(app) {
  const date = app.state.deal?.date;
  if (date && !app.competitor.peeked.includes(date))
    app.dispatch({ type: "compete", does: "peek", date });
}
