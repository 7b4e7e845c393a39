// Addresses and share links. Moves travel in the fragment, which no server sees. The format is
// permanent: `#v1.COUNT.MOVE-MOVE-...`, where the count shows whether the link was cut short. A
// challenge is the same with `#beat1` and a whole winning line.

import { replay } from "../games/moves.js";
import { Refusal } from "./deals.js";

/** @import {Deal} from "../types.js" */

const MOST_MOVES = 10_000;
const FRAGMENT = /^#(v|beat)(\d+)(?:\.(\d+)\.?([a-z\d]*(?:-[a-z\d]+)*))?/;
/** Mail and chat programs take the punctuation after a link for part of it, and may escape it. */
const TRAILING_PUNCTUATION = /(?:[^\w%]|_|%[0-2][\da-f]|%[357][a-f]|%60|%[89a-f][\da-f])+$/i;

/** @param {string} address a query and a fragment, either of which may be missing */
export function readAddress(address) {
  // Some programs escape a link's #.
  const [search, ...fragment] = address.replace(/%23(?=(v|beat|win)\d+\.)/i, "#").split("#");
  const query = new URLSearchParams(search.slice(0, 2000).replace(TRAILING_PUNCTUATION, ""));
  return { query, fragment: fragment.length ? `#${fragment.join("#")}` : "" };
}

/** @param {readonly string[]} moves */
export const movesFragment = (moves) =>
  moves.length ? `#v1.${moves.length}.${moves.join("-")}` : "";

/** @param {readonly string[]} moves */
export const challengeFragment = (moves) => movesFragment(moves).replace("v", "beat");

/** The moves that a fragment carries, checked under the rules; none if it is no share link.
 * @param {Pick<Deal, "opening">} deal @param {string} fragment */
export function readFragment(deal, fragment) {
  const [, kind, version, count, line] = FRAGMENT.exec(fragment.toLowerCase()) ?? [];
  const [moves, isChallenge] = [line ? line.split("-") : [], kind === "beat"];
  if (!kind) return { moves, isChallenge };
  if (version !== "1") throw new Refusal(["link.newer"]);
  if (Number(count) > MOST_MOVES) throw new Refusal(["link.tooLong"]);
  if (`${moves.length}` !== count) throw new Refusal(["link.cutShort"]);
  const end = replay(deal.opening, moves)?.at(-1);
  if (!end) throw new Refusal(["link.illegal"]);
  if (isChallenge && !end.isWon) throw new Refusal(["link.unfinished"]);
  return { moves, isChallenge };
}
