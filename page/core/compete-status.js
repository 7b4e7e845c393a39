// The one sentence that says where the player stands in Compete. Only the board can say that a run
// is on it.

import { isWaiting } from "./competitor.js";
import { hasOthersMoves } from "./saves.js";
import { runObstacle } from "./state.js";

/** @import {Phrase} from "../types.js" */
/** @import {App} from "./app.js" */
/** @import {Failure} from "./outbox.js" */
/** @import {Standings} from "./standings.js" */

/** @param {string} refusal the server's reason, or the first release's sentence for it
 * @param {string} date @returns {Phrase} */
export const refusalPhrase = (refusal, date) => [
  /closed/.test(refusal) ? "compete.refusedClosed" : "compete.refused",
  { date },
];

/** Why a name was not taken. @param {Failure} failure @returns {Phrase} */
export function nameFailurePhrase({ reason, nameFault }) {
  if (reason !== "bad_name") return ["name.unchanged"];
  return [/reserved|blocked/.test(nameFault ?? "") ? "name.notAllowed" : "name.unreadable"];
}

/** @param {App} app @param {Standings} standings @param {Failure | null} sendFailure
 * @returns {Phrase} */
export function statusOf(app, standings, sendFailure) {
  const { state, world, competitor } = app;
  const { board, failure: readFailure } = standings;
  if (competitor.leaving) return [sendFailure ? "compete.leavingLater" : "compete.leaving"];
  if (!state.deal?.date) return ["compete.invite"];
  const { date } = state.deal;
  const run = competitor.runs[date];
  if (readFailure === "absent") return ["compete.absent"];
  if (!competitor.on) return [isWaiting(run) ? "compete.keptWhileOff" : "compete.invite"];
  if (sendFailure?.reason === "bad_name") return ["compete.nameRefused"];
  if (sendFailure) return [world.store.hasUnsaved ? "compete.keptForNow" : "compete.kept"];
  if (run?.refusal) return refusalPhrase(run.refusal, date);
  if (board?.you?.hidden) return ["compete.hidden"];
  const obstacle = runObstacle(state.deal, world);
  if (obstacle === "closed" || board?.open === false) return ["compete.closed"];
  if (isWaiting(run)) return ["compete.unsent"];
  if (readFailure) return ["compete.unreachable"];
  if (standings.hasLostRun) return ["compete.gone"];
  if (state.linked || hasOthersMoves(state.own)) return ["compete.shared"];
  if (app.hasRun && state.own.state !== "won") return ["compete.running"];
  if (board?.you && !standings.isStale)
    return ["compete.best", { count: board.you.actions, rank: board.you.rank, total: board.total }];
  if (run?.sentAs) return ["compete.checking"];
  return [obstacle === "peeked" ? "compete.peeked" : "compete.notRun"];
}
