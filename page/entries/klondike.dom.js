// The Klondike page.

import { attachDailies } from "../daily/dailies.dom.js";
import { klondike } from "../games/klondike/game.js";
import { startGamePage } from "../play/page.dom.js";
import { Part } from "../ui/parts.dom.js";

/** @param {import("../play/page.dom.js").Page} page */
const competePart = (page) =>
  new Part("compete", async () => (await import("../compete/compete.dom.js")).attachCompete(page));

const advice = new Part(
  "advice",
  async () => (await import("../games/klondike/advice.js")).coachedKlondike,
);

startGamePage(klondike, advice, (page) => ({
  deals: attachDailies(page),
  menu: page.app.context.leaderboard ? competePart(page) : undefined,
}));
