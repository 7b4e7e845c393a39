// Calendar dates as YYYY-MM-DD text. Arithmetic is in UTC, where no clock ever changes.

const DAY = 86_400_000;
const EARLIEST_ZONE = 14 * 3_600_000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The date on the player's device. */
export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** The latest date that has begun anywhere on Earth. */
export const latestDate = () => dateAt(Date.now() + EARLIEST_ZONE);

/** @param {string} text */
export const isDate = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > -Infinity && addDays(text, 0) === text;

/** @param {string} date @param {number} days */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY);

/** @param {string} from @param {string} to */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

// Spelled out here because starting Intl costs a slow phone a tenth of a second.
export const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

/** Such as "3 March 2026". @param {string} date */
export function dateName(date) {
  const [year, month, day] = date.split("-").map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}
