// What a game with daily deals adds to its page: the calendar, and the turn of the day.

import { readWin } from "../store/wins.js";
import { Part } from "../ui/parts.dom.js";
import { t } from "../ui/words.js";

/** @import {Button} from "../types.js" */
/** @import {Page} from "../play/page.dom.js" */

/** Gives the function that lists the ways to a daily deal. @param {Page} page */
export function attachDailies(page) {
  const { app } = page;
  const { deals, clock, store } = app.context;
  /** @param {string} date */
  const open = (date) => app.dispatch({ type: "open", deal: deals.daily(date) });
  const firstDay = clock.today();
  const calendar = new Part("calendar", async () => {
    const part = await import("./calendar.dom.js");
    part.offerNewDays(app, firstDay, open);
    return part;
  });

  /** @returns {Button[]} */
  return () => {
    const { state } = app;
    const date = clock.today();
    const past = {
      label: t("daily.past"),
      run: () => calendar.use(({ openCalendar }) => openCalendar(page, open)),
    };
    const isOpen = state.deal?.date === date && state.game?.branch === "";
    if (isOpen || deals.dateProblem(date)) return [past];
    // Someone who plays numbered deals wants another of those.
    const isNext = Boolean(state.deal?.date) && !readWin(store, deals.daily(date).id);
    return [{ label: t("daily.today"), isNext, run: () => open(date) }, past];
  };
}
