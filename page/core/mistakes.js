// The kinds of mistake in the player's latest finished games. docs/page.md has the permanent format.

import { hasOthersMoves } from "./saves.js";
import { parseFields } from "./store.js";

/** @import {Deals} from "./deals.js" */
/** @import {Save} from "./saves.js" */
/** @import {Store} from "./store.js" */

export const MISTAKES = "mistakes";
/** Of each game. */
const GAMES_KEPT = 40;
const FEWEST_FOR_A_TREND = 10;
const THEMES_SHOWN = 3;

/** A judged game: when it ended, how many moves it had, and the kind of each mistake.
 * @typedef {[time: number, moves: number, kinds: string[]]} Judged */

/** @param {unknown} games @returns {[deal: string, game: Judged][]} the latest first */
const entriesOf = (games) =>
  Object.entries(games ?? {})
    .filter(([, game]) => Array.isArray(game) && Array.isArray(game[2]) && game[0] >= 0)
    .sort(([, a], [, b]) => b[0] - a[0]);

/** @param {Store} store @param {Deals} deals */
export const judgedGames = (store, deals) =>
  entriesOf(parseFields(store.read(MISTAKES)).games).filter(([deal]) => deals.owns(deal));

/** Adds judged games, and keeps the latest of each game.
 * @param {Store} store @param {Deals[]} allDeals @param {{games?: unknown}} added */
export function mergeMistakes(store, allDeals, added) {
  if (!entriesOf(added.games).length) return;
  store.update(MISTAKES, (text) => {
    const both = [...entriesOf(parseFields(text).games), ...entriesOf(added.games)];
    const latest = entriesOf(Object.fromEntries(both.sort(([, a], [, b]) => a[0] - b[0])));
    const kept = allDeals.flatMap((deals) =>
      latest.filter(([deal]) => deals.owns(deal)).slice(0, GAMES_KEPT),
    );
    return JSON.stringify({ version: 1, games: Object.fromEntries(kept) });
  });
}

/** The moves with which a game was won or lost. @param {Save} save */
export const finalMoves = ({ moves, cursor, state }) =>
  state === "won" ? moves : moves.slice(0, cursor);

/** The finished games that belong in the summary and are not in it yet.
 * @param {(Save & {key: string})[]} saves the latest first @param {Store} store @param {Deals} deals */
export function gamesToJudge(saves, store, deals) {
  const judged = judgedGames(store, deals);
  const oldest = judged[GAMES_KEPT - 1]?.[1][0] ?? -1;
  const lengths = new Map(judged.map(([deal, [, moves]]) => [deal, moves]));
  return saves
    .filter((save) => save.state !== "playing" && !hasOthersMoves(save) && !save.key.includes("~"))
    .filter((save) => deals.owns(save.deal) && save.time > oldest)
    .slice(0, GAMES_KEPT)
    .filter((save) => lengths.get(save.deal) !== finalMoves(save).length)
    .filter((save) => deals.fromId(save.deal)?.thresholds);
}

/** The commonest themes of mistake. With enough games, each has its count in the later and in the
 * earlier half of them. @param {Store} store @param {Deals} deals
 * @template Theme @param {(kind: string) => Theme} themeOf */
export function summaryOf(store, deals, themeOf) {
  const games = judgedGames(store, deals).map(([, [, , kinds]]) => kinds.map(themeOf));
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
