// Past deals, as a month calendar.

import { addDays } from "../deals/dates.js";
import { dailyId } from "../deals/deals.js";
import { GRADES, gradeOf } from "../deals/grades.js";
import { parseSave, saveKey } from "../store/saves.js";
import { readWin } from "../store/wins.js";
import { openDialog } from "../ui/dialog.dom.js";
import { bareButton, el, icon, iconButton } from "../ui/elements.dom.js";
import { Task } from "../ui/task.js";
import { dateFormat, dateName, t } from "../ui/words.js";
import { firstOfMonth, firstWeekday, WEEK, weeksAround } from "./month.dom.js";
import "./calendar.css";

export { offerNewDays } from "./midnight.dom.js";

/** @import {Grade} from "../types.js" */

/** A year whose first day is a Monday. */
const SAMPLE_YEAR = 2024;
/** @type {Record<string, number | undefined>} */
const ARROW_DAYS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {Map<string, Grade>} */
const grades = new Map();

/** @param {Grade} grade */
const dotsOf = (grade) => el("span", { class: "dots", "data-grade": grade, "aria-hidden": "true" });

const MARKS = { won: "check", unfinished: "pause", lost: "close" };

/** @param {import("../play/page.dom.js").Page} page @param {(date: string) => void} choose */
export function openCalendar({ app, solver }, choose) {
  const { store, deals, clock } = app.context;
  const current = app.state.deal?.date;
  const { first } = deals.list;
  /** @param {string} date @param {string} last */
  const between = (date, last) => [first, date, last].sort()[1];
  const last = between(clock.today(), deals.lastDate);
  /** @param {string} date */
  function stateOn(date) {
    const save = parseSave(store.read(saveKey(dailyId(date))));
    if (readWin(store, dailyId(date))) return "won";
    if (typeof save !== "object" || !save.moves.length) return null;
    return save.state === "stuck" ? "lost" : "unfinished";
  }
  let chosen = between(current ?? last, last);

  const weekStart = firstWeekday();
  const months = dateFormat({ month: "long" });
  const month = el("select", { "aria-label": t("calendar.month") });
  for (let n = 0; n < 12; n++) month.add(new Option(months.format(Date.UTC(SAMPLE_YEAR, n))));
  const year = el("select", { "aria-label": t("calendar.year") });
  const years = dateFormat({ year: "numeric" });
  for (let n = Number.parseInt(first, 10); n <= Number.parseInt(last, 10); n++)
    year.add(new Option(years.format(Date.UTC(n)), `${n}`));
  const [{ type: leading }] = dateFormat({ year: "numeric", month: "long" }).formatToParts(0);
  const selects = leading === "year" ? [year, month] : [month, year];
  const earlier = iconButton("previous", t("calendar.previous"), () =>
    show(addDays(firstOfMonth(chosen), -1)),
  );
  const later = iconButton("next", t("calendar.next"), () =>
    show(firstOfMonth(addDays(firstOfMonth(chosen), 31))),
  );
  const weeks = el("tbody");
  const reason = el("p", { class: "muted calendar-reason", role: "status" });

  const untilOtherMonth = new Task();

  /** @param {HTMLElement} day @param {string} date */
  async function showGrade(day, date) {
    const { signal } = untilOtherMonth;
    const grade =
      grades.get(date) ?? (await gradeOf(deals.daily(date), solver, signal).catch(() => null));
    if (!grade) return;
    grades.set(date, grade);
    day.append(dotsOf(grade));
    const label = { day: day.getAttribute("aria-label") ?? "", grade: t(`grade.${grade}`) };
    day.setAttribute("aria-label", t("calendar.graded", label));
  }

  /** @param {string} date */
  function dayButton(date) {
    const state = stateOn(date);
    /** @type {import("../types.js").Phrase | null} */
    const closed = date > last && !state ? ["date.notYet", { date }] : deals.dateProblem(date);
    const label = closed ? "none" : state;
    function open() {
      reason.textContent = closed ? t(...closed) : "";
      if (closed) return;
      dialog.close();
      choose(date);
    }
    const day = bareButton(
      {
        class: date === current ? "day open" : "day",
        tabindex: date === chosen ? "0" : "-1",
        "data-state": state ?? null,
        "aria-label": label ? t(`calendarDay.${label}`, { date }) : dateName(date),
        "aria-current": date === clock.today() ? "date" : null,
        "aria-disabled": closed ? "true" : null,
      },
      open,
      `${Number(date.slice(8))}`,
      state ? icon(MARKS[state]) : "",
    );
    if (!closed) showGrade(day, date);
    return day;
  }

  /** @param {string} date */
  function show(date) {
    untilOtherMonth.restart();
    chosen = between(date, last);
    reason.textContent = "";
    const start = firstOfMonth(chosen);
    month.selectedIndex = Number(chosen.slice(5, 7)) - 1;
    year.value = chosen.slice(0, 4);
    earlier.setAttribute("aria-disabled", `${start <= first}`);
    later.setAttribute("aria-disabled", `${start === firstOfMonth(last)}`);
    // Always six weeks, so that the buttons above stay under the finger from month to month.
    const rows = weeksAround(chosen).map((days) =>
      el("tr", {}, ...days.map((day) => el("td", {}, day && dayButton(day)))),
    );
    weeks.replaceChildren(...rows);
  }

  for (const select of selects) {
    select.addEventListener("change", () =>
      show(`${year.value}-${`${month.selectedIndex + 1}`.padStart(2, "0")}-01`),
    );
  }
  weeks.addEventListener("keydown", (event) => {
    const days = ARROW_DAYS[event.key];
    if (!days || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(addDays(chosen, days));
    weeks.querySelector(/** @type {"button"} */ ("[tabindex='0']"))?.focus();
  });

  show(chosen);
  /** @param {number} day @param {"long" | "short" | "narrow"} weekday */
  const dayName = (day, weekday) =>
    dateFormat({ weekday }).format(Date.UTC(SAMPLE_YEAR, 0, weekStart + day));
  // Where the short name has no room, the styles show the initial.
  const heads = WEEK.map((day) =>
    el(
      "th",
      { scope: "col", abbr: dayName(day, "long") },
      el("span", {}, dayName(day, "short").replace(".", "")),
      el("span", {}, dayName(day, "narrow")),
    ),
  );
  const dialog = openDialog({
    title: t("daily.past"),
    body: [
      el("div", { class: "month" }, earlier, ...selects, later),
      el("table", { class: "calendar" }, el("thead", {}, el("tr", {}, ...heads)), weeks),
      el(
        "p",
        { class: "legend" },
        ...GRADES.map((grade) => el("span", {}, dotsOf(grade), " ", t(`grade.${grade}`))),
        .../** @type {const} */ (["won", "unfinished", "lost"]).map((state) =>
          el("span", {}, icon(MARKS[state]), " ", t(`calendar.${state}`)),
        ),
      ),
      reason,
    ],
    onClose: () => untilOtherMonth.restart(),
  });
}
