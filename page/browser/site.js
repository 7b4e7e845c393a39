// What the builder tells the page, and the work that waits until the page is on screen.

import { registerOffline } from "./offline/register.js";
import { byId } from "./ui/dom.js";

/** @type {import("../types.js").SiteData} */
export const site = JSON.parse(byId("site-data").textContent ?? "");

export const siteRoot = new URL(site.root, location.href);

export const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else addEventListener("load", resolve, { once: true });
});

/** Loads what play does not need at first, then marks the page as complete.
 * @param {(() => Promise<unknown>)[]} extras */
export async function loadExtras(...extras) {
  await pageLoaded;
  registerOffline(new URL(site.worker, siteRoot));
  const loads = await Promise.allSettled(extras.map((load) => load()));
  for (const load of loads) if (load.status === "rejected") console.warn(load.reason);
  document.documentElement.dataset.complete = "";
}
