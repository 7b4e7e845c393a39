// The CPU time of the plan and outlook of fresh deals, in the page's own code: node benchmarks/outlook.js
// It reads the main thread's clock, so it needs Linux, and it takes the budgets from Python.

import { readFileSync } from "node:fs";
import { boardAt, freeCards, positionFor } from "../page/solve/board.js";
import { outlookOf } from "../page/solve/outlook.js";
import { acesUpToSolve } from "../page/games/aces-up/listing.js";
import { klondikeToSolve } from "../page/games/klondike/listing.js";
import { shuffledDeck } from "../page/deals/shuffle.js";
import { offeredVariants } from "../page/games/variant.js";
import { NEVER as signal, siteData, solverFor } from "../tests/page/support.js";

const DEALS = 10;
const { budgets } = siteData("solve");
const milliseconds = () => readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0] / 1e6;

for (const game of [klondikeToSolve, acesUpToSolve]) {
  for (const variant of offeredVariants(game)) {
    const times = [];
    for (let number = 1; number <= DEALS; number++) {
      const deal = game.opening(shuffledDeck(`${game.id}/${number}`), variant.options);
      const board = boardAt({ game, variant }, deal, game.knowledge([deal])[0].unseen);
      const [position, unknown] = [positionFor(board), freeCards(board)];
      const solver = solverFor(game, budgets);
      const start = milliseconds();
      await solver.askCoach("advise", game.known(position, unknown), signal);
      await outlookOf(board, position, unknown, { solver, budgets, signal });
      times.push(Math.round(milliseconds() - start));
    }
    times.sort((a, b) => a - b);
    console.log(`${variant.id}: median ${times[DEALS / 2]} ms, most ${times.at(-1)} ms`);
  }
}
