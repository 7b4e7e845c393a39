// Finds the move that lost a game. Whatever comes before a winnable position is winnable, and
// whatever follows a lost one is lost, so a few verdicts settle the whole game.

/** @import {Position, Verdict} from "../types.js" */
/** @import {Solver} from "../engine/solver.js" */

/** How many undecided positions each budget may meet before the search moves on. */
const UNDECIDED_ALLOWED = 6;

/**
 * Positions count from 0, the opening. Those between the two bounds are undecided.
 * @typedef {object} Bounds
 * @property {number} lastWinnable -1 if no position is proved winnable
 * @property {number} firstLost one past the last position if none is proved lost
 */

/** @param {Bounds} bounds @param {number} index @returns {Verdict} */
export const verdictAt = ({ lastWinnable, firstLost }, index) =>
  index <= lastWinnable ? "winnable" : index >= firstLost ? "unwinnable" : "unknown";

/** The middle of the longest stretch between the bounds that holds no undecided position.
 * @param {Bounds} bounds @param {number[]} undecided */
function nextToTry({ lastWinnable, firstLost }, undecided) {
  const inside = undecided.filter((index) => index > lastWinnable && index < firstLost);
  const fences = [lastWinnable, ...inside, firstLost].sort((a, b) => a - b);
  const stretches = fences
    .slice(1)
    .map((end, at) => ({ start: fences[at], length: end - fences[at] }));
  const [longest] = stretches.sort((a, b) => b.length - a.length);
  return longest.length > 1 ? longest.start + (longest.length >> 1) : null;
}

/** @param {readonly Position[]} positions @param {Solver} solver @param {AbortSignal} signal
 * @returns {Promise<Bounds>} */
export async function findTurningPoint(positions, solver, signal) {
  const last = positions.length - 1;
  const bounds = { lastWinnable: positions[last].isWon ? last : -1, firstLost: last + 1 };
  // Cheap searches narrow the range first, so that few positions need the full budget.
  for (const budget of ["quick", "full"]) {
    /** @type {number[]} */
    const undecided = [];
    let index = verdictAt(bounds, last) === "unknown" ? last : nextToTry(bounds, undecided);
    while (index !== null && undecided.length < UNDECIDED_ALLOWED) {
      const { verdict } = await solver.solve(positions[index], signal, budget);
      if (verdict === "winnable") bounds.lastWinnable = index;
      else if (verdict === "unwinnable") bounds.firstLost = index;
      else undecided.push(index);
      index = nextToTry(bounds, undecided);
    }
  }
  return bounds;
}
