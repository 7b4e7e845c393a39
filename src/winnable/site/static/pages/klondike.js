// The Klondike page.

import { goToCompete, loadCompete } from "../compete-host.js";
import { hint, plainFinish, progressMove } from "../games/klondike-advice.js";
import { autoplay } from "../session/autoplay.js";
import { dateName, today } from "../session/dates.js";
import { dailyDeal, dateProblem } from "../session/deals.js";
import { loadExtras } from "../site.js";
import { preloadSolver } from "../solver/engine.js";
import { isDeadEnd, solve } from "../solver/solver.js";
import { wholePile } from "../table/controls.js";
import { klondikeVariant } from "../table/klondike-variant.js";
import { openCalendar } from "../ui/calendar.js";
import { clearNotice, say, showNotice } from "../ui/messages.js";
import { whileSolving } from "../ui/solving.js";
import { createGamePage } from "./game-page.js";

/** @import {Klondike} from "../games/klondike.js" */

const FINISH_PAUSE_MILLISECONDS = 75;
const DATE_CHECK_MILLISECONDS = 20_000;

const page = createGamePage(klondikeVariant, {
  hint: showHint,
  checkEnding,
  dealActions,
  menuActions: () => (session.deal.date ? [{ label: "Compete", run: goToCompete }] : []),
  shortcuts: { w: () => page.controls.focus(wholePile("waste")), f: sendUp },
});
const { controls, session } = page;

const position = () => /** @type {Klondike} */ (session.position);

/** @param {string} date */
function openDaily(date) {
  page.dealer.open(dailyDeal(date));
}

/** @returns {import("../types.js").Action[]} */
function dealActions() {
  const date = today();
  const past = { label: "Past deals", run: () => openCalendar(session.deal.date, openDaily) };
  if ((session.deal.date === date && !session.shared) || dateProblem(date)) return [past];
  return [{ label: "Today’s deal", run: () => openDaily(date) }, past];
}

/** @type {Klondike | null} */
let provedDeadEnd = null;

function showHint() {
  const move = hint(position());
  controls.markMove(move);
  if (move) say(`Hint: ${klondikeVariant.describe(position(), move)}.`);
  else if (position() === provedDeadEnd) say("No hint: no move leads any further.");
  else say("No hint here, which is not proof of a loss. The coach can tell if a win is left.");
}

function sendUp() {
  const { table } = controls;
  const spot = controls.held ?? table.spotOf(table.stopAt(controls.cursor));
  if (spot && spot.index >= 0) controls.drop(spot, "foundation");
  else say("There is no card here to send up.");
}

/** True during a move of "Send them all up", which needs no offer to finish. */
let isFinishing = false;

/** @param {string[]} line */
function offerFinish(line) {
  const run = () => {
    clearNotice("outcome");
    autoplay(session, line, FINISH_PAUSE_MILLISECONDS, (move) => {
      isFinishing = true;
      session.play(move);
      isFinishing = false;
    });
  };
  const actions = [{ label: "Send them all up", primary: true, run }];
  showNotice("outcome", { text: "Every card is face up.", tone: "good", actions });
}

function checkEnding() {
  if (isFinishing) return;
  const now = position();
  const isOpen = now.faceDown.every((count) => !count);
  const line = isOpen && plainFinish(now);
  if (line) return offerFinish(line);

  const signal = session.untilChanged;
  async function askSolver() {
    const answer = isOpen && (await solve(now, signal));
    if (answer && answer.verdict === "winnable") return offerFinish(answer.line);
    if (progressMove(now) || !(await isDeadEnd(now, signal))) return clearNotice("outcome");
    provedDeadEnd = now;
    page.showLoss("Dead end: no moves can uncover a card or get further on the foundations.");
  }
  // A notice that still holds stays in place; one that may not goes, unless the answer is quick.
  const forget = () => clearNotice("outcome");
  whileSolving(askSolver(), { signal, onSlow: forget, onFail: forget });
}

/** A page that is open across midnight keeps its game, and offers the new day's. */
function watchTheDate() {
  let known = today();
  function check() {
    const date = today();
    if (date === known) return;
    known = date;
    if (dateProblem(date) || session.deal.date === date) return;
    const actions = [{ label: "Play today’s deal", run: () => openDaily(date) }];
    showNotice("day", {
      text: `The deal for ${dateName(date)} is ready.`,
      actions,
      closable: true,
    });
  }
  setInterval(check, DATE_CHECK_MILLISECONDS);
  document.addEventListener("visibilitychange", check);
  session.subscribe(() => (session.deal.date === today() ? clearNotice("day") : check()));
}

watchTheDate();
page.start();
loadExtras(preloadSolver, () => loadCompete(session));
