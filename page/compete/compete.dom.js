// The one way into Compete.

import { takesRuns } from "../deals/dates.js";
import { say } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";
import { connect } from "./api.js";
import { askToSend } from "./names.dom.js";
import { showPanel } from "./panel.dom.js";
import { Sync } from "./sync.js";

/** May be called before or after a deal is on the table. Gives the function that lists the ways to
 * the panel. @param {import("../play/page.dom.js").Page} page
 * @returns {() => import("../types.js").Button[]} */
export function attachCompete(page) {
  const { app } = page;
  const server = connect(new URL(app.context.leaderboard));
  const sync = new Sync(app, server, {
    // Said under the cards. Scrolling to the board would leave the focus, and the keys, behind.
    tell: (news) => say(t(...news)),
    askToSend: (date) => queueMicrotask(() => askToSend(app, sync.outbox, server.host, date)),
    onAnswer: () => panel.draw(),
    later(run, milliseconds) {
      // At random, so that a room full of players does not come back in step.
      const timer = setTimeout(() => document.hidden || run(), milliseconds + 1000 * Math.random());
      return () => clearTimeout(timer);
    },
  });
  const panel = showPanel(page, sync);
  addEventListener("online", () => sync.sendAndRead());
  document.addEventListener("visibilitychange", () => document.hidden || sync.sendAndRead());
  return () => {
    const date = app.state.deal?.date;
    if (!date) return [];
    const isNext = app.competitor.on && takesRuns(date, app.context.clock.now());
    return [{ label: t(isNext ? "compete.board" : "compete.name"), isNext, run: panel.goTo }];
  };
}
