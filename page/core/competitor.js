// What this browser remembers of Compete. It is read from the store for every decision, so that all
// tabs agree. docs/page.md has the permanent formats.

import { isSameLine } from "../games/rules.js";
import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

/** Shared with the first release, whose open tabs send any run that they find here with a secret. */
const SWITCH = "compete";
const LEDGER = "competitor";
const DATES_KEPT = 8;

/**
 * @typedef {object} Run The best won run of a date.
 * @property {string[]} moves
 * @property {string} [sentAs] the name under which the server took it
 * @property {string} [refusal] why the server never will
 *
 * @typedef {object} Ledger
 * @property {string[]} secrets every code that rows were sent under; the first is the one in use
 * @property {boolean} agreed whether the player has consented to runs being published
 * @property {boolean} leaving whether the server has yet to remove the player's rows
 * @property {boolean} hasLeft whether it has, and nothing has been agreed to since
 * @property {string[]} peeked the dates whose hidden cards the coach has told of
 * @property {Record<string, Run>} runs
 *
 * @typedef {Ledger & {on: boolean, name: string}} Competitor
 */

/** @param {unknown} list @returns {string[]} */
const texts = (list) =>
  Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];

/** @param {unknown} runs @returns {[string, Run][]} */
const wholeRuns = (runs) =>
  Object.entries(runs ?? {}).filter(([, run]) => Array.isArray(run?.moves));

/** @param {string | null} text @returns {Ledger} */
function parseLedger(text) {
  const { secrets, agreed, leaving, hasLeft, peeked, runs } = parseFields(text);
  return {
    secrets: texts(secrets),
    agreed: agreed === true,
    leaving: leaving === true,
    hasLeft: hasLeft === true,
    peeked: texts(peeked),
    runs: Object.fromEntries(wholeRuns(runs)),
  };
}

/** @param {Run | undefined} run */
export const isWaiting = (run) => Boolean(run && !run.sentAs && !run.refusal);

/** The code under which rows of this player's may be on a board; "" if none can be.
 * @param {Ledger} ledger */
export const codeInUse = ({ secrets, leaving, hasLeft }) =>
  (!leaving && !hasLeft && secrets[0]) || "";

/** The ledger with a won run, unless it has a better one of that date.
 * @param {Ledger} ledger @param {string} date @param {Run} run @returns {Ledger} */
export function withRun(ledger, date, run) {
  const best = ledger.runs[date];
  const isKnown = best?.refusal
    ? isSameLine(best.moves, run.moves)
    : best?.moves.length <= run.moves.length;
  if (isKnown) return ledger;
  // Only runs that the server has answered for good make way.
  const kept = Object.entries(ledger.runs)
    .sort(([a], [b]) => (a < b ? 1 : -1))
    .filter(([, kept], place) => place < DATES_KEPT || isWaiting(kept));
  return { ...ledger, runs: { ...Object.fromEntries(kept), [date]: run } };
}

/** The ledger with whatever the first release has stored beside the switch.
 * @param {Ledger} ledger @param {Record<string, unknown>} earlier */
function withEarlier(ledger, { secret, runs }) {
  const isNew = typeof secret === "string" && secret && !ledger.secrets.includes(secret);
  const known = isNew
    ? { ...ledger, agreed: true, hasLeft: false, secrets: [...ledger.secrets, secret] }
    : ledger;
  return wholeRuns(runs).reduce((all, [date, run]) => withRun(all, date, run), known);
}

/** @param {Pick<Store, "read">} store @returns {Competitor} */
export function readCompetitor(store) {
  const shared = parseFields(store.read(SWITCH));
  const name = typeof shared.name === "string" ? shared.name : "";
  return { ...withEarlier(parseLedger(store.read(LEDGER)), shared), on: Boolean(shared.on), name };
}

/** Whether the player has ever touched the switch. @param {Store} store */
export const hasSwitch = (store) => "version" in parseFields(store.read(SWITCH));

/** @param {Store} store @param {(ledger: Ledger) => Ledger} change
 * @param {{on?: boolean, name?: string}} [switched] */
export function changeCompetitor(store, change, switched = {}) {
  const earlier = parseFields(store.read(SWITCH));
  const isSafe = store.update(LEDGER, (text) =>
    JSON.stringify({ version: 1, ...change(withEarlier(parseLedger(text), earlier)) }),
  );
  const { agreed, secrets } = parseLedger(store.read(LEDGER));
  store.update(SWITCH, (text) => {
    const { on, ...shared } = { version: 1, name: "", ...parseFields(text), ...switched };
    // An older tab gets the secret only while sending is wanted. Off makes the text shorter, so
    // even a full store takes it.
    const moved = isSafe && { secret: on && agreed ? secrets[0] : "", runs: {} };
    return JSON.stringify({ ...shared, ...moved, on: on || undefined });
  });
}

/** The runs that may go to the server now. Off means off: nothing else decides what is sent.
 * @param {Competitor} competitor */
export function dueRuns({ on, agreed, leaving, name, secrets: [player], runs }) {
  if (!on || !agreed || leaving || !name || !player) return [];
  return Object.entries(runs)
    .filter(([, run]) => !run.refusal && run.sentAs !== name)
    .map(([date, { moves }]) => ({ date, name, player, moves }));
}
