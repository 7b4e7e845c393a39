// Says whether a numbered deal can be won, however the player came by its number.

import { byId } from "../ui/elements.dom.js";
import { say } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

/** @param {import("./page.dom.js").Page} page @param {import("../types.js").Deal} deal
 * @param {AbortSignal} signal
 * @param {boolean} isAsked false for a deal that an address names. Every reload is such, so good
 *   news is spared, and whatever the player asks for meanwhile comes first. */
export async function tellVerdict({ app, solver, facts }, deal, signal, isAsked) {
  const { verdict } = await (isAsked ? solver : facts.solver).solve(deal.opening, signal);
  if (!isAsked && (verdict === "winnable" || byId("status").textContent)) return;
  const { cursor, branch } = app.state.game ?? {};
  say(t(`dealVerdict.${verdict}${cursor && branch !== null ? "Played" : "Fresh"}`));
}
