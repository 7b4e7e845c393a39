// Share links. The moves travel in the fragment, which no server sees. The format is permanent:
// `#v1.COUNT.MOVE-MOVE-...`, where the count shows whether the link was cut short.

import { replay } from "../games/rules.js";
import { DealError } from "./deals.js";

/** @import {Deal} from "../types.js" */

const MOST_MOVES = 10_000;
const VERSION = /^#v(\d+)/i;

/** @param {string} fragment */
export const isShareLink = (fragment) => VERSION.test(fragment);

/** @param {readonly string[]} moves */
export const movesFragment = (moves) =>
  moves.length ? `#v1.${moves.length}.${moves.join("-")}` : "";

/** The moves that a fragment carries, checked under the rules; none if it is no share link.
 * @param {Deal} deal @param {string} fragment */
export function sharedMoves(deal, fragment) {
  const version = VERSION.exec(fragment)?.[1];
  if (version === undefined) return [];
  if (version !== "1") throw new DealError("This link was made by a newer version of the site.");
  // Mail and chat programs take the punctuation after a link for part of it.
  const [, count, line = ""] = fragment.toLowerCase().split(/[.,;:!?)%]/, 3);
  if (Number(count) > MOST_MOVES) throw new DealError("This link has too many moves to open.");
  const moves = line ? line.split("-") : [];
  if (`${moves.length}` !== count)
    throw new DealError("This link is damaged: part of it is missing.");
  if (!replay(deal.opening, moves)) {
    throw new DealError("This link is damaged: its moves cannot be played on its deal.");
  }
  return moves;
}
