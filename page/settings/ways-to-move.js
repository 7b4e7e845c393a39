// How cards are moved. The player makes one choice, which is stored as three settings.

/** @typedef {Pick<import("../store/settings.js").Settings, "dragging" | "oneTap" | "doubleTap">} Taps */

export const WAYS_TO_MOVE = {
  tapOrDrag: { dragging: true, oneTap: false, doubleTap: false },
  tapOnly: { dragging: false, oneTap: false, doubleTap: false },
  oneTap: { dragging: true, oneTap: true, doubleTap: false },
  doubleTap: { dragging: true, oneTap: false, doubleTap: true },
};

/** Any other combination stays in force until the player chooses, and shows as the nearest way.
 * @param {Taps} taps @returns {keyof typeof WAYS_TO_MOVE} */
export const wayToMove = ({ dragging, oneTap, doubleTap }) =>
  oneTap ? "oneTap" : doubleTap ? "doubleTap" : dragging ? "tapOrDrag" : "tapOnly";

/** All that is in force, in words. @param {Taps} taps */
export function explainTaps({ dragging, oneTap, doubleTap }) {
  /** @type {import("../types.js").Phrase[]} */
  const phrases = [[oneTap ? "taps.plays" : "taps.picksUp"]];
  if (doubleTap) phrases.push(["taps.sendsUp"]);
  phrases.push([dragging ? "taps.drags" : "taps.neverDrags"]);
  return phrases;
}
