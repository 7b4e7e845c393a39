// The leaderboard's routes.

import { parseFields } from "../store/store.js";

/** @import {Failure, Server} from "./outbox.js" */
/** @import {ReadPage} from "./standings.js" */

const TIMEOUT_MS = 10_000;

/** @param {URL} base the address under which `api/...` lives */
export function connect(base) {
  /** @param {string} secret @returns {Record<string, string>} */
  const asPlayer = (secret) => (secret ? { "Winnable-Player": secret } : {});
  /** @param {string} method @param {string} secret @param {object} [body]
   * @returns {Promise<Failure | null>} */
  async function change(method, secret, body, query = "") {
    const headers = { ...asPlayer(secret), ...(body && { "Content-Type": "application/json" }) };
    const reply = await ask(new URL(`api/runs${query}`, base), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return "reason" in reply ? reply : null;
  }
  return {
    host: base.host,
    /** @type {ReadPage} */
    read: (date, secret, after) =>
      ask(new URL(`api/leaderboard/${date}?${after ? `after=${after}` : "limit=10"}`, base), {
        headers: asPlayer(secret),
      }),
    /** @type {Server["send"]} */
    send: (run) => change("POST", "", run),
    /** @type {Server["rename"]} */
    rename: (secret, name) => change("PATCH", secret, { name }),
    /** @type {Server["remove"]} */
    remove: (secret, time) =>
      change("DELETE", secret, undefined, time ? `?before=${new Date(time).toISOString()}` : ""),
  };
}

/** @param {URL} url @param {RequestInit} options @returns {Promise<any>} */
async function ask(url, options) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await fetch(url, { ...options, signal, cache: "no-store" });
    const body = parseFields(await reply.text());
    if (reply.ok && ["entries", "rank", "renamed", "removed"].some((key) => key in body))
      return body;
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
