// The reasons that go with a best move are true of the position, and tell of no hidden card.

import assert from "node:assert/strict";
import { test } from "node:test";
import { instruction } from "../../page/core/review.js";
import { replay } from "../../page/games/rules.js";
import { NEVER, recorded, solverFor } from "./support.js";

const turned = (before, after) =>
  before.faceDown.findIndex((count, at) => after.faceDown[at] < count);
const uncovers = ({ before, end, column }) => turned(before, end) === column - 1;
const isOnCard = ({ along, card, otherCard }) =>
  along.some(({ columns }) => columns.some((cards) => `${cards}`.includes(`${card},${otherCard}`)));
const tops = ({ columns }) => columns.map((cards) => cards.at(-1));

const CLAIMS = {
  wins: ({ before, end }) => end.isWon && !before.faceDown.some(Boolean),
  deepest: ({ before, end }) =>
    before.faceDown[turned(before, end)] === Math.max(...before.faceDown),
  uncovers: (told) => (told.card ? tops(told.along[1]).includes(told.card) : uncovers(told)),
  prepares: uncovers,
  place: (told) => uncovers(told) && isOnCard(told),
  placeFromStock: (told) =>
    uncovers(told) &&
    isOnCard(told) &&
    [...told.before.stock, ...told.before.waste].includes(told.card),
  follows: (told) =>
    uncovers(told) &&
    !`${told.end.columns},${told.end.stock},${told.end.waste}`.includes(told.card),
  onlyMove: ({ before }) =>
    before.notation.moves.every(([move]) => move === "d" || before.refusal(move)),
  waits: ({ moves }) => moves[0] === "d",
  empties: ({ along, column }) => !along[1].columns[column - 1].length,
  ace: ({ along, card, moves }) =>
    along[1].columns[moves[0][1] - 1][0][0] === "A" && tops(along[1]).includes(card),
  frees: ({ along, card }) => !along[1].refusal(`${tops(along[1]).indexOf(card) + 1}x`),
};

for (const kind of ["aces-up", "klondike"]) {
  test(`every reason given in ${kind} holds`, async () => {
    const given = new Set();
    for (const { game, deal, moves: line } of recorded(kind).slice(0, 12)) {
      const solver = solverFor(game, { effort: 10 });
      for (const before of replay(deal.opening, line).filter((_, index) => index % 4 === 0)) {
        const { moves } = await solver.advise(before, NEVER);
        if (!moves.length) continue;
        const along = replay(before, moves);
        const [key, values] = game.reason(before, moves);
        const name = key.split(".").at(-1);
        given.add(name);
        assert.ok(
          CLAIMS[name]({ ...values, before, along, moves, end: along.at(-1) }),
          `${key} ${moves}`,
        );
        const said = JSON.stringify([values, instruction(game, before, moves)]);
        const hidden =
          before.faceDown?.flatMap((count, at) => before.columns[at].slice(0, count)) ??
          before.stock;
        assert.ok(!hidden.some((card) => said.includes(`"${card}"`)));
        assert.doesNotMatch(said, /move\.(turn|recycle)/);
      }
    }
    assert.ok(given.size >= 5, [...given].join());
  });
}
