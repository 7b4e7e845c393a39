// Finds the mistakes in the player's latest finished games, and sums them up.

import { judgeMoves } from "../coach/review.js";
import { gradeIfWinnable } from "../deals/grades.js";
import { keepMistakes, reviewedGames } from "../store/mistakes.js";
import { allSaves, branchOf } from "../store/saves.js";
import { allWins, mergeWin } from "../store/wins.js";
import { hasOthersMoves, playedMoves, timelineOf } from "../table/timeline.js";

/** @import {CoachedGame, Context} from "../types.js" */
/** @import {Solver} from "../engine/solver.js" */

const GAMES_COUNTED = 40;
const FEWEST_FOR_A_TREND = 10;
const THEMES_SHOWN = 3;

/** Gives how many games are still to be judged: at once, and again after each.
 * @param {{context: Context, game: CoachedGame, solver: Solver}} means @param {AbortSignal} signal */
export async function* judgeGames({ context, game, solver }, signal) {
  const { store, deals } = context;
  const judged = new Map(reviewedGames(context));
  const waiting = allSaves(store)
    .filter((save) => save.state !== "playing" && !hasOthersMoves(save) && !branchOf(save.key))
    .filter((save) => deals.owns(save.deal))
    .slice(0, GAMES_COUNTED)
    .map((save) => ({ ...save, moves: save.state === "won" ? save.moves : playedMoves(save) }))
    .filter((save) => judged.get(save.deal)?.length !== save.moves.length);
  for (const [done, save] of waiting.entries()) {
    const deal = deals.fromId(save.deal);
    const line = deal?.thresholds && timelineOf(deal.opening, save.moves);
    if (!deal || !line?.positions.length) continue;
    yield waiting.length - done;
    const moves = [];
    for await (const move of judgeMoves(game, line, solver, signal)) moves.push(move);
    keepMistakes(context, deal, line, moves, save.time);
  }
  yield 0;
}

/** The commonest themes of mistake. With enough games, each has its count in the later and in the
 * earlier half of them. @param {Context} context
 * @template Theme @param {(kind: string) => Theme} themeOf */
export function summaryOf(context, themeOf) {
  const games = reviewedGames(context)
    .filter(([, { length }]) => length)
    .slice(0, GAMES_COUNTED)
    .map(([, { mistakes }]) =>
      mistakes.flatMap(({ kind }) => (kind === undefined ? [] : [themeOf(kind)])),
    );
  const half = games.length < FEWEST_FOR_A_TREND ? 0 : games.length >> 1;
  /** @param {Theme} theme @param {number} from @param {number} to */
  const countOf = (theme, from, to) =>
    games
      .slice(from, to)
      .flat()
      .filter((each) => each === theme).length;
  const themes = [...new Set(games.flat())].map((theme) => ({
    theme,
    count: countOf(theme, 0, games.length),
    later: countOf(theme, 0, half),
    earlier: countOf(theme, half, 2 * half),
  }));
  const commonest = themes.sort((a, b) => b.count - a.count).slice(0, THEMES_SHOWN);
  return { games: games.length, half, commonest };
}

/** Notes the grade of each win that has none yet, and says whether there was any.
 * @param {import("../types.js").Context} context @param {Solver} solver @param {AbortSignal} signal */
export async function gradeWins({ store, deals }, solver, signal) {
  let hasGraded = false;
  for (const { id, ...win } of allWins(store)) {
    const deal = win.grade ? null : deals.fromId(id);
    const grade = deal && (await gradeIfWinnable(deal, solver, signal));
    if (grade) mergeWin(store, deal, { ...win, grade });
    hasGraded ||= Boolean(grade);
  }
  return hasGraded;
}
