// Card faces, put together from the ranks, pips and courts of the sprite sheet (deck.svg).
// A face is 100 wide and 140 high.

import { rankOf } from "../../games/cards.js";

/**
 * @typedef {object} FaceStyle
 * @property {"classic" | "compact" | "large"} name
 * @property {number} tight the least of a covered card that shows its index, in card widths
 * @property {number} roomy how much of it shows when there is room
 */

/** With "edge", rank and suit both lie in the strip that shows of a card fanned sideways.
 * @typedef {FaceStyle["name"] | "edge"} Face */

/** @type {Record<FaceStyle["name"], FaceStyle>} */
export const FACE_STYLES = {
  classic: { name: "classic", tight: 0.28, roomy: 0.36 },
  compact: { name: "compact", tight: 0.38, roomy: 0.6 },
  large: { name: "large", tight: 0.47, roomy: 0.62 },
};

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

/** @param {string} id @param {string} transform @param {string} [extra] */
const use = (id, transform, extra = "") => `<use href="#${id}" transform="${transform}"${extra}/>`;

/** @param {string} suit @param {number} x @param {number} y @param {number} size
 * @param {number} [way] -1 for upside down @param {string} [extra] */
const pip = (suit, x, y, size, way = 1, extra = "") =>
  use(`pip-${suit}`, `translate(${x} ${y}) scale(${(way * size) / 24}) translate(-12 -12)`, extra);

/** @param {string} rank @param {number} x @param {number} height */
const numeral = (rank, x, height) => use(`rank-${rank}`, `translate(${x} 6) scale(${height / 28})`);

/** The middle of a face, between heights 28 and 112. @param {string} card */
function body(card) {
  const [rank, suit] = card;
  if (rank === "A") return use("wreath", "translate(50 70)") + pip(suit, 50, 70, 44);
  if (rankOf(card) > 10) {
    return use(`court-${rank}`, "translate(10 28)") + pip(suit, 50, 103, 12, 1, ' color="#fffdf7"');
  }
  const [pairs, singles] = PIP_ROWS[rankOf(card) - 2];
  const size = rankOf(card) > 8 ? 19 : 23;
  /** @param {number} x @param {number} y */
  const placed = (x, y) => pip(suit, x, y, size, y > 70 ? -1 : 1);
  return [
    ...pairs.map((y) => placed(27, y) + placed(73, y)),
    ...singles.map((y) => placed(50, y)),
  ].join("");
}

/** @param {string} card @param {Face} style */
function drawing(card, style) {
  const [rank, suit] = card;
  if (style === "edge") return numeral(rank, 5, 29) + pip(suit, 22, 58, 34);
  if (style === "classic") {
    const index = numeral(rank, 7, 18) + pip(suit, rank === "T" ? 37 : 30, 15, 15);
    return `${index}<g transform="rotate(180 50 70)">${index}</g>${body(card)}`;
  }
  if (style === "compact") {
    const index = numeral(rank, 7, 29) + pip(suit, 78, 20.5, 30);
    return `${index}<g transform="translate(0 19)">${body(card)}</g>`;
  }
  return numeral(rank, 5, 38) + pip(suit, 76, 25, 38) + pip(suit, 50, 94, 68);
}

/** @param {string} card @param {Face} style */
export const faceMarkup = (card, style) =>
  `<svg class="suit-${card[1]}" viewBox="0 0 100 140" aria-hidden="true">${drawing(card, style)}</svg>`;
