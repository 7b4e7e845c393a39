// What a new player is told: how to move and, after a first game, how to tap less.

import { saveKey } from "../../core/saves.js";
import { winKey } from "../../core/wins.js";
import { byId, el, setText } from "../ui/dom.js";
import { clearNotice, showNotice } from "../ui/notices.js";
import { settingSwitch } from "../ui/settings-view.js";
import { t } from "../words.js";

/** @import {App} from "../../core/app.js" */
/** @import {Page} from "../game-page.js" */

/** A deal that is left after this many moves was a game, though not a won one. */
const MOVES_OF_A_GAME = 20;

/** Whether anything is stored for a deal of this game.
 * @param {App} app @param {(deal: string) => string} keyOf */
const hasStored = ({ world: { store, deals } }, keyOf) =>
  store.keys(keyOf("")).some((key) => deals.owns(key.slice(keyOf("").length)));

/** @param {Page} page */
export function tellHowToMove({ app, game }) {
  let isNew = !hasStored(app, saveKey) && !hasStored(app, winKey);
  app.subscribe(({ action }) => {
    if (action.type === "play") isNew = false;
    const isWanted = isNew && app.line && !app.state.study && !app.position.isWon;
    setText(byId("how-to-move"), isWanted ? t(...game.howToMove(app.settings)) : "");
  });
}

/** @param {Page} page */
export function offerQuickPlay({ app, game }) {
  if (!game.quickPlay) return;
  app.subscribe(({ action, from, isNewDeal }) => {
    const { offered, oneTap, collect } = app.settings;
    const isPlay = action.type === "play";
    if (isPlay) clearNotice("offer");
    if (offered || oneTap || collect) return;
    const isBetweenGames = isPlay
      ? app.position.isWon
      : isNewDeal &&
        app.line?.cursor === 0 &&
        ((from?.cursor ?? 0) >= MOVES_OF_A_GAME || hasStored(app, winKey));
    if (!isBetweenGames) return;
    const switches = /** @type {const} */ (["oneTap", "collect"]).map((name) =>
      settingSwitch(app, name, t(`setting.${name}`)),
    );
    const extra = el("div", { class: "row offers" }, ...switches);
    const notice = showNotice("offer", {
      text: t("offer.text"),
      extra,
      closable: true,
      silent: isPlay,
    });
    // On a small screen it waits behind the win, and counts as made only once it has shown.
    queueMicrotask(() => {
      if (notice.offsetParent) app.dispatch({ type: "settings", change: { offered: true } });
    });
  });
}
