// Finds the mistakes in the player's latest finished games, and sums them up by their lessons.

import { lessonOf, reviewMoves, teachingKind } from "../coach/review.js";
import { keepMistakes, reviewedGames } from "../store/mistakes.js";
import { allSaves, branchOf } from "../store/saves.js";
import { hasOthersMoves, playedMoves, timelineOf } from "../table/timeline.js";

/** @import {CoachedGame, Context} from "../types.js" */

const GAMES_JUDGED = 20;
const FEWEST_FOR_A_TREND = 10;
const LESSONS_SHOWN = 3;

/** Gives how many games are still to be judged: at once, and again after each.
 * @param {import("../coach/adviser.js").Adviser} adviser @param {Context} context @param {AbortSignal} signal */
export async function* judgeGames(adviser, context, signal) {
  const { store, deals } = context;
  const judged = new Map(reviewedGames(context));
  const waiting = allSaves(store)
    .filter((save) => save.state !== "playing" && !hasOthersMoves(save) && !branchOf(save.key))
    .filter((save) => deals.owns(save.deal))
    .slice(0, GAMES_JUDGED)
    .map((save) => ({ ...save, moves: save.state === "won" ? save.moves : playedMoves(save) }))
    .filter((save) => judged.get(save.deal)?.length !== save.moves.length);
  for (const [done, save] of waiting.entries()) {
    const deal = deals.fromId(save.deal);
    const line = deal?.thresholds && timelineOf(deal.opening, save.moves);
    if (!deal || !line?.positions.length) continue;
    yield waiting.length - done;
    const moves = [];
    for await (const move of reviewMoves(adviser, line, signal)) moves.push(move);
    keepMistakes(context, deal, line, moves, (move) => teachingKind(adviser.game, move), save.time);
  }
  yield 0;
}

/** The lessons of the commonest mistakes; "" stands for those that have none. With enough games, each
 * has its count in the latest few and in as many before them.
 * @param {CoachedGame} game @param {Context} context */
export function summaryOf(game, context) {
  const games = reviewedGames(context)
    .filter(([, { length }]) => length)
    .map(([, { mistakes }]) =>
      mistakes.flatMap(({ kind }) => (kind === undefined ? [] : [lessonOf(game, kind)])),
    );
  const half = games.length < FEWEST_FOR_A_TREND ? 0 : Math.min(games.length >> 1, GAMES_JUDGED);
  /** @param {string} lesson @param {number} from @param {number} to */
  const countOf = (lesson, from, to) =>
    games
      .slice(from, to)
      .flat()
      .filter((each) => each === lesson).length;
  const lessons = [...new Set(games.flat())].map((lesson) => ({
    lesson,
    count: countOf(lesson, 0, games.length),
    later: countOf(lesson, 0, half),
    earlier: countOf(lesson, half, 2 * half),
  }));
  const commonest = lessons.sort((a, b) => b.count - a.count).slice(0, LESSONS_SHOWN);
  return { games: games.length, half, commonest };
}
