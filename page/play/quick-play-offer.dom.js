// As the deal after a first game begins, offers the settings that take fewer taps.

import { settingSwitch } from "../settings/switches.dom.js";
import { el } from "../ui/elements.dom.js";
import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

/** @import {Page} from "./page.dom.js" */

/** @param {Page} page */
export function offerQuickPlay({ app, game, preferences }) {
  if (!game.quickPlay) return;
  app.subscribe(({ action, isNewDeal }) => {
    const { offered, oneTap, collect } = preferences.current;
    if (action.type === "play") clearNotice("offer");
    if (offered || oneTap || collect || !isNewDeal || app.state.game?.cursor !== 0) return;
    if (!app.context.store.keys("").some((key) => /^(game|win)\.(daily|.*\/\d+\/)/.test(key)))
      return;
    const switches = /** @type {const} */ (["oneTap", "collect"]).map((name) =>
      settingSwitch(preferences, name, t(`setting.${name}`)),
    );
    const extra = el("div", { class: "row offers" }, ...switches);
    const notice = showNotice("offer", { text: t("offer.text"), extra, closable: true });
    // On a small screen it waits behind other notices, and counts as made only once it has shown.
    if (notice.offsetParent) preferences.change({ offered: true });
  });
}
