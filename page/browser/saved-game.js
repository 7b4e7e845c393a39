// What a list of games says of one save.

import { branchOf, hasOthersMoves } from "../core/saves.js";
import { t } from "./words.js";

/** @param {import("../core/saves.js").Save & {key: string}} save */
export function howFar(save) {
  const count = save.cursor;
  if (hasOthersMoves(save)) return t("menu.savedLink", { count });
  if (branchOf(save.key)) return t("menu.savedBranch", { count });
  return count ? t("menu.saved", { count }) : t("menu.savedAtStart");
}
