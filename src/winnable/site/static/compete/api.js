// The leaderboard's two routes.

import { parseFields } from "../session/storage.js";

const TIMEOUT_MS = 10_000;

/**
 * @typedef {{rank: number, name: string, actions: number}} Entry
 * @typedef {Entry & {hidden: boolean, index: number | null}} OwnRow
 * @typedef {{entries: Entry[], total: number, next: string | null, open: boolean, you: OwnRow | null}} Board
 * @typedef {{reason: string, detail?: string, retryAfter?: number}} Failure
 *   The server's reason; or "unavailable" with no answer, or "absent" where there is no server.
 */

/** @param {URL} base @param {string} date @param {string} secret @param {string | null} after
 * @returns {Promise<Board | Failure>} */
export const readBoard = (base, date, secret, after) =>
  ask(new URL(`api/leaderboard/${date}?${after ? `after=${after}` : "limit=10"}`, base), {
    headers: secret ? { "Winnable-Player": secret } : {},
  });

/** @param {URL} base @param {{date: string, name: string, player: string, moves: string[]}} run
 * @returns {Promise<OwnRow | Failure>} */
export const sendRun = (base, run) =>
  ask(new URL("api/runs", base), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(run),
  });

/** @param {URL} url @param {RequestInit} options @returns {Promise<any>} */
async function ask(url, options) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await fetch(url, { ...options, signal, cache: "no-store" });
    const body = parseFields(await reply.text());
    if (reply.ok && (body.entries || body.rank)) return body;
    const retryAfter = Number(reply.headers.get("Retry-After")) || 0;
    if (body.reason && body.detail) return { ...body, retryAfter };
    // Someone else answered: a proxy that is waiting for the server, or a static host.
    const passing =
      [408, 429].includes(reply.status) || (reply.status > 499 && reply.status !== 501);
    return { reason: passing ? "unavailable" : "absent", retryAfter };
  } catch {
    return { reason: "unavailable" };
  }
}
