// What this browser remembers of Compete. It is read from the store for every decision, so that all
// tabs agree. docs/page.md has the permanent formats.

import { isSameLine } from "../games/rules.js";
import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

/** Shared with the first release, whose open tabs send any run that they find here with a secret. */
const SWITCH = "compete";
const RECORD = "competitor";
const DATES_KEPT = 8;

/**
 * @typedef {object} Run The best won run of a date.
 * @property {string[]} moves
 * @property {string} [sentAs] the name under which the server took it
 * @property {boolean} [resend] whether it is to be sent again, in case its row has gone
 * @property {string} [refusal] why the server never will
 *
 * @typedef {object} CompeteRecord
 * @property {string[]} secrets every secret that rows were sent under; the first is the one in use
 * @property {boolean} agreed whether the player has consented to runs being published
 * @property {boolean} leaving whether the server has yet to remove the player's rows
 * @property {boolean} hasLeft whether it has, and nothing has been agreed to since
 * @property {string[]} peeked the dates whose hidden cards the coach has told of
 * @property {Record<string, Run>} runs
 *
 * @typedef {CompeteRecord & {on: boolean, name: string}} Competitor
 */

/** @param {unknown} list @returns {string[]} */
const stringsIn = (list) =>
  Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];

/** @param {unknown} runs @returns {[string, Run][]} */
const wholeRuns = (runs) =>
  Object.entries(runs ?? {}).filter(([, run]) => Array.isArray(run?.moves));

/** @param {string | null} text @returns {CompeteRecord} */
function parseRecord(text) {
  const { secrets, agreed, leaving, hasLeft, peeked, runs } = parseFields(text);
  return {
    secrets: stringsIn(secrets),
    agreed: agreed === true,
    leaving: leaving === true,
    hasLeft: hasLeft === true,
    peeked: stringsIn(peeked),
    runs: Object.fromEntries(wholeRuns(runs)),
  };
}

/** @param {Run | undefined} run */
export const isWaiting = (run) => Boolean(run && !run.sentAs && !run.refusal);

/** The record with a won run, unless it has a better one of that date.
 * @param {CompeteRecord} record @param {string} date @param {Run} run @returns {CompeteRecord} */
export function withRun(record, date, run) {
  const best = record.runs[date];
  const isKnown = best?.refusal
    ? isSameLine(best.moves, run.moves)
    : best?.moves.length <= run.moves.length;
  if (isKnown) return record;
  // Only runs that the server has answered for good are evicted.
  const kept = Object.entries(record.runs)
    .sort(([a], [b]) => (a < b ? 1 : -1))
    .filter(([, kept], place) => place < DATES_KEPT || isWaiting(kept));
  return { ...record, runs: { ...Object.fromEntries(kept), [date]: run } };
}

/** The record with a date's run due again, if the server took it before.
 * @param {CompeteRecord} record @param {string} date @returns {CompeteRecord} */
export function withResend(record, date) {
  const run = record.runs[date];
  if (!run?.sentAs) return record;
  return { ...record, runs: { ...record.runs, [date]: { ...run, resend: true } } };
}

/** Every win sends the day's best run, since only the server knows whether it still has it.
 * @param {Store} store @param {string} date @param {string[]} moves */
export const keepWonRun = (store, date, moves) =>
  changeCompetitor(store, (record) => withResend(withRun(record, date, { moves }), date));

/** The record with whatever the first release has stored beside the switch.
 * @param {CompeteRecord} record @param {Record<string, unknown>} legacy */
function withLegacy(record, { secret, runs }) {
  const isNew = typeof secret === "string" && secret && !record.secrets.includes(secret);
  const known = isNew
    ? { ...record, agreed: true, hasLeft: false, secrets: [...record.secrets, secret] }
    : record;
  return wholeRuns(runs).reduce((all, [date, run]) => withRun(all, date, run), known);
}

/** @type {{texts: (string | null)[], competitor: Competitor} | undefined} */
let lastRead;

/** The result is shared between calls: it is parsed again only when the stored texts change.
 * @param {Pick<Store, "read">} store @returns {Competitor} */
export function readCompetitor(store) {
  const texts = [store.read(SWITCH), store.read(RECORD)];
  if (!lastRead?.texts.every((text, at) => text === texts[at])) {
    const shared = parseFields(texts[0]);
    const name = typeof shared.name === "string" ? shared.name : "";
    const record = withLegacy(parseRecord(texts[1]), shared);
    lastRead = { texts, competitor: { ...record, on: Boolean(shared.on), name } };
  }
  return lastRead.competitor;
}

/** Whether the player has ever touched the switch. @param {Store} store */
export const hasSwitch = (store) => "version" in parseFields(store.read(SWITCH));

/** @param {Store} store @param {(record: CompeteRecord) => CompeteRecord} change
 * @param {{on?: boolean, name?: string}} [switched] */
export function changeCompetitor(store, change, switched = {}) {
  const legacy = parseFields(store.read(SWITCH));
  const isStored = store.update(RECORD, (text) =>
    JSON.stringify({ version: 1, ...change(withLegacy(parseRecord(text), legacy)) }),
  );
  const { agreed, secrets } = parseRecord(store.read(RECORD));
  store.update(SWITCH, (text) => {
    const { on, ...shared } = { version: 1, name: "", ...parseFields(text), ...switched };
    // An older tab gets the secret only while sending is wanted. Off makes the text shorter, so
    // even a full store takes it.
    const moved = isStored && { secret: on && agreed ? secrets[0] : "", runs: {} };
    return JSON.stringify({ ...shared, ...moved, on: on || undefined });
  });
}

/** The runs that may go to the server now. Off means off: nothing else decides what is sent.
 * @param {Competitor} competitor */
export function dueRuns({ on, agreed, leaving, name, secrets: [player], runs }) {
  if (!on || !agreed || leaving || !name || !player) return [];
  return Object.entries(runs)
    .filter(([, run]) => !run.refusal && (run.resend || run.sentAs !== name))
    .map(([date, { moves }]) => ({ date, name, player, moves }));
}
