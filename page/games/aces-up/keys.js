/** @type {import("../keys.js").KeyList} */
export const acesUpKeys = [
  [["key.arrows"], ["keys.pileToPile"]],
  ["1–4", ["keys.column"]],
  [["key.enter"], ["acesUp.keys.play"]],
  ["D", ["acesUp.keys.deal"]],
];
