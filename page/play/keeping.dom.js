// Says once that a browser which has not promised to keep the player's wins may clear them.

import { mayBeCleared } from "../store/storage.dom.js";
import { openKeeping } from "../store/unsaved-dialog.dom.js";
import { winKey } from "../store/wins.js";
import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

/** It waits for a deal to begin, so that it never stands beside a win.
 * @param {import("./page.dom.js").Page} page */
export function warnOfClearing({ app, preferences }) {
  app.subscribe(async ({ action, isNewDeal }) => {
    if (action.type === "play") clearNotice("keep");
    if (!isNewDeal || preferences.current.warned || app.state.game?.cursor !== 0) return;
    if (!app.context.store.keys(winKey("")).length || !(await mayBeCleared())) return;
    const actions = [{ label: t("keep.how"), run: openKeeping }];
    const notice = showNotice("keep", { text: t("keep.warning"), actions, closable: true });
    // On a small screen it waits behind other notices, and counts as given only once it has shown.
    if (notice.offsetParent) preferences.change({ warned: true });
  });
}
