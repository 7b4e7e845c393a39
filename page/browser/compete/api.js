// The leaderboard's routes.

import { parseFields } from "../../core/store.js";

/** @import {Failure, Server} from "../../core/outbox.js" */

const TIMEOUT_MS = 10_000;

/**
 * @typedef {{rank: number, name: string, actions: number}} Entry
 * @typedef {Entry & {hidden: boolean, index: number | null, band?: number | null}} OwnRow
 * @typedef {{least: number, most: number, runs: number}} Band
 * @typedef {object} Board
 * @property {Entry[]} entries
 * @property {number} total
 * @property {string | null} next
 * @property {boolean} open
 * @property {OwnRow | null} you
 * @property {Band[]} [spread]
 */

/** @param {URL} base the address under which `api/...` lives */
export function connect(base) {
  const runs = new URL("api/runs", base);
  /** @param {string} secret @returns {Record<string, string>} */
  const asPlayer = (secret) => (secret ? { "Winnable-Player": secret } : {});
  /** @param {Promise<object>} reply */
  const failureOf = async (reply) =>
    "reason" in (await reply) ? /** @type {Failure} */ (await reply) : null;
  return {
    host: base.host,
    /** @param {string} date @param {string} secret @param {string | null} after
     * @returns {Promise<Board | Failure>} */
    read: (date, secret, after) =>
      ask(new URL(`api/leaderboard/${date}?${after ? `after=${after}` : "limit=10"}`, base), {
        headers: asPlayer(secret),
      }),
    /** @type {Server["send"]} */
    send: (run) =>
      failureOf(
        ask(runs, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(run),
        }),
      ),
    /** @type {Server["remove"]} */
    remove: (secret) => failureOf(ask(runs, { method: "DELETE", headers: asPlayer(secret) })),
  };
}

/** @param {URL} url @param {RequestInit} options @returns {Promise<any>} */
async function ask(url, options) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await fetch(url, { ...options, signal, cache: "no-store" });
    const body = parseFields(await reply.text());
    if (reply.ok && (body.entries || body.rank || "removed" in body)) return body;
    const retryAfter = Number(reply.headers.get("Retry-After")) || 0;
    if (body.reason && body.detail)
      return { reason: body.reason, nameFault: body.name_fault, retryAfter };
    // Someone else answered: a proxy that is waiting for the server, or a static host.
    const passing =
      [408, 429, 431].includes(reply.status) || (reply.status > 499 && reply.status !== 501);
    return { reason: passing ? "unavailable" : "absent", retryAfter };
  } catch {
    return { reason: "unavailable" };
  }
}
