// What this browser remembers of one leaderboard. It is read from the store for every decision, so
// that all tabs agree. docs/storage.md has the permanent format.

import { isSameLine } from "../games/moves.js";
import { parseFields } from "../store/store.js";

/** @import {Context} from "../types.js" */
/** @typedef {Pick<Context, "store" | "leaderboard">} Holder */

const DATES_KEPT = 8;

/**
 * @typedef {object} Run The best won run of a date.
 * @property {string[]} moves
 * @property {string} [sentAs] the name under which the server took it
 * @property {boolean} [resend] whether it is to be sent again, in case its row has gone
 * @property {string} [refusal] why the server never will
 *
 * @typedef {object} Competitor
 * @property {boolean} on
 * @property {string} name
 * @property {string[]} secrets every secret that rows were sent under; the first is the one in use
 * @property {boolean} agreed whether the player has consented to runs being published
 * @property {boolean} leaving whether the server has yet to remove the player's rows
 * @property {number} leftAt when it did, if nothing has been agreed to since; otherwise 0
 * @property {number} checkedAt when it was last asked to remove them
 * @property {string[]} peeked the dates whose hidden cards the coach has told of
 * @property {Record<string, Run>} runs
 */

/** Consent and the secret belong to one leaderboard, though sites may share a storage.
 * @param {Holder} holder */
export const competitorKey = ({ leaderboard }) => `competitor.${leaderboard}`;

/** @param {unknown} list @returns {string[]} */
const stringsIn = (list) =>
  Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];

/** As much of a record as is well formed. @param {Record<string, unknown>} fields
 * @returns {Competitor} */
export const competitorIn = (fields) => ({
  on: Boolean(fields.on),
  name: typeof fields.name === "string" ? fields.name : "",
  secrets: stringsIn(fields.secrets),
  agreed: fields.agreed === true,
  leaving: fields.leaving === true,
  leftAt: Number(fields.leftAt) || 0,
  checkedAt: Number(fields.checkedAt) || 0,
  peeked: stringsIn(fields.peeked),
  runs: Object.fromEntries(
    Object.entries(fields.runs ?? {}).filter(([, run]) => Array.isArray(run?.moves)),
  ),
});

/** @type {{text: string | null, competitor: Competitor} | undefined} */
let lastRead;

/** The result is shared between calls: it is parsed again only when the stored text changes.
 * @param {Holder} holder */
export function readCompetitor(holder) {
  const text = holder.store.read(competitorKey(holder));
  if (lastRead?.text !== text) lastRead = { text, competitor: competitorIn(parseFields(text)) };
  return lastRead.competitor;
}

/** @param {Holder} holder @param {(competitor: Competitor) => Partial<Competitor>} change */
export const changeCompetitor = (holder, change) =>
  holder.store.updateRecord(competitorKey(holder), (fields) => {
    const changed = { ...competitorIn(fields), ...change(competitorIn(fields)) };
    // Off makes the text shorter, so even a full storage takes it.
    return { ...changed, on: changed.on || undefined };
  });

/** @param {Run | undefined} run */
export const isWaiting = (run) => Boolean(run && !run.sentAs && !run.refusal);

/** The runs with a won one, unless they have a better one of that date.
 * @param {Record<string, Run>} runs @param {string} date @param {Run} run */
export function withRun(runs, date, run) {
  const best = runs[date];
  const isKnown = best?.refusal
    ? isSameLine(best.moves, run.moves)
    : best?.moves.length <= run.moves.length;
  if (isKnown) return runs;
  // Only runs that the server has answered for good are dropped.
  const kept = Object.entries(runs)
    .sort(([a], [b]) => (a < b ? 1 : -1))
    .filter(([, kept], place) => place < DATES_KEPT || isWaiting(kept));
  return { ...Object.fromEntries(kept), [date]: run };
}

/** The runs with a date's due again, if the server took it before.
 * @param {Record<string, Run>} runs @param {string} date */
export const withResend = (runs, date) =>
  runs[date]?.sentAs ? { ...runs, [date]: { ...runs[date], resend: true } } : runs;

/** Every win sends the day's best run, since only the server knows whether it still has it.
 * @param {Holder} holder @param {string} date @param {string[]} moves */
export const keepWonRun = (holder, date, moves) =>
  changeCompetitor(holder, ({ runs }) => ({
    runs: withResend(withRun(runs, date, { moves }), date),
  }));
