// Cards are written as 10♥, and spoken in full.

import { ORDERED_DECK, SUITS } from "../games/cards.js";
import { el } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";

const PIPS = "♣♦♥♠";

/** @param {string} suit */
export const pipOf = (suit) => PIPS[SUITS.indexOf(suit)];

/** @param {string} card @param {string} label */
export function cardChip(card, label) {
  const attributes = { class: `card-name suit-${card[1]}`, role: "img", "aria-label": label };
  return el("span", attributes, card[0].replace("T", "10") + pipOf(card[1]));
}

/** @type {Map<string, string> | undefined} */
let cardsByName;

/** A text in which each card's name, with any ending that its sentence gave it, has become a chip.
 * @param {string} text */
export function written(text) {
  cardsByName ??= new Map(ORDERED_DECK.map((card) => [t("label.cardAlone", { card }), card]));
  const pattern = new RegExp(`(${[...cardsByName.keys()].join("|")})\\p{Ll}*`, "u");
  return text
    .split(pattern)
    .map((part, at) => (at % 2 ? cardChip(`${cardsByName?.get(part)}`, part) : part));
}
