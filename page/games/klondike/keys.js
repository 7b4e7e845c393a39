/** @type {import("../keys.js").KeyList} */
export const klondikeKeys = [
  ["← →", ["keys.pileToPile"]],
  ["↑ ↓", ["klondike.keys.along"]],
  ["1–7", ["keys.column"]],
  ["W", ["klondike.keys.waste"]],
  [["key.enter"], ["klondike.keys.pick"]],
  ["F", ["klondike.keys.up"]],
  ["D", ["klondike.keys.turn"]],
];
