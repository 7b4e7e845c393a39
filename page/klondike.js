// The Klondike page.

import { attachDailies } from "./browser/daily/index.js";
import { startGamePage } from "./browser/game-page.js";
import { Part } from "./browser/parts.js";
import { site } from "./browser/site.js";
import { wholePile } from "./browser/table/controls.js";
import { say } from "./browser/ui/notices.js";
import { t } from "./browser/words.js";
import { klondikeBasics } from "./games/klondike/basics.js";

/** @param {import("./browser/table/controls.js").Controls} controls */
function sendUp(controls) {
  const { table } = controls;
  const spot = controls.held ?? table.spotOf(table.stopAt(controls.cursor));
  if (spot && spot.index >= 0) controls.drop(spot, "foundation");
  else say(t("klondike.refusal.nothingUp"));
}

/** @param {import("./browser/game-page.js").Page} page */
const competePart = (page) =>
  new Part("compete", async () => {
    const { attachCompete } = await import("./browser/compete/index.js");
    return page.app.joinLate(() => attachCompete(page));
  });

const advice = new Part(
  "klondike",
  async () => (await import("./games/klondike/index.js")).klondike,
);

startGamePage(klondikeBasics, advice, (page) => ({
  deals: attachDailies(page),
  menu: site.leaderboard === null ? undefined : competePart(page),
  shortcuts: { w: () => page.controls.focus(wholePile("waste")), f: () => sendUp(page.controls) },
}));
