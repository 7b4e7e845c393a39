// first-release.json holds what release 6cd17ef left in a browser that had played it, and the links
// that it shared. It is never written again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dueRuns } from "../../page/core/competitor.js";
import { branchOf } from "../../page/core/saves.js";
import { bestLine } from "../../page/core/wins.js";
import { Browser, DAY, readFile, TODAY } from "./support.js";

const { storage, links } = JSON.parse(readFile("tests/page/first-release.json"));
const stored = (key) => JSON.parse(storage[`winnable.${key}`]);
const split = (line) => (line ? line.split(" ") : []);

/** That browser, a day after its last game, once both pages have been opened in this release. */
function upgraded() {
  const browser = new Browser();
  browser.time += DAY;
  for (const [key, text] of Object.entries(storage)) browser.storage.set(key.slice(9), text);
  browser.open("aces-up/");
  browser.open("klondike/");
  return browser;
}

for (const key of Object.keys(storage).filter((key) => key.includes(".game."))) {
  test(`${key} opens with all its moves`, () => {
    const { deal, moves, undone, shared } = JSON.parse(storage[key]);
    const tab = upgraded().open(deal.startsWith("aces-up") ? "aces-up/" : "klondike/");
    tab.send("open", { deal: tab.deals.fromId(deal), branch: branchOf(key) });
    assert.deepEqual([tab.played, tab.news], [split(moves), []]);
    assert.deepEqual(tab.state.own.moves, [...split(moves), ...split(undone)]);
    assert.equal(tab.state.own.ownMoves, shared ? 0 : Infinity);
  });
}

test("its wins go on record with their lines, even one that had been played over", () => {
  const browser = upgraded();
  const best = (url) => bestLine(browser.open(url).store, browser.open(url).state.deal);
  assert.deepEqual(best("aces-up/?deal=2"), split(stored("game.aces-up/2").moves));
  assert.deepEqual(best("klondike/?date=2026-03-09"), split(stored("game.daily/2026-03-09").moves));
  assert.deepEqual(best(`klondike/?date=${TODAY}`), stored("compete").runs[TODAY].moves);
  assert.equal(browser.storage.keys().filter((key) => key.startsWith("win.")).length, 3);
});

test("its game, settings, run, name, secret and waiting run are all still there", () => {
  const browser = upgraded();
  assert.equal(browser.open("aces-up/").address, "?deal=1");
  const tab = browser.open("klondike/");
  const { version: _, winnableOnly, drawThree, ...switches } = stored("settings");
  const changed = {
    ...switches,
    level: winnableOnly === false ? "random" : "any",
    variant: drawThree ? "klondike-3" : "",
  };
  assert.deepEqual({ ...tab.app.settings, ...changed }, tab.app.settings);
  assert.ok(tab.app.hasRun);
  const { name, secret, runs } = stored("compete");
  const due = [{ date: TODAY, name, player: secret, moves: runs[TODAY].moves }];
  assert.deepEqual(dueRuns(tab.app.competitor), due);
  tab.compete("switch", { on: false }).compete("switch", { on: true });
  assert.deepEqual(dueRuns(browser.open("klondike/").app.competitor), due);
});

test("its links open at their last move", () => {
  for (const link of links)
    assert.deepEqual(upgraded().open(link).played, link.split(".")[2].split("-"));
});
