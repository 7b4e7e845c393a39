// Calendar dates as YYYY-MM-DD text. Arithmetic is in UTC, where no clock ever changes.

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const EARLIEST_ZONE = 14 * HOUR;
/** From a date's midnight in UTC until its leaderboard closes, as the server has it. */
const BOARD_CLOSES = 60 * HOUR;

/** @param {number} time */
export const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The latest date that has begun anywhere on Earth. @param {number} now */
export const latestDate = (now) => dateAt(now + EARLIEST_ZONE);

/** Whether a day's leaderboard still takes runs. @param {string} date @param {number} now */
export const takesRuns = (date, now) => now < Date.parse(date) + BOARD_CLOSES;

/** @param {string} text */
export const isDate = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > -Infinity && addDays(text, 0) === text;

/** @param {string} date @param {number} days */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY);

/** @param {string} from @param {string} to */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;
