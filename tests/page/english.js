// The page's own English, under Node.

import { readFile } from "./support.js";

const messages = JSON.parse(readFile("src/winnable/site/messages.json"));
const data = { textContent: JSON.stringify({ root: "/", messages }) };
Object.assign(globalThis, {
  document: { documentElement: { lang: "en" }, getElementById: () => data },
  location: { href: "http://localhost/" },
  matchMedia: () => ({}),
  requestAnimationFrame() {},
});

export const { sentences } = await import("../../page/browser/words.js");
