// The one way into Compete. The core decides what is a run and what may be sent.

import { takesRuns } from "../../core/dates.js";
import { site, siteRoot } from "../site.js";
import { t } from "../words.js";
import { connect } from "./api.js";
import { showPanel } from "./panel.js";
import { Sync } from "./sync.js";

/** @import {Button} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

/** May be called before or after a deal is on the table. Gives the function that lists the ways to
 * the panel. @param {Page} page @returns {() => Button[]} */
export function attachCompete(page) {
  if (site.leaderboard === null) return () => [];
  const { app } = page;
  const goToPanel = showPanel(page, new Sync(app, connect(new URL(site.leaderboard, siteRoot))));
  return () => {
    const date = app.state.deal?.date;
    if (!date) return [];
    const isNext = app.competitor.on && takesRuns(date, app.world.clock.now());
    return [{ label: t(isNext ? "compete.board" : "compete.name"), isNext, run: goToPanel }];
  };
}
