// A month, week by week, and the small picture of it that follows a daily's win.

import { addDays } from "../deals/dates.js";
import { dailyId } from "../deals/deals.js";
import { withoutRegion } from "../settings/language.dom.js";
import { readWin } from "../store/wins.js";
import { el } from "../ui/elements.dom.js";
import { site } from "../ui/site.dom.js";
import { dateFormat, language, t } from "../ui/words.js";

export const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** From 1 for Monday to 7, in the reader's own region if the browser names one for this language. */
export function firstWeekday() {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${withoutRegion(language)}-`));
  /** @typedef {{firstDay: number}} Week */
  /** @type {Intl.Locale & {getWeekInfo?: () => Week, weekInfo?: Week}} */
  const locale = new Intl.Locale(regional ?? t("format.dateLocale"));
  // Some browsers have it under its older name, and some not at all.
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? site.firstWeekday;
}

/** @param {string} date */
export const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/** Six weeks, with "" for each day of another month. @param {string} date */
export function weeksAround(date) {
  const start = firstOfMonth(date);
  const corner = addDays(start, -((new Date(start).getUTCDay() + 7 - firstWeekday()) % 7));
  return Array.from({ length: 6 }, (_, week) =>
    WEEK.map((day) => addDays(corner, week * 7 + day)).map((day) =>
      firstOfMonth(day) === start ? day : "",
    ),
  );
}

/** @param {import("../types.js").Context} context @param {string} date the day that was won */
export function drawMonth({ store, clock, deals }, date) {
  const days = weeksAround(date)
    .filter((week) => week.some(Boolean))
    .flat();
  const won = days.filter((day) => day && readWin(store, dailyId(day)));
  const tomorrow = addDays(clock.today(), 1);
  const leadsOn = date === clock.today() && !deals.dateProblem(tomorrow, tomorrow);
  const cells = days.map((day) => {
    const state = won.includes(day) ? "won" : leadsOn && day === tomorrow ? "next" : null;
    return el("i", { "data-state": state }, day && `${Number(day.slice(8))}`);
  });
  const month = dateFormat({ month: "long" }).format(Date.parse(date));
  const words = [t("month.won", { month, count: won.length }), leadsOn ? t("month.tomorrow") : ""];
  return el(
    "div",
    { class: "won-month" },
    el("div", { "aria-hidden": "true" }, ...cells),
    el("div", {}, ...words.map((text) => el("p", {}, text))),
  );
}
