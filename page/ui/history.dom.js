// Keeps the address bar naming what is on the table, and lets Back close a dialog.
//
// A dialog adds a spare entry to the history. Taking that away again would race with whatever the
// dialog starts, so it stays: the next dialog or deal uses it, and Back passes over it.

/** @typedef {{spare?: number, underSpare?: number, wasToday?: boolean}} Marks a pair shares a number */

/** @returns {Marks} */
const marks = () => history.state ?? {};

let shown = "";
let isYesterdays = false;
let spare = marks().spare;
/** @type {(() => void) | null} */
let onBack = null;

/** The address that the page was opened at. A day's deal that was left open past midnight has
 * its date in the address, yet a reload is a request for the new day's. */
export const firstAddress = () => (marks().wasToday ? "" : location.search + location.hash);

/** @param {string} named @param {{isNewPlace: boolean, wasToday: boolean}} how */
export function showAddress(named, { isNewPlace, wasToday }) {
  // Browsers take a link to the very address that is open for a reload, so the two must differ.
  const address = wasToday ? `${named}#overnight` : named;
  const isOther = address !== location.search + location.hash;
  shown = address;
  isYesterdays = wasToday;
  if (!isOther && wasToday === Boolean(marks().wasToday)) return;
  const url = location.pathname + address;
  if (isNewPlace) history[spare ? "replaceState" : "pushState"]({ wasToday }, "", url);
  else history.replaceState({ ...marks(), wasToday }, "", url);
  spare = marks().spare;
}

export function addSpareEntry() {
  if (spare) return;
  spare = 1 + Math.random();
  history.replaceState({ ...marks(), underSpare: spare }, "");
  history.pushState({ wasToday: marks().wasToday, spare }, "");
}

/** Gives Back something to do at a dialog's spare entry, in place of passing over it.
 * @param {typeof onBack} run */
export function catchBack(run) {
  onBack = run;
}

/** Closes a dialog as Back does, so that a page which replaces this one leaves no trace of it.
 * @param {() => void} then */
export function leaveSpareEntry(then) {
  if (!spare) return then();
  addEventListener("popstate", then, { once: true });
  history.back();
}

/** @param {(address: string) => void} [arrive] called when Back, Forward or a link leads elsewhere */
export function followHistory(arrive) {
  shown = location.search + location.hash;
  addEventListener("popstate", () => {
    const address = location.search + location.hash;
    const hasLeftSpare = spare && marks().underSpare === spare;
    const dialogs = document.querySelectorAll("dialog");
    spare = marks().spare;
    for (const dialog of dialogs) dialog.close();
    // A jump to a heading of the help is no reason to leave the game, or a review of it.
    const isHeading = document.getElementById(location.hash.slice(1));
    const stays = hasLeftSpare || (isHeading && shown.split("#")[0] === location.search);
    if (!stays) return arrive?.(address);
    history.replaceState({ ...marks(), wasToday: isYesterdays }, "", location.pathname + shown);
    if (!hasLeftSpare || dialogs.length) return;
    if (onBack) onBack();
    else history.back();
  });
}
