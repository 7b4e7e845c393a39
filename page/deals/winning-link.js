// A link to any position may end with `win1.COUNT.MOVE-MOVE-...`, a line that wins from there. The
// format is permanent. No first move needs it, so it stands apart from links.js.

import { replay } from "../games/moves.js";
import { Refusal } from "./deals.js";
import { readAddress, readFragment } from "./links.js";

/** The line, checked under the rules; none if the address has no such ending.
 * @param {import("../types.js").Position} start @param {string} address */
export function readWinningLine(start, address) {
  const written = /[#/]win(\d.*)/i.exec(readAddress(address).fragment)?.[1];
  if (!written) return [];
  const { moves } = readFragment({ opening: start }, `#v${written}`);
  if (!replay(start, moves)?.at(-1)?.isWon) throw new Refusal(["link.illegal"]);
  return moves;
}
