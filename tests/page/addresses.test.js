// What an address opens, as people really pass one on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, DAY, SITE, TODAY } from "./support.js";

const ENDINGS = [
  ".",
  "'",
  "]",
  "*",
  "_",
  ").",
  "%27",
  "%5D",
  "%22",
  "%3E",
  "%E2%80%9D",
  "**",
  "!?",
  "-",
];

for (const [url, id, moves] of [
  ["aces-up/?deal=12", "aces-up/12", 0],
  ["aces-up/?deal=12#v1.2.d-d", "aces-up/12", 2],
  ["klondike/?deal=7&draw=3", "klondike/7/3", 0],
  ["klondike/?deal=7&draw=3#V1.3.D-D-D", "klondike/7/3", 3],
  ["klondike/?deal=7&passes=1", "klondike/7/1/1", 0],
  ["klondike/?passes=3&deal=7&draw=3#v1.2.d-d", "klondike/7/3/3", 2],
  ["klondike/?date=2025-06-01", "daily/2025-06-01", 0],
  ["klondike/?date=2025-06-01#help", "daily/2025-06-01", 0],
]) {
  test(`${url} opens, whatever punctuation follows it`, () => {
    for (const ending of ["", ...ENDINGS]) {
      const tab = new Browser().open(url + ending);
      assert.deepEqual([tab.state.deal?.id, tab.played.length, tab.news], [id, moves, []], ending);
    }
  });
}

for (const [url, problem] of [
  ["klondike/?date=soon", "date.unreadable"],
  ["klondike/?date=2026-02-30", "date.unreadable"],
  ["klondike/?date=2024-12-31", "date.tooEarly"],
  ["klondike/?date=2026-03-12", "date.notBegun"],
  ["klondike/?deal=5&draw=2", "deal.noSuchDraw"],
  ["klondike/?deal=5&passes=0", "deal.noSuchPasses"],
  ["klondike/?deal=0", "deal.noSuchNumber"],
  ["aces-up/?deal=1000000", "deal.noSuchNumber"],
  ["aces-up/?deal=1.5", "deal.noSuchNumber"],
  ["aces-up/?deal=", "deal.range"],
]) {
  test(`${url} opens no deal, and says why`, () => {
    const tab = new Browser().open(url).play(["d"]).send("undo");
    assert.deepEqual([tab.state.deal, tab.state.problem[0]], [null, problem]);
  });
}

test("a clock past the list's end, and a day with no board, are explained", () => {
  const browser = new Browser();
  const { deals } = browser.open("klondike/");
  browser.time += SITE.daily.entries.length * DAY;
  assert.equal(browser.open("klondike/").state.problem[0], "date.tooLate");
  deals.list = { first: TODAY, entries: "-1" };
  assert.equal(deals.dateProblem(TODAY)[0], "date.noBoard");
});

for (const [fragment, problem] of [
  ["#v1.3.d-d", "link.cutShort"],
  ["#v1.3.d-d-", "link.cutShort"],
  ["#v1", "link.cutShort"],
  ["#v1.2.d-11", "link.illegal"],
  ["#v1.99999.d", "link.tooLong"],
  ["#v2.1.d", "link.newer"],
]) {
  test(`${fragment} opens its deal without moves, and says why`, () => {
    const tab = new Browser().open(`aces-up/?deal=1${fragment}`);
    assert.deepEqual([tab.address, tab.news], ["?deal=1", [problem, "link.withoutMoves"]]);
  });
}

test("somebody else's branch opens as its deal", () => {
  const tab = new Browser().open("aces-up/?deal=1&branch=abcd-1");
  assert.deepEqual([tab.address, tab.news], ["?deal=1", ["save.noBranch"]]);
});

test("a game with limited passes is saved apart, and its stock is spent after the last", () => {
  const browser = new Browser();
  const { address } = browser.open("klondike/?deal=7&draw=3&passes=3").play(Array(40).fill("d"));
  const tab = browser.open(`klondike/${address}`);
  assert.deepEqual([address, tab.played.length], ["?deal=7&draw=3&passes=3", 3 * 8 + 2]);
  assert.deepEqual(tab.app.position.refusal("d"), ["klondike.refusal.lastPass"]);
  assert.deepEqual(browser.open("klondike/?deal=7&draw=3").played, []);
});
