// The Aces Up page.

import { WINNING_DISCARDS } from "../games/aces-up.js";
import { canMove } from "../games/rules.js";
import { loadExtras } from "../site.js";
import { preloadSolver } from "../solver/engine.js";
import { mostDiscards, solve } from "../solver/solver.js";
import { acesUpVariant } from "../table/aces-up-variant.js";
import { clearNotice, say } from "../ui/messages.js";
import { whileSolving } from "../ui/solving.js";
import { createGamePage } from "./game-page.js";

/** @import {AcesUp} from "../games/aces-up.js" */

// A Winnable deal cannot be shown before the solver runs, so it starts first.
const solverLoaded = preloadSolver();
solverLoaded.catch(() => {});

const page = createGamePage(acesUpVariant, {
  hint() {
    const signal = page.session.untilChanged;
    whileSolving(showHint(signal), { signal, onSlow: () => say("Searching…") });
  },
  checkEnding,
  dealActions: () => [],
});

const position = () => /** @type {AcesUp} */ (page.session.position);

/** @param {AbortSignal} signal */
async function showHint(signal) {
  const now = position();
  const solved = await solve(now, signal);
  const best = solved.verdict === "winnable" ? solved : await mostDiscards(now, signal);
  const [move] = best.line;
  const advice = move && acesUpVariant.describe(now, move);
  page.controls.markMove(move ?? null);
  if (best.verdict === "winnable") return say(`Hint: ${advice}. This line wins.`);

  const isProved = [solved, best].some(({ verdict }) => verdict === "unwinnable");
  const verdict = isProved ? "No winning line is left." : "No win was found, though one may exist.";
  const total = now.discards.length + best.line.filter((step) => step.endsWith("x")).length;
  if (move) say(`${verdict} Best found, for ${total} discards: ${advice}.`);
  else
    say(
      `${verdict} ${best.verdict === "unknown" ? "No further discard was found." : "No more cards can leave."}`,
    );
}

function checkEnding() {
  if (canMove(position())) return clearNotice("outcome");
  page.showLoss(
    `No moves are left. You discarded ${position().discards.length} of ${WINNING_DISCARDS} cards.`,
  );
}

page.start();
loadExtras(() => solverLoaded);
