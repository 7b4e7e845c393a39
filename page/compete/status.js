// The one sentence that says where the player stands in Compete. Only the board can say that a run
// is on it.

import { runObstacle } from "../play/state.js";
import { allSaves, saveKey } from "../store/saves.js";
import { hasOthersMoves } from "../table/timeline.js";
import { isWaiting } from "./competitor.js";
import { isSecretKept } from "./due.js";

/** @import {Context, Phrase} from "../types.js" */
/** @import {App} from "../play/app.js" */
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
  const { state, context, competitor } = app;
  const { board, failure: readFailure } = standings;
  if (competitor.leaving) return [sendFailure ? "compete.leavingLater" : "compete.leaving"];
  if (!state.deal?.date) return ["compete.invite"];
  const { date } = state.deal;
  const run = competitor.runs[date];
  if (readFailure === "absent") return ["compete.absent"];
  if (!competitor.on) return [isWaiting(run) ? "compete.keptWhileOff" : "compete.invite"];
  if (sendFailure?.reason === "bad_name") return ["compete.nameRefused"];
  if (sendFailure) return [context.store.hasUnsaved ? "compete.keptForNow" : "compete.kept"];
  if (run?.refusal) return refusalPhrase(run.refusal, date);
  if (board?.you?.hidden) return ["compete.hidden"];
  const obstacle = runObstacle(state.deal, context);
  if (obstacle === "closed" || board?.open === false) return ["compete.closed"];
  if (run && competitor.agreed && !isSecretKept(context)) return ["compete.noRoom"];
  if (isWaiting(run) || (run?.resend && !competitor.agreed)) return ["compete.unsent"];
  if (readFailure) return ["compete.unreachable"];
  if (standings.hasLostRun) return ["compete.gone"];
  if (hasOthersMoves(state.game)) return ["compete.shared"];
  if (app.hasRun && state.game.state !== "won") return ["compete.running"];
  if (board?.you && !standings.isStale)
    return ["compete.best", { count: board.you.actions, rank: board.you.rank, total: board.total }];
  if (run?.sentAs) return ["compete.checking"];
  return [obstacle === "peeked" ? "compete.peeked" : "compete.notRun"];
}

/** Whether switching off would end a run that has been begun and can still be won.
 * @param {Context} context */
export const isAnyRunUnderWay = (context) =>
  allSaves(context.store, saveKey("daily/")).some(
    ({ deal, run, state, moves }) =>
      run && state !== "won" && moves.length && !runObstacle({ date: deal.split("/")[1] }, context),
  );
