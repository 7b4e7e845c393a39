// The Klondike page.

import { attachCompete } from "./browser/compete/index.js";
import { attachDailies } from "./browser/daily/index.js";
import { startGamePage } from "./browser/game-page.js";
import { loadExtras } from "./browser/site.js";
import { preloadSolver } from "./browser/solver/engine.js";
import { wholePile } from "./browser/table/controls.js";
import { say } from "./browser/ui/notices.js";
import { t } from "./browser/words.js";
import { klondike } from "./games/klondike/index.js";

/** @param {import("./browser/table/controls.js").Controls} controls */
function sendUp(controls) {
  const { table } = controls;
  const spot = controls.held ?? table.spotOf(table.stopAt(controls.cursor));
  if (spot && spot.index >= 0) controls.drop(spot, "foundation");
  else say(t("klondike.refusal.nothingUp"));
}

startGamePage(klondike, (page) => ({
  deals: attachDailies(page),
  menu: attachCompete(page),
  shortcuts: { w: () => page.controls.focus(wholePile("waste")), f: () => sendUp(page.controls) },
}));
loadExtras(preloadSolver);
