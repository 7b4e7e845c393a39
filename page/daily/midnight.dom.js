// A page that is open across midnight keeps its game, and offers the new day's.

import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

const DATE_CHECK_MILLISECONDS = 20_000;

/** @param {import("../play/app.js").App} app @param {string} known the day that the page opened
 * @param {(date: string) => void} open */
export function offerNewDays(app, known, open) {
  const { deals, clock } = app.context;
  app.subscribe(() => {
    const [before, date] = [known, clock.today()];
    known = date;
    if (app.state.deal?.date === date) return clearNotice("day");
    if (date === before || deals.dateProblem(date)) return;
    const actions = [{ label: t("daily.playToday"), run: () => open(date) }];
    showNotice("day", { text: t("daily.ready", { date }), actions, closable: true });
  });
  setInterval(
    () => clock.today() === known || app.dispatch({ type: "refresh" }),
    DATE_CHECK_MILLISECONDS,
  );
}
