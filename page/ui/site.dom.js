// What the builder tells the page.

import { byId } from "./elements.dom.js";
import { addMessages } from "./words.js";

/** @type {import("../types.js").SiteData} */
export const site = JSON.parse(byId("site-data").textContent ?? "");
addMessages(site.messages, document.documentElement.lang);

export const siteRoot = new URL(site.root, location.href);

/** A file of this page's own build. @param {string} name */
export const staticUrl = (name) => new URL(site.static + name, siteRoot);

/** Resolves once the first screen is painted. A hidden tab paints none, and does not wait. */
export const pageShown = new Promise((resolve) => {
  const afterPaint = () => setTimeout(resolve);
  if (document.hidden) afterPaint();
  requestAnimationFrame(afterPaint);
});
