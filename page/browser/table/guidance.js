// Tells a new player how to move.

import { saveKey } from "../../core/saves.js";
import { winKey } from "../../core/wins.js";
import { byId, setText } from "../ui/dom.js";
import { t } from "../words.js";

/** @import {App} from "../../core/app.js" */
/** @import {Page} from "../game-page.js" */

/** Whether anything is stored for a deal of this game.
 * @param {App} app @param {(deal: string) => string} keyOf */
export const hasStored = ({ world: { store, deals } }, keyOf) =>
  store.keys(keyOf("")).some((key) => deals.owns(key.slice(keyOf("").length)));

/** @param {Page} page */
export function tellHowToMove({ app, game }) {
  let isNew = !hasStored(app, saveKey) && !hasStored(app, winKey);
  app.subscribe(({ action }) => {
    if (action.type === "play") isNew = false;
    const isWanted = isNew && app.line && !app.state.viewing && !app.position.isWon;
    setText(byId("how-to-move"), isWanted ? t(...game.howToMove(app.settings)) : "");
  });
}
