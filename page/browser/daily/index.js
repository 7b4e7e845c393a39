// What a game with daily deals adds to its page: the calendar, and the turn of the day.

import { Part } from "../parts.js";
import { clearNotice, showNotice } from "../ui/notices.js";
import { t } from "../words.js";

/** @import {Button} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

const DATE_CHECK_MILLISECONDS = 20_000;

/** Gives the function that lists the ways to a daily deal. @param {Page} page */
export function attachDailies(page) {
  const { app } = page;
  const { deals, clock } = app.world;
  /** @param {string} date */
  const open = (date) => app.dispatch({ type: "open", deal: deals.daily(date) });
  const calendar = new Part("calendar", () => import("./calendar.js"));

  // A page that is open across midnight keeps its game, and offers the new day's.
  let known = clock.today();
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

  /** @returns {Button[]} */
  return () => {
    const { state } = app;
    const date = clock.today();
    const past = {
      label: t("daily.past"),
      run: () => calendar.use(({ openCalendar }) => openCalendar(page, open)),
    };
    const isOpen = state.deal && state.deal.date === date && !state.visit && !state.own.branch;
    if (isOpen || deals.dateProblem(date)) return [past];
    return [{ label: t("daily.today"), isNext: true, run: () => open(date) }, past];
  };
}
