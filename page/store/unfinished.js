// What lists of games say of a save.

import { hasOthersMoves } from "../table/timeline.js";
import { branchOf } from "./saves.js";

/** @import {KeptSave, Save} from "./saves.js" */

/** Whether the player has begun a game and could go on with it. @param {Save} save */
export const isUnfinished = ({ moves, link, state }) =>
  state === "playing" && moves.length > 0 && link.split(".")[2] !== moves.join("-");

/** What a list of games says of one. @param {KeptSave} save @returns {import("../types.js").Phrase} */
export function howFar(save) {
  const count = save.cursor;
  if (save.state === "stuck") return ["calendar.lost"];
  if (hasOthersMoves(save)) return ["menu.savedLink", { count }];
  if (branchOf(save.key)) return ["menu.savedBranch", { count }];
  return count ? ["menu.saved", { count }] : ["menu.savedAtStart"];
}
