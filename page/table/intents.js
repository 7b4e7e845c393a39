// What a tap or the end of a drag asks for.

import { CARD_HEIGHT } from "./geometry.js";

/** @import {Game, Intent, Position, Spot} from "../types.js" */
/** @import {PileBox} from "./geometry.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

/** @param {Game} game @param {Position} position @param {Spot} spot
 * @param {{held: Spot | null, hinted: string | null, oneTap: boolean}} how @returns {Intent} */
export function intentOfTap(game, position, spot, { held, hinted, oneTap }) {
  const intent = game.tap(position, spot, held);
  // A tap that misses its place at most picks up another card, and never plays it.
  if (held) return intent;
  if (hinted) {
    // Where a tap could mean another move, or else none, a tap on a mark means the hinted one.
    const { from, to } = game.route(position, hinted);
    const { cards = [] } = game.piles(position).find(({ id }) => id === to) ?? {};
    const isOnCard = from.pile === spot.pile && from.index === spot.index;
    const isOnTarget = to === spot.pile && (spot.index < 0 || spot.index === cards.length - 1);
    const plays = game.playsOnTap || oneTap;
    if ((isOnCard && plays) || (isOnTarget && (plays || "refuse" in intent)))
      return { move: hinted };
  }
  const picked = oneTap && "hold" in intent && intent.hold;
  return (picked && game.quickPlay?.tap(position, picked)) || intent;
}

/** The piles that complete a move begun at `held`.
 * @param {Game} game @param {Position} position @param {Spot} held */
export const targetsOf = (game, position, held) =>
  game
    .piles(position)
    .map((pile) => pile.id)
    .filter((pile) => {
      const intent = game.drop(position, held, pile);
      if (!("move" in intent)) return false;
      const { from, to } = game.route(position, intent.move);
      return pile === to || pile === from.pile;
    });

/** @param {Area} a @param {Area} b */
const overlap = (a, b) =>
  Math.max(Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x), 0) *
  Math.max(Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y), 0);

/** The pile that a dragged card covers most, with those that take it first; null for its own.
 * @param {{boxes: Map<string, PileBox>, cardWidth: number}} table @param {Spot} spot
 * @param {{dx: number, dy: number, x: number, y: number}} finger how far it went, and to where
 * @param {(pile: string) => boolean} takes */
export function pileUnder({ boxes, cardWidth: width }, spot, finger, takes) {
  const home = /** @type {PileBox} */ (boxes.get(spot.pile));
  const { x, y } = home.offsets[spot.index];
  const height = width * CARD_HEIGHT;
  const card = { x: home.x + x + finger.dx, y: home.y + y + finger.dy, width, height };
  const covered = [...boxes]
    .filter(([, box]) => overlap(card, box) > 0.1 * width * height)
    .sort(([, a], [, b]) => overlap(card, b) - overlap(card, a))
    .map(([pile]) => pile);
  // A card hangs below the finger, so one that is carried to a foundation may cover a column more.
  const [touched] =
    [...boxes].find(([, box]) => overlap({ ...finger, width: 1, height: 1 }, box)) ?? [];
  if (touched && !touched.startsWith("column") && takes(touched)) return touched;
  return covered[0] === spot.pile ? null : (covered.find(takes) ?? covered[0] ?? null);
}
