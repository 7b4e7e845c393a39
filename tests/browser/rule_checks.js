// Runs the page's rules in the browser for test_rules.py, which serves this beside them.

import { AcesUp } from "./games/aces-up.js";
import { Klondike } from "./games/klondike.js";
import { hint, plainFinish } from "./games/klondike-advice.js";
import { replay } from "./games/rules.js";
import { shuffledDeck } from "./games/shuffle.js";

export const deckLine = (key) => shuffledDeck(key).join(" ");

function opening({ game, number, draw }) {
  const deck = shuffledDeck(`${game}/${number}`);
  return game === "aces-up" ? AcesUp.fromDeck(deck) : Klondike.fromDeck(deck, draw);
}

const legalMoves = (position) =>
  [...position.notation.byToken.keys()].filter((move) => !position.refusal(move));

function adler32(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

function isPlayed(position, move) {
  try {
    return Boolean(position.play(move));
  } catch {
    return false;
  }
}

/** A vector of scripts/make_vectors.py, worked out again from its deal and its moves. */
export function redo(vector) {
  const start = opening(vector);
  const tokens = [...start.notation.byToken.keys()].sort();
  let level = [start];
  const counts = vector.counts.map(() => {
    const next = level.flatMap((before) => legalMoves(before).map((move) => before.play(move)));
    level = [...new Map(next.map((position) => [`${position.encode()}`, position])).values()];
    return level.length;
  });
  const moves = vector.steps.map((step) => step[3]);
  const steps = replay(start, moves.slice(0, -1)).map((position, index) => {
    const legal = legalMoves(position).sort().join(" ");
    const played = tokens.filter((move) => isPlayed(position, move)).join(" ");
    const agreed = legal === played ? legal : `lists ${legal} but plays ${played}`;
    return [adler32(position.encode()), Number(position.isWon), agreed, moves[index]];
  });
  return { ...vector, tokens: tokens.join(" "), counts, steps };
}

/** How following only hints ends on each deal: "won", "no hint" or "circle". */
export function followHints(deals) {
  return deals.map((deal) => {
    const seen = new Set();
    for (let position = opening(deal); !position.isWon; ) {
      const key = `${position.encode()}`;
      if (seen.has(key)) return "circle";
      seen.add(key);
      const move = hint(position);
      if (!move) return "no hint";
      position = position.play(move);
    }
    return "won";
  });
}

/** The hint and the plain finish at every position of a line. */
export const adviceAlong = ({ moves, ...deal }) =>
  replay(opening(deal), moves).map((position) => ({
    hint: hint(position),
    finish: position.faceDown.some(Boolean) ? null : plainFinish(position),
  }));
