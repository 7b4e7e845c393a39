// Addresses and share links. Moves travel in the fragment, which no server sees. The format is
// permanent: `#v1.COUNT.MOVE-MOVE-...`, where the count shows whether the link was cut short.

import { replay } from "../games/rules.js";
import { Refusal } from "./deals.js";

/** @import {Deal} from "../types.js" */

const MOST_MOVES = 10_000;
const VERSION = /^#v(\d+)/i;
/** Mail and chat programs take the punctuation after a link for part of it, and may escape it. */
const TRAILING_PUNCTUATION = /(?:[^\w%]|_|%[0-2][\da-f]|%[357][a-f]|%60|%[89a-f][\da-f])+$/i;

/** @param {string} address a query and a fragment, either of which may be missing */
export function readAddress(address) {
  const [search, ...fragment] = address.split("#");
  const query = new URLSearchParams(search.slice(0, 2000).replace(TRAILING_PUNCTUATION, ""));
  return { query, fragment: fragment.length ? `#${fragment.join("#")}` : "" };
}

/** @param {readonly string[]} moves */
export const movesFragment = (moves) =>
  moves.length ? `#v1.${moves.length}.${moves.join("-")}` : "";

/** The moves that a fragment carries, checked under the rules; none if it is no share link.
 * @param {Deal} deal @param {string} fragment */
export function sharedMoves(deal, fragment) {
  const version = VERSION.exec(fragment)?.[1];
  if (version === undefined) return [];
  if (version !== "1") throw new Refusal(["link.newer"]);
  const [, count, line] =
    /^#v1\.(\d+)\.?([a-z\d]*(?:-[a-z\d]+)*)/.exec(fragment.toLowerCase()) ?? [];
  if (Number(count) > MOST_MOVES) throw new Refusal(["link.tooLong"]);
  const moves = line ? line.split("-") : [];
  if (`${moves.length}` !== count) throw new Refusal(["link.cutShort"]);
  if (!replay(deal.opening, moves)) throw new Refusal(["link.illegal"]);
  return moves;
}
