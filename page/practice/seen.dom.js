// The cards that have shown and are out of sight, written in rows beside the table.

import { RANKS, SUITS } from "../games/cards.js";
import { el } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";
import { seenPiles } from "./seen.js";

/** @import {SeenCard} from "./seen.js" */
/** @import {CoachedGame, Known} from "../types.js" */

/** @type {Record<string, string>} */
const PIPS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const DISCARDABLE = RANKS.replace("A", "");
/** Keeps a phone from drawing a pip as an emoji. */
const AS_TEXT = "\uFE0E";

/** @param {SeenCard} seen @param {string[]} named */
function drawCard({ card, isSkipped }, named) {
  const label = card
    ? t(isSkipped ? "practice.skippedCard" : "practice.card", { card })
    : t("practice.unseenCard");
  const attributes = { role: "img", "aria-label": label, "data-suit": card?.[1] ?? null };
  const text = card ? card[0].replace("T", "10") + PIPS[card[1]] + AS_TEXT : "?";
  const element = el("span", attributes, text);
  element.classList.toggle("skipped", isSkipped);
  element.classList.toggle("named", card !== null && named.includes(card));
  return element;
}

/** A row for each suit, with a gap for each card that is still in the game.
 * @param {SeenCard[]} discards @param {string[]} named */
function drawDiscards(discards, named) {
  const rows = [...SUITS].map((suit) => {
    const places = [...DISCARDABLE].map((rank) => {
      const seen = discards.find(({ card }) => card === rank + suit);
      if (!seen) return el("i");
      const element = drawCard(seen, named);
      element.textContent = rank.replace("T", "10");
      return element;
    });
    const pip = el("b", { "aria-hidden": "true" }, PIPS[suit] + AS_TEXT);
    return el("p", { class: "seen suit" }, pip, ...places);
  });
  return el("div", {}, el("p", { class: "key" }, t("practice.seen.discard")), ...rows);
}

/** @param {CoachedGame} game @param {Known} known @param {string[]} named the cards to ring */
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
