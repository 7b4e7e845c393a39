// What taps do in Klondike, with one tap and collect or without.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deals } from "../../page/deals/deals.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { Klondike } from "../../page/games/klondike/rules.js";
import { replay } from "../../page/games/moves.js";
import { variantOf } from "../../page/games/variant.js";
import { intentOfTap } from "../../page/table/intents.js";
import { Browser, NEVER, SITE, solverFor } from "./support.js";

const { collect } = klondike.quickPlay;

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

function tapOn(card, piles, { held, hinted = null, oneTap = true } = {}) {
  const at = position(piles);
  const spotOf = (name) => {
    const pile = klondike.piles(at).find(({ cards }) => cards.includes(name));
    return pile ? { pile: pile.id, index: pile.cards.indexOf(name) } : { pile: name, index: -1 };
  };
  const spot = spotOf(card);
  const intent = intentOfTap(klondike, at, spot, { held: held && spotOf(held), hinted, oneTap });
  if (intent.hold) assert.equal(intent.hold.pile, spot.pile);
  return (
    intent.move ?? intent.refuse?.[0] ?? intent.prompt?.[0] ?? (intent.hold ? "picked up" : "down")
  );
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

const CHAIN = { columns: ["5H", "2D|7D 6S", "7H", "8C"] };
const FAN = { waste: "9C AD AH AS", draw: 3 };
const TWO_TAPS = { oneTap: false };

for (const [what, card, piles, how, expected] of [
  ["a hint's target takes the hinted card", "6S", CHAIN, { hinted: "12" }, "12"],
  ["with no hint that card moves itself", "6S", CHAIN, {}, "23"],
  ["a card under the hint's target moves itself", "7D", CHAIN, { hinted: "12" }, "24"],
  [
    "with two taps the target is picked up",
    "6S",
    CHAIN,
    { hinted: "12", oneTap: false },
    "picked up",
  ],
  [
    "a hint's foundation takes its card",
    "AH",
    { waste: "2H", up: [0, 0, 1, 0] },
    { hinted: "wf" },
    "wf",
  ],
  [
    "a hint's gap takes its king",
    "column-3",
    { waste: "KH" },
    { hinted: "w3", oneTap: false },
    "w3",
  ],
  ["a fan's top card plays", "AS", FAN, {}, "wf"],
  ["a fan's middle card is refused", "AH", FAN, {}, "refusal.covered"],
  ["so is its lowest, with two taps too", "AD", FAN, TWO_TAPS, "refusal.covered"],
  ["the edge of a squared waste stands for its top", "AH", { ...FAN, draw: 1 }, {}, "wf"],
  ["a held card goes where it fits", "6S", CHAIN, { held: "5H", oneTap: false }, "12"],
  [
    "a card that it does not fit is picked up",
    "7H",
    CHAIN,
    { held: "5H", oneTap: false },
    "picked up",
  ],
  ["and is not played, even with one tap", "7H", CHAIN, { held: "5H" }, "picked up"],
  ["a face-down card is not", "2D", CHAIN, { held: "8C" }, "klondike.refusal.misfit"],
  ["a gap says why it refuses", "column-7", CHAIN, { held: "5H" }, "klondike.refusal.notKing"],
  [
    "so does a foundation",
    "AS",
    { ...CHAIN, up: [0, 0, 0, 1] },
    { held: "5H" },
    "klondike.refusal.notNext",
  ],
  ["a second tap puts a card down", "5H", CHAIN, { held: "5H" }, "down"],
]) {
  test(`a tap: ${what}`, () => assert.equal(tapOn(card, piles, how), expected));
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
    const { opening } = deals.numbered(number, variantOf(klondike, { draw: number % 2 ? 1 : 3 }));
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
