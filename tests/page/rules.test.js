// The page's own rules, held equal to Python's by the vectors of scripts/make_vectors.py.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deals } from "../../page/deals/deals.js";
import { shuffledDeck } from "../../page/deals/shuffle.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { hint, plainFinish } from "../../page/games/klondike/plain-hint.js";
import { replay } from "../../page/games/moves.js";
import { variantOf } from "../../page/games/variant.js";
import { readFile, SITE } from "./support.js";

const VECTORS = JSON.parse(readFile("tests/page/vectors.json"));
const DECKS = {
  "aces-up/1":
    "AC 4S 5C 8S 2S KD 8D KH 4D TS KC 5S 7D JH KS 7H 6C QC TC QH 8C 6S 7C 7S QS 9C AD 3C 9H AH JS TD 6H 4C 4H JD AS QD 6D 2C JC 3D 9D 9S 8H 5H 5D 3H 2H TH 3S 2D",
  "aces-up/999999":
    "9C 2S TD 2C 3S 9H 7H AS 3C 3D KD 7D 8C 6C KH TH 9D 4H 2H 3H 5C JH 5D AD JC KC TC 4C 5H QD 5S JD 6H KS 9S 8S 8H 7C 6S 2D 7S AH AC TS 4S QS JS 8D QH QC 4D 6D",
  "klondike/1":
    "8C KC 3C 3D 9H 7H 3S TS KD 2D 6S 3H 4C AD JD 6H 2C 4H TH QH AH 6C 4D 2S 5C 2H 7S 8S 9D JH 7D 9C QS 8H JC 5D QC TC AC 6D 4S QD JS KS AS 7C TD 5S 5H 9S 8D KH",
  "daily/2026-12-25/1":
    "5C AD JH 8D 3D KH 4S QH TH KS 3S TD 9D 6H AH 4H AC 3C TS JC 8S 4D 8H TC 2S QS 2H 2D QC 5D 5H JD 4C QD 9C 7D 2C JS 6C 7S 5S KC 6S 7H 6D 3H AS 7C KD 8C 9H 9S",
};

function opening({ game: name, number, ...options }) {
  const game = { klondike, "aces-up": acesUp }[name];
  return new Deals(game, SITE).numbered(number, variantOf(game, options)).opening;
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
function redo(vector) {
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

const klondikePositions = VECTORS.filter(({ game }) => game === "klondike").flatMap((vector) =>
  replay(
    opening(vector),
    vector.steps.slice(0, -1).map((step) => step[3]),
  ),
);

test("the shuffle is permanent", () => {
  for (const [key, deck] of Object.entries(DECKS)) assert.equal(shuffledDeck(key).join(" "), deck);
});

test("the rules agree with Python's", () => {
  for (const vector of VECTORS) assert.deepEqual(redo(vector), vector);
});

test("the vectors reach wins and foundation returns", () => {
  const won = VECTORS.filter(({ steps }) => steps.at(-1)[1]).map(({ game, draw }) => game + draw);
  assert.deepEqual(new Set(won), new Set(["aces-up1", "klondike1", "klondike3"]));
  assert.ok(VECTORS.some(({ steps }) => steps.some((step) => step[3].startsWith("f"))));
});

for (const options of klondike.offered) {
  test(`in ${variantOf(klondike, options).id}, following hints never repeats a position`, () => {
    let wins = 0;
    for (let number = 1; number <= (options.passes ? 300 : 1000); number++) {
      const seen = new Set();
      let position = opening({ game: "klondike", number, ...options });
      for (let move = hint(position); move; move = position.isWon ? null : hint(position)) {
        const key = `${position.faceDown} ${position.columns} ${position.waste} ${position.stock.length} ${position.recycles}`;
        assert.ok(!seen.has(key), `deal ${number}`);
        seen.add(key);
        position = position.play(move);
      }
      wins += position.isWon;
    }
    assert.ok(wins > 3 && wins < 950);
  });
}

test("a hint prefers uncovering, then sending up, then the waste", () => {
  const preference = (position, move) => {
    const uncovers = `${position.play(move).faceDown}` !== `${position.faceDown}`;
    return [uncovers, move.endsWith("f"), move[0] === "w", true].indexOf(true);
  };
  const kinds = klondikePositions.map((position) => {
    const best = Math.min(3, ...legalMoves(position).map((move) => preference(position, move)));
    assert.equal(hint(position) ? preference(position, hint(position)) : 3, best);
    return best;
  });
  assert.deepEqual(new Set(kinds), new Set([0, 1, 2, 3]));
});

test("the finish wins, and turns the stock only when no card can go up", () => {
  const open = klondikePositions.filter(
    (position) =>
      !position.faceDown.some(Boolean) &&
      ((position.draw === 1 && !position.passes) || plainFinish(position)),
  );
  assert.ok(open.length > 10);
  for (const start of open) {
    const line = plainFinish(start);
    const positions = replay(start, line);
    assert.ok(positions.at(-1).isWon);
    for (const [index, move] of line.entries()) {
      assert.equal(
        move === "d",
        !legalMoves(positions[index]).some((other) => other.endsWith("f")),
      );
    }
  }
});
