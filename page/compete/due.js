// What may be sent to the leaderboard.

import { parseFields } from "../store/store.js";
import { competitorIn, competitorKey, readCompetitor } from "./competitor.js";

/** @import {Holder} from "./competitor.js" */

/** The runs that may go to the server now. Off means off: nothing else decides what is sent. Nor is
 * anything published under a secret that a reload would lose, since only that can remove it.
 * @param {Holder} holder */
export function dueRuns(holder) {
  const { on, agreed, leaving, name, secrets, runs } = readCompetitor(holder);
  const [player] = secrets;
  if (!on || !agreed || leaving || !name || !isSecretKept(holder)) return [];
  return Object.entries(runs)
    .filter(([, run]) => !run.refusal && (run.resend || run.sentAs !== name))
    .map(([date, { moves }]) => ({ date, name, player, moves }));
}

/** @param {Holder} holder */
export function isSecretKept(holder) {
  const { secrets } = competitorIn(parseFields(holder.store.readSaved(competitorKey(holder))));
  return secrets.includes(readCompetitor(holder).secrets[0]);
}
