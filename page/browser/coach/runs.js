// What the coach's help costs in Compete.

import { runObstacle } from "../../core/state.js";

/** @import {App} from "../../core/app.js" */

/** Whether the deal could still give a run: this game, or a better one after it.
 * @param {App} app */
export const isRunAtStake = ({ state, world }) =>
  state.deal !== null && !runObstacle(state.deal, world);

/** After this, the deal on the table is no run in this browser. @param {App} app */
export function notePeek(app) {
  const date = app.state.deal?.date;
  if (date && !app.competitor.peeked.includes(date))
    app.dispatch({ type: "compete", does: "peek", date });
}
