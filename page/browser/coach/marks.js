// Marks a move that was played, beside the better one that the table marks as it does a hint.

import { wholePile } from "../table/controls.js";

/** @param {Pick<import("../game-page.js").Page, "app" | "game" | "controls">} page
 * @param {string | null} played
 * @param {string | null} [better] */
export function markMoves({ app, game, controls }, played, better = null) {
  controls.markMove(better);
  const route = played && game.route(app.position, played);
  controls.table.mark("played-from", route ? [route.from] : []);
  controls.table.mark(
    "played-to",
    route && route.to !== route.from.pile ? [wholePile(route.to)] : [],
  );
}
