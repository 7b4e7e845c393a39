// What lists of games say of a save.

import { hasOthersMoves } from "../table/timeline.js";
import { branchOf } from "./saves.js";

/** @import {KeptSave, Save} from "./saves.js" */

/** Whether the player has begun a game and could go on with it. A daily is worth undoing.
 * @param {Save} save */
export const isUnfinished = ({ deal, moves, link, state }) =>
  (state === "playing" || (state === "stuck" && deal.startsWith("daily/"))) &&
  moves.length > 0 &&
  link.split(".")[2] !== moves.join("-");

/** What a list of games says of one. @param {KeptSave} save @returns {import("../types.js").Phrase} */
export function howFar(save) {
  const count = save.cursor;
  if (hasOthersMoves(save)) return ["menu.savedLink", { count }];
  if (branchOf(save.key)) return ["menu.savedBranch", { count }];
  return count ? ["menu.saved", { count }] : ["menu.savedAtStart"];
}
