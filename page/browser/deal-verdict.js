// Says whether a numbered deal can be won, however the player came by its number.

import { byId } from "./ui/dom.js";
import { say } from "./ui/notices.js";
import { t } from "./words.js";

/** @import {Answer} from "../core/solver.js" */
/** @import {Deal} from "../types.js" */
/** @import {Page} from "./game-page.js" */

/** @param {Page["app"]} app @param {Answer} answer */
function tell({ line, state }, { verdict }) {
  const isSaved = line?.cursor && state.deal && !state.linked;
  say(t(`dealVerdict.${verdict}${isSaved ? "Played" : "Fresh"}`));
}

/** @param {Page} page @param {Deal} deal @param {AbortSignal} signal */
export async function tellVerdict({ app, solver }, deal, signal) {
  tell(app, await solver.solve(deal.opening, signal));
}

/** For a deal that an address names. Every reload is such, so good news is spared, and whatever
 * the player asks for meanwhile comes first.
 * @param {Page} page @param {Deal} deal @param {AbortSignal} signal */
export async function warnOfDeal({ app, solver }, deal, signal) {
  const answer = await solver.inBackground((own) => solver.solve(deal.opening, own), signal);
  if (answer.verdict !== "winnable" && !byId("status").textContent) tell(app, answer);
}
