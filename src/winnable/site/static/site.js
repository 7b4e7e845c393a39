// What the builder tells the page, and the work that waits until the page is on screen.

import { byId } from "./ui/dom.js";

/**
 * @type {{
 *   root: string,
 *   leaderboard: string | null,
 *   highestDeal: number,
 *   megabytes: number,
 *   budgets: {quick: number, full: number, discards: number},
 *   daily: {first: string, entries: string},
 * }}
 */
const data = JSON.parse(byId("site-data").textContent ?? "");
const root = new URL(data.root, location.href);

export const site = { ...data, root, apiBase: new URL(data.leaderboard ?? "", root) };

/** Loads what play does not need at first, then marks the page as complete.
 * @param {(() => Promise<unknown>)[]} extras */
export async function loadExtras(...extras) {
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve, { once: true }));
  }
  const loads = await Promise.allSettled([goOffline, ...extras].map((load) => load()));
  for (const load of loads) if (load.status === "rejected") console.warn(load.reason);
  document.documentElement.dataset.complete = "";
}

async function goOffline() {
  const { registerOffline } = await import("./offline/register.js");
  await registerOffline(root);
}
