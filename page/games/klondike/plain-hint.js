// Klondike's plain hint and its finish. Neither needs the solver or looks at a face-down
// column card.

import { COLUMNS, FOUNDATIONS, WASTE } from "./rules.js";

/** @import {Klondike} from "./rules.js" */

const TARGETS = [FOUNDATIONS, ...COLUMNS];

/** The first legal move between the given piles that passes `test`.
 * @param {Klondike} position @param {number[]} sources @param {number[]} targets
 * @param {(source: number, left: string[]) => boolean} [test] given the face-up cards left behind
 */
function firstMove(position, sources, targets, test = () => true) {
  for (const source of sources) {
    for (const target of targets) {
      const count = position.carried(source, target).length;
      if (count && test(source, position.offered(source).slice(0, -count))) {
        return position.notation.token(source, target);
      }
    }
  }
  return null;
}

/** @param {Klondike} position */
const sendingUp = (position) => firstMove(position, [...COLUMNS, WASTE], [FOUNDATIONS]);

/** A move that turns a card over, deepest column first, or else one that sends a card up.
 * @param {Klondike} position */
export function progressMove(position) {
  const { faceDown } = position;
  const covered = COLUMNS.filter((column) => faceDown[column]);
  covered.sort((a, b) => faceDown[b] - faceDown[a]);
  return firstMove(position, covered, TARGETS, (_, left) => !left.length) ?? sendingUp(position);
}

/** The turns that bring up the next waste card to pass `test`; null if none ever does.
 * @param {Klondike} position @param {(turned: Klondike) => unknown} test */
function turnsUntil(position, test) {
  const seen = new Set([position.waste.length]);
  let turned = position;
  for (let turns = 1; !turned.refusal("d"); turns++) {
    turned = turned.play("d");
    if (seen.has(turned.waste.length)) break;
    if (test(turned)) return turns;
    seen.add(turned.waste.length);
  }
  return null;
}

/** A move worth making, or null. Each kind of hint brings the end nearer or leads straight to one
 * that does, so following hints never repeats a position.
 * @param {Klondike} position */
export function hint(position, hasUnseenStock = position.hasUnseenStock) {
  /** @param {Klondike} at */
  const fromWaste = (at) => firstMove(at, [WASTE], TARGETS);
  const occupied = COLUMNS.filter((column) => position.columns[column].length);
  return (
    progressMove(position) ??
    fromWaste(position) ??
    (hasUnseenStock || turnsUntil(position, fromWaste) ? "d" : null) ??
    // Empty a column, or split a run to free a card that can go up.
    firstMove(position, COLUMNS, occupied, (_, left) => {
      const freed = left.at(-1);
      return !freed || position.accepts(FOUNDATIONS, freed);
    })
  );
}

/** The line that sends every card up, turning the stock only when no card can go. With all
 * columns face up it always exists turning one with no limit on passes. Otherwise it may be null.
 * @param {Klondike} start */
export function plainFinish(start) {
  const line = [];
  let position = start;
  while (!position.isWon) {
    const move = sendingUp(position) ?? (turnsUntil(position, sendingUp) ? "d" : null);
    if (!move) return null;
    line.push(move);
    position = position.play(move);
  }
  return line;
}
