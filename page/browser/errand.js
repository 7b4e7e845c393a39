// Why an address was asked for. Pages and the service worker tell each other in the query's last
// part, which opening.js takes away again.

/** The address's language is wanted; the reader's own is; or the wanted one could not be fetched.
 * @typedef {"chosen" | "any" | "offline"} Errand */

export const ERRAND = /[?&]language=(chosen|any|offline)$/;

/** @param {string} search @param {Errand} errand */
export function withErrand(search, errand) {
  const query = search.replace(ERRAND, "");
  return `${query}${query ? "&" : "?"}language=${errand}`;
}
