// Card faces, put together from the ranks, pips and courts of the sprite sheet (deck.svg).
// A face is 100 wide and 140 high.

import { rankOf } from "../games/cards.js";

/** With "edge", rank and suit both lie in the strip that shows of a card fanned sideways.
 * @typedef {import("./geometry.js").FaceStyle["name"] | "edge"} Face */

/** For ranks 2 to 10: the heights of the pairs of pips, then of the pips between them. */
const PIP_ROWS = [
  [[], [42, 98]],
  [[], [42, 70, 98]],
  [[42, 98], []],
  [[42, 98], [70]],
  [[42, 70, 98], []],
  [[42, 70, 98], [56]],
  [
    [42, 70, 98],
    [56, 84],
  ],
  [[39, 59.7, 80.3, 101], [70]],
  [
    [39, 59.7, 80.3, 101],
    [49.3, 90.7],
  ],
];

/** A path of the sprite sheet, scaled and then moved. Drawing a face's pips as one path, and not
 * as a `<use>` each, spares the browser most of its work on every frame.
 * @param {string} id @param {number} x @param {number} y @param {number} scale */
const placed = (id, x, y, scale) =>
  `${document.getElementById(id)?.getAttribute("d")}`.replace(
    /([a-z])([^a-z]*)/gi,
    (_, command, text) => {
      const numbers = (text.match(/-?(\d*\.)?\d+/g) ?? []).map(
        (/** @type {string} */ number, /** @type {number} */ at) => {
          // An arc has two radii and three flags before its point.
          const place = /a/i.test(command) ? (at % 7) - 5 : at + Number(command === "V");
          if (place < 0) return place < -3 ? +number * Math.abs(scale) : number;
          const origin = command > "Z" ? 0 : place % 2 ? y : x;
          return Math.round((origin + +number * scale) * 100) / 100;
        },
      );
      return command + numbers.join(" ");
    },
  );

/** @param {string} suit @param {number} x @param {number} y of its middle
 * @param {number} size negative for upside down */
const pip = (suit, x, y, size) => placed(`pip-${suit}`, x - size / 2, y - size / 2, size / 24);

/** The middle of a face, between heights 28 and 112: its pips, and any picture under them.
 * @param {string} card @param {number} drop how much lower it lies */
function body(card, drop) {
  const [rank, suit] = card;
  if (rank === "A") {
    return [pip(suit, 50, 70 + drop, 44), `<use href="#wreath" x="50" y="${70 + drop}"/>`];
  }
  if (rankOf(card) > 10) {
    const badge = `<path fill="#fffdf7" d="${pip(suit, 50, 103 + drop, 12)}"/>`;
    return ["", `<use href="#court-${rank}" x="10" y="${28 + drop}"/>${badge}`];
  }
  const [pairs, singles] = PIP_ROWS[rankOf(card) - 2];
  const size = rankOf(card) > 8 ? 19 : 23;
  /** @param {number} x @param {number} y */
  const at = (x, y) => pip(suit, x, y + drop, y > 70 ? -size : size);
  return [
    [...pairs.map((y) => at(27, y) + at(73, y)), ...singles.map((y) => at(50, y))].join(""),
    "",
  ];
}

/** @param {string} card @param {Face} style */
export function faceMarkup(card, style) {
  const [rank, suit] = card;
  const isClassic = style === "classic";
  const scale = (isClassic ? 18 : style === "large" ? 38 : 29) / 28;
  const hasBody = isClassic || style === "compact";
  let numerals = placed(`rank-${rank}`, hasBody ? 7 : 5, 6, scale);
  let [pips, picture] = hasBody ? body(card, isClassic ? 0 : 19) : ["", ""];
  if (isClassic) {
    const x = rank === "T" ? 37 : 30;
    numerals += placed(`rank-${rank}`, 93, 134, -scale);
    pips += pip(suit, x, 15, 15) + pip(suit, 100 - x, 125, -15);
  } else if (style === "compact") pips += pip(suit, 78, 20.5, 30);
  else if (style === "edge") pips = pip(suit, 22, 58, 34);
  else pips = pip(suit, 76, 25, 38) + pip(suit, 50, 94, 68);
  return `<svg class="suit-${suit}" viewBox="0 0 100 140" aria-hidden="true">${picture}<path fill="currentColor" d="${pips}"/><path class="rank" stroke-width="${4.3 * scale}" d="${numerals}"/></svg>`;
}
