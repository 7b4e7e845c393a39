// Once, a few moves into a first game, offers to play with fewer taps.

import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

/** It comes after so many moves, and goes unanswered after so many more. */
const [MOVES_BEFORE, MOVES_SHOWN] = [2, 12];

/** @param {import("./page.dom.js").Page} page */
export function offerQuickPlay({ app, game, preferences }) {
  if (!game.quickPlay) return;
  let movesLeft = 0;
  function accept() {
    preferences.change({ oneTap: true, doubleTap: false, collect: true });
    clearNotice("offer");
  }
  app.subscribe(({ action }) => {
    if (action.type !== "play") return;
    if (--movesLeft === 0) clearNotice("offer");
    const { offered, oneTap, collect } = preferences.current;
    if (offered || oneTap || collect || Number(app.state.game?.cursor) < MOVES_BEFORE) return;
    const actions = [{ label: t("offer.accept"), primary: true, run: accept }];
    const notice = showNotice("offer", { text: t("offer.text"), actions, closable: true });
    // On a small screen it waits behind other notices, and counts as made only once it has shown.
    if (notice.offsetParent) preferences.change({ offered: true });
    movesLeft = MOVES_SHOWN;
  });
}
