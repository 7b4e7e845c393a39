// An embedded deal: one file with a table, Hint and perhaps a line to watch. It stores nothing.

import { Adviser } from "../../coach/adviser.js";
import { Coach } from "../../coach/coach.dom.js";
import { Solver } from "../../engine/solver.js";
import { poolFrom } from "../../engine/workers.dom.js";
import { acesUpToSolve } from "../../games/aces-up/listing.js";
import { klondikeToSolve } from "../../games/klondike/listing.js";
import { cascade } from "../../play/cascade.dom.js";
import { showLook } from "../../settings/look.dom.js";
import { USUAL_TABLE } from "../../table/geometry.js";
import { mountTable } from "../../table/table.dom.js";
import { timelineOf, upToCursor } from "../../table/timeline.js";
import { byId, setText } from "../../ui/elements.dom.js";
import { clearNotice, showNotice } from "../../ui/notices.dom.js";
import { site } from "../../ui/site.dom.js";
import { t } from "../../ui/words.js";
import "./embed.css";

const deal = JSON.parse(byId("deal-data").textContent ?? "");
/** @type {import("../../solve/types.js").SolveGame<any>} */
const game = deal.game === acesUpToSolve.id ? acesUpToSolve : klondikeToSolve;
const pool = poolFrom((name) => {
  const bytes = Uint8Array.from(atob(deal.files[name]), (byte) => byte.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
});
const solver = new Solver(pool, game, site.budgets);
const restart = { label: t("outcome.again"), run: () => table.act({ type: "seek", cursor: 0 }) };
const watch = () => coach.watchFromStart(deal.line, false);

showLook({});
const table = mountTable(game, {
  settings: () => ({ ...USUAL_TABLE, lowStock: false }),
  tools: {
    hint: { key: "h", can: () => !table.position.isWon, run: () => coach.hint() },
    "start-again": { can: () => table.timeline.cursor, run: restart.run },
    watch: { run: watch },
  },
});
// `scrollIntoView` would also scroll the page around the frame, away from what is being read.
table.board.bringIntoView = (spot) => {
  const card = table.board.stopAt(spot);
  const { top, bottom } = card.getBoundingClientRect();
  const room = innerHeight - Number.parseFloat(getComputedStyle(card).scrollMarginBottom);
  scrollBy(0, Math.min(top, 0) || Math.max(bottom - room, 0));
};
table.show(timelineOf(game.laidOut(deal.listing, deal.options)), { isQuiet: true });

const coach = new Coach(new Adviser(game, solver), {
  table,
  newDeal: restart,
  wasEntered: true,
  canJudge: () => deal.hasCoach,
  isAllowed: async () => true,
  notePeek() {},
  noteLoss() {},
  isContested: () => false,
  playFrom(from) {
    table.show(upToCursor(from));
    table.look(null);
  },
  keepMistakes() {},
});

/** @param {{steps: number}} change */
async function tellEnding({ steps }) {
  const { position, isLooking, untilMoved } = table;
  clearNotice("outcome");
  if (isLooking) return;
  if (position.isWon) {
    showNotice("outcome", { text: t("solve.won"), tone: "good", actions: [restart] });
    return steps > 0 && cascade(table, () => {});
  }
  const ending = await game.ending(position, solver, untilMoved).catch(() => null);
  if (ending && "lost" in ending && !untilMoved.aborted)
    showNotice("outcome", { text: t(...ending.lost), tone: "bad", actions: [restart] });
}

table.subscribe((change) => {
  setText(byId("how-to-move"), "");
  tellEnding(change);
});
const rules = game.rulesName?.(deal.options);
setText(byId("rules-name"), rules ? t(...rules) : "");
setText(byId("how-to-move"), t(...game.howToMove(table.settings)));
document.documentElement.dataset.ready = "";
table.fit();
if (deal.line.length) watch();
else tellEnding({ steps: 0 });
// Without the solver the cards still play, and Hint says what is wrong.
pool.prepare().then(() => byId("stage").toggleAttribute("data-complete"), console.warn);
