// As the deal after a first game begins, offers the settings that take fewer taps.

import { winKey } from "../../core/wins.js";
import { el } from "../ui/dom.js";
import { clearNotice, showNotice } from "../ui/notices.js";
import { settingSwitch } from "../ui/switches.js";
import { t } from "../words.js";
import { hasStored } from "./guidance.js";

/** @import {Page} from "../game-page.js" */

/** A deal that is left after this many moves was a game, though not a won one. */
const MOVES_OF_A_GAME = 20;

/** @param {Page} page */
export function offerQuickPlay({ app, game }) {
  if (!game.quickPlay) return;
  app.subscribe(({ action, from, isNewDeal }) => {
    const { offered, oneTap, collect } = app.settings;
    if (action.type === "play") clearNotice("offer");
    if (offered || oneTap || collect || !isNewDeal || app.line?.cursor !== 0) return;
    if ((from?.cursor ?? 0) < MOVES_OF_A_GAME && !hasStored(app, winKey)) return;
    const switches = /** @type {const} */ (["oneTap", "collect"]).map((name) =>
      settingSwitch(app, name, t(`setting.${name}`)),
    );
    const extra = el("div", { class: "row offers" }, ...switches);
    const notice = showNotice("offer", { text: t("offer.text"), extra, closable: true });
    // On a small screen it waits behind other notices, and counts as made only once it has shown.
    queueMicrotask(() => {
      if (notice.offsetParent) app.dispatch({ type: "settings", change: { offered: true } });
    });
  });
}
