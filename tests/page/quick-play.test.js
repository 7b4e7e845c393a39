// One tap and collect, in Klondike.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deals } from "../../page/core/deals.js";
import { klondike } from "../../page/games/klondike/index.js";
import { Klondike } from "../../page/games/klondike/rules.js";
import { replay } from "../../page/games/rules.js";
import { Browser, NEVER, SITE, solverFor } from "./support.js";

const { tap, collect } = klondike.quickPlay;

/** Columns are written deepest card first, with a bar after those that are face down. */
function position({ columns = [], waste = "", stock = "", up = [0, 0, 0, 0], draw = 1 }) {
  const cards = (text) => text.match(/\w\w/g) ?? [];
  const texts = Array.from({ length: 7 }, (_, column) => columns[column] ?? "");
  return new Klondike({
    columns: texts.map(cards),
    faceDown: texts.map((text) => cards(text.slice(0, text.indexOf("|") + 1)).length),
    stock: cards(stock),
    waste: cards(waste),
    foundations: up,
    draw,
  });
}

function tapOn(card, piles) {
  const at = position(piles);
  const { id, cards } = klondike.piles(at).find((pile) => pile.cards.includes(card));
  const intent = tap(at, { pile: id, index: cards.indexOf(card) });
  return intent.move ?? intent.refuse?.[0] ?? intent.prompt?.[0] ?? "picked up";
}

const [CHOOSE, NOWHERE] = ["klondike.choosePlace", "klondike.refusal.nowhere"];

for (const [what, card, piles, expected] of [
  ["an ace goes up, though a two would hold it", "AH", { waste: "AH", columns: ["2S"] }, "wf"],
  ["a safe card goes up", "5H", { waste: "5H", columns: ["6S"], up: [4, 2, 4, 4] }, "wf"],
  [
    "an unsafe card with two places asks",
    "5H",
    { waste: "5H", columns: ["6S"], up: [3, 4, 4, 4] },
    CHOOSE,
  ],
  ["so does one in a column", "5H", { columns: ["6S", "9D|5H"], up: [0, 0, 4, 0] }, CHOOSE],
  ["an unsafe card with no other place goes up", "5H", { waste: "5H", up: [0, 0, 4, 0] }, "wf"],
  ["a run moves whole", "9H", { columns: ["2C|9H 8S", "TC"] }, "12"],
  ["a covered card never goes up", "5H", { columns: ["5H 4S"], up: [4, 4, 4, 3] }, NOWHERE],
  [
    "a card spares the twin that can go up sooner",
    "5H",
    { waste: "5H", columns: ["6C", "6S"], up: [5, 0, 0, 1] },
    "w2",
  ],
  ["a second tap takes it to the other twin", "5H", { columns: ["6C", "6S 5H"] }, "21"],
  ["a king takes a gap", "KH", { columns: ["3C|KH"] }, "12"],
  ["a king that has its column stays", "KH", { columns: ["KH QS"] }, NOWHERE],
  [
    "a foundation's card is only picked up",
    "5H",
    { columns: ["6S"], up: [0, 0, 5, 0] },
    "picked up",
  ],
]) {
  test(`one tap: ${what}`, () => assert.equal(tapOn(card, piles), expected));
}

for (const [what, move, piles, expected] of [
  ["what a move uncovers", "12", { columns: ["2H AH|9S", "TD"] }, ["1f", "1f"]],
  ["a turned card", "d", { stock: "AS 9D" }, ["wf"]],
  ["no waste card, turning three", "d", { stock: "9D 8D AS", draw: 3, columns: ["AH"] }, ["1f"]],
  [
    "no card that a lower one may need",
    "d",
    { stock: "KD", columns: ["3H"], up: [2, 0, 2, 1] },
    [],
  ],
  [
    "no card far ahead of its twin suit",
    "d",
    { stock: "KD", columns: ["6H"], up: [5, 2, 5, 5] },
    [],
  ],
  ["nothing after a card is brought down", "fh1", { columns: ["3S"], up: [0, 0, 2, 0] }, []],
]) {
  test(`collect takes ${what}`, () => assert.deepEqual(collect(position(piles), move), expected));
}

test("collecting never costs a win", async () => {
  const solver = solverFor(klondike);
  const deals = new Deals(klondike, SITE);
  let checked = 0;
  for (let number = 1; number <= 12; number++) {
    const { opening } = deals.numbered(number, number % 2 ? 1 : 3);
    const { line } = await solver.solve(opening, NEVER, "quick");
    for (const [index, before] of replay(opening, line).slice(0, -1).entries()) {
      const collected = collect(before, line[index]);
      if (!collected.length) continue;
      const after = replay(before, [line[index], ...collected]).at(-1);
      assert.notEqual((await solver.solve(after, NEVER, "quick")).verdict, "unwinnable");
      checked++;
    }
  }
  assert.ok(checked > 100, `${checked}`);
});

test("collected cards are ordinary moves, and one undo takes them back, after a reload too", () => {
  const browser = new Browser();
  const tab = browser.open("klondike/?deal=1");
  let moves = [];
  while (moves.length < 2) {
    moves = ["d", ...collect(tab.app.position, "d")];
    tab.send("play", { moves });
  }
  const { played } = tab;
  assert.deepEqual(played.slice(-moves.length), moves);
  const reloaded = browser.open("klondike/?deal=1").send("undo");
  assert.deepEqual(reloaded.played, played.slice(0, -moves.length));
  assert.deepEqual(reloaded.send("redo").played, played);
});
