// Why a page was sent to an address. Pages and the service worker tell each other in the query's
// last part, which the opening script takes away again.

/** The address's language is wanted; the reader's own is; or the wanted one could not be fetched.
 * @typedef {"chosen" | "any" | "offline"} Reason */

export const REASON = /[?&]language=(chosen|any|offline)$/;

/** @param {string} search @param {Reason} reason */
export function withReason(search, reason) {
  const query = search.replace(REASON, "");
  return `${query}${query ? "&" : "?"}language=${reason}`;
}
