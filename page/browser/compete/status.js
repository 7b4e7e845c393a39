// The one sentence that says where the player stands in Compete.

import { isWaiting } from "../../core/competitor.js";
import { isBorrowed } from "../../core/saves.js";
import { runObstacle } from "../../core/state.js";

/** @import {App} from "../../core/app.js" */
/** @import {Failure} from "../../core/outbox.js" */
/** @import {Phrase} from "../../types.js" */
/** @import {Standings} from "./standings.js" */

/** @param {string} refusal the server's reason, or the first release's sentence for it
 * @param {string} date @returns {Phrase} */
export const refusalPhrase = (refusal, date) => [
  /closed/.test(refusal) ? "compete.refusedClosed" : "compete.refused",
  { date },
];

/** @param {App} app @param {Standings} standings @param {Failure | null} trouble with sending
 * @returns {Phrase} */
export function statusOf(app, { board, trouble: reading }, trouble) {
  const { state, world, competitor } = app;
  if (competitor.leaving) return [trouble ? "compete.leavingLater" : "compete.leaving"];
  if (!state.deal?.date) return ["compete.invite"];
  const { date } = state.deal;
  const run = competitor.runs[date];
  if (reading === "absent") return ["compete.absent"];
  if (!competitor.on) return [isWaiting(run) ? "compete.keptWhileOff" : "compete.invite"];
  if (trouble?.reason === "bad_name") {
    const isTaken = trouble.nameFault === "reserved" || trouble.nameFault === "blocked";
    return [isTaken ? "compete.nameNotAllowed" : "compete.nameUnreadable"];
  }
  if (trouble) return [world.store.isBehind ? "compete.keptForNow" : "compete.kept"];
  if (run?.refusal) return refusalPhrase(run.refusal, date);
  if (board?.you?.hidden) return ["compete.hidden"];
  const obstacle = runObstacle(state.deal, world);
  if (obstacle === "closed" || board?.open === false) return ["compete.closed"];
  if (isWaiting(run)) return ["compete.unsent"];
  if (reading) return ["compete.unreachable"];
  if (state.visit || isBorrowed(state.own)) return ["compete.shared"];
  if (app.hasRun && state.own.state !== "won") return ["compete.running"];
  if (board?.you)
    return ["compete.best", { count: board.you.actions, rank: board.you.rank, total: board.total }];
  if (run?.sentAs) return ["compete.sent"];
  return [obstacle === "peeked" ? "compete.peeked" : "compete.notRun"];
}
