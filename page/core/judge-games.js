// Works out the summary of mistakes, a game at a time.

import { replay } from "../games/rules.js";
import { finalMoves, gamesToJudge, mergeMistakes } from "./mistakes.js";
import { judgeMoves } from "./review.js";
import { allSaves } from "./saves.js";

/** @import {Game} from "../types.js" */
/** @import {App} from "./app.js" */
/** @import {Deals} from "./deals.js" */
/** @import {Solver} from "./solver.js" */

/** Gives how many games are still to be judged: at once, and again after each.
 * @param {{app: App, game: Game, solver: Solver}} table @param {Deals[]} allDeals
 * @param {AbortSignal} signal */
export async function* judgeGames({ app, game, solver }, allDeals, signal) {
  const { store, deals } = app.world;
  const saves = gamesToJudge(allSaves(store), store, deals);
  for (const [done, save] of saves.entries()) {
    yield saves.length - done;
    const [deal, moves] = [deals.fromId(save.deal), finalMoves(save)];
    const positions = deal && replay(deal.opening, moves);
    if (!positions) continue;
    const kinds = [];
    for await (const { label, played } of judgeMoves(game, { moves, positions }, solver, signal))
      if (label === "mistake") kinds.push(played.reason?.kind ?? "");
    const games = { [save.deal]: [save.time, moves.length, kinds] };
    app.dispatch({ type: "record", write: () => mergeMistakes(store, allDeals, { games }) });
  }
  yield 0;
}
