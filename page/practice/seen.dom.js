// The cards that have shown and are out of sight, written in rows beside the table.

import { cardChip, pipOf } from "../coach/written.dom.js";
import { RANKS, SUITS } from "../games/cards.js";
import { el } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";
import { seenPiles } from "./seen.js";

/** @import {SeenCard} from "./seen.js" */
/** @import {CoachedGame, Known} from "../types.js" */

const DISCARDABLE = RANKS.replace("A", "");

/** @param {SeenCard} seen @param {readonly string[]} named */
function drawCard({ card, isSkipped }, named) {
  const element = card
    ? cardChip(card, t(isSkipped ? "practice.skippedCard" : "label.cardAlone", { card }))
    : el("span", { role: "img", "aria-label": t("practice.unseenCard") }, "?");
  element.classList.toggle("skipped", isSkipped);
  element.classList.toggle("named", card !== null && named.includes(card));
  return element;
}

/** A row for each suit, with a gap for each card that is still in the game.
 * @param {SeenCard[]} discards @param {readonly string[]} named */
function drawDiscards(discards, named) {
  const rows = [...SUITS].map((suit) => {
    const places = [...DISCARDABLE].map((rank) => {
      const seen = discards.find(({ card }) => card === rank + suit);
      if (!seen) return el("i");
      const element = drawCard(seen, named);
      element.textContent = rank.replace("T", "10");
      return element;
    });
    const pip = el("b", { "aria-hidden": "true" }, pipOf(suit));
    return el("p", { class: "seen suit" }, pip, ...places);
  });
  return el("div", {}, el("p", { class: "key" }, t("practice.seen.discard")), ...rows);
}

/** @param {CoachedGame} game @param {Known} known @param {readonly string[]} named the cards to ring */
export function drawSeenCards(game, known, named) {
  const piles = seenPiles(game, known).filter(({ cards }) => cards.some(({ card }) => card));
  const rows = piles.map(({ pile, cards }) =>
    pile === "discard"
      ? drawDiscards(cards, named)
      : el(
          "p",
          { class: "seen" },
          t(`practice.seen.${pile}`),
          ...cards.map((c) => drawCard(c, named)),
        ),
  );
  const skips = piles.some(({ cards }) => cards.some(({ isSkipped }) => isSkipped));
  return skips ? [...rows, el("p", { class: "key" }, t("practice.skippedKey"))] : rows;
}
