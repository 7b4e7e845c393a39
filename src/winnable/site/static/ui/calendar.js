// Past deals, as a month calendar.

import { addDays, dateName, MONTHS, today } from "../session/dates.js";
import { dateProblem, lastListedDate } from "../session/deals.js";
import { allSaves } from "../session/saves.js";
import { site } from "../site.js";
import { openDialog } from "./dialog.js";
import { el, icon, iconButton } from "./dom.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/** @type {Record<string, number | undefined>} */
const ARROW_DAYS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/** @param {string | null} current the date on the table @param {(date: string) => void} choose */
export function openCalendar(current, choose) {
  const { first } = site.daily;
  /** @param {string} date @param {string} last */
  const between = (date, last) => [first, date, last].sort()[1];
  const last = between(today(), lastListedDate());
  /** @type {Map<string, string>} */
  const states = new Map();
  for (const { deal, won, link, moves } of allSaves()) {
    if (won) states.set(deal, "won");
    else if (!link && moves.length && !states.has(deal)) states.set(deal, "unfinished");
  }
  let chosen = between(current ?? last, last);

  const month = el("select", { "aria-label": "Month" }, ...MONTHS.map((name) => new Option(name)));
  const year = el("select", { "aria-label": "Year" });
  for (let n = Number.parseInt(first, 10); n <= Number.parseInt(last, 10); n++)
    year.add(new Option(`${n}`));
  const earlier = iconButton("previous", "Previous month", () =>
    show(addDays(firstOfMonth(chosen), -1)),
  );
  const later = iconButton("next", "Next month", () =>
    show(firstOfMonth(addDays(firstOfMonth(chosen), 31))),
  );
  const weeks = el("tbody");

  /** @param {string} date */
  function dayButton(date) {
    const state = states.get(`daily/${date}`);
    const closed = date > last || dateProblem(date) !== null;
    const day = el(
      "button",
      {
        type: "button",
        class: date === current ? "day open" : "day",
        tabindex: date === chosen ? "0" : "-1",
        "data-state": state ?? null,
        "aria-label": [dateName(date), closed ? "no deal" : state].filter(Boolean).join(", "),
        "aria-current": date === today() ? "date" : null,
        "aria-disabled": closed ? "true" : null,
      },
      `${Number(date.slice(8))}`,
      state === "won" ? icon("check") : "",
    );
    day.addEventListener("click", () => {
      if (closed) return;
      dialog.close();
      choose(date);
    });
    return day;
  }

  /** @param {string} date */
  function show(date) {
    chosen = between(date, last);
    const start = firstOfMonth(chosen);
    month.selectedIndex = Number(chosen.slice(5, 7)) - 1;
    year.value = chosen.slice(0, 4);
    earlier.setAttribute("aria-disabled", `${start <= first}`);
    later.setAttribute("aria-disabled", `${start === firstOfMonth(last)}`);
    const monday = addDays(start, -((new Date(start).getUTCDay() + 6) % 7));
    // Always six weeks, so that the buttons above stay under the finger from month to month.
    const rows = Array.from({ length: 6 }, (_, week) => {
      const dates = WEEKDAYS.map((_, day) => addDays(monday, week * 7 + day));
      return el(
        "tr",
        {},
        ...dates.map((day) => el("td", {}, firstOfMonth(day) === start ? dayButton(day) : "")),
      );
    });
    weeks.replaceChildren(...rows);
  }

  for (const select of [month, year]) {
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
  const heads = WEEKDAYS.map((name) => el("th", { scope: "col", abbr: name }, name.slice(0, 2)));
  const dialog = openDialog({
    title: "Past deals",
    body: [
      el("div", { class: "month" }, earlier, month, year, later),
      el("table", { class: "calendar" }, el("thead", {}, el("tr", {}, ...heads)), weeks),
    ],
  });
}
