// A name for the leaderboard, cleaned as the server cleans it.

export const NAME_LENGTH = 24;

/** Invisible, but some spellings and emoji need them. */
const JOINERS =
  "\\u200c\\u200d\\u180b-\\u180f\\ufe00-\\ufe0f\\u{e0020}-\\u{e007f}\\u{e0100}-\\u{e01ef}";
const KEYCAP = "\\ufe0f\\u20e3";
const INVISIBLE = "\\p{Cc}\\p{Cs}\\p{Cf}\\p{DI}\\u2800\\ufffc\\u{13441}\\u{13442}\\u{1d159}";

/** Pasted text often brings characters that nobody could see to delete. @param {string} typed */
export const cleanName = (typed) =>
  typed
    .replace(/[\t-\r\x85\p{Z}]/gu, " ")
    .replace(new RegExp(`(?![${JOINERS}])[${INVISIBLE}]`, "gu"), "")
    .replace(new RegExp(`(^|[ -~])(?!${KEYCAP})[${JOINERS}]+`, "gu"), "$1")
    .replace(/ +/g, " ")
    .trim()
    .normalize();

/** @param {string} name a clean one */
export const fitsBoard = (name) =>
  new RegExp(`[^ \\p{M}${JOINERS}]`, "u").test(name) && [...name].length <= NAME_LENGTH;
