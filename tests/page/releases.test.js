// Each file in releases/ holds what that release left in a browser that had played it, the links that
// it shared, and the file of games that it exported. They are never written again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dueRuns } from "../../page/compete/due.js";
import { acesUpToSolve } from "../../page/games/aces-up/listing.js";
import { LAST, storedGame } from "../../page/solve/entered-game.js";
import { importGames } from "../../page/store/file-of-games.js";
import { placeIn } from "../../page/store/lessons.js";
import { readReviews } from "../../page/store/mistakes.js";
import { allSaves, BOARD, branchOf, saveKey } from "../../page/store/saves.js";
import { bestLine } from "../../page/store/wins.js";
import { Browser, DAY, readFile, TODAY } from "./support.js";

const split = (line) => (line ? line.split(" ") : []);
const openBoth = (browser) => ["klondike/", "aces-up/"].map((url) => browser.open(url).context);

function release(name) {
  const { storage, ...rest } = JSON.parse(readFile(`tests/page/releases/${name}.json`));
  const items = Object.entries(storage).map(([key, text]) => [key.replace("winnable.", ""), text]);
  /** That browser, a day after its last game, once both pages have been opened in this release. */
  function upgraded({ isFull = false } = {}) {
    const browser = new Browser();
    browser.time += DAY;
    Object.assign(browser.storage, { items: new Map(items), isFull });
    openBoth(browser);
    browser.storage.isFull = false;
    openBoth(browser);
    return browser;
  }
  return { ...rest, items, upgraded, stored: (key) => JSON.parse(storage[`winnable.${key}`]) };
}

function checkGames(browser, items) {
  for (const [key, text] of items.filter(([key]) => key.startsWith("game."))) {
    const { deal, moves, undone, shared, challenge = "" } = JSON.parse(text);
    const tab = browser.open(deal.startsWith("aces-up") ? "aces-up/" : "klondike/");
    const { game } = tab.send("open", {
      deal: tab.deals.fromId(deal),
      branch: branchOf(key),
    }).state;
    assert.deepEqual(
      [tab.played, tab.news, game.moves, game.ownMoves, game.challenge],
      [split(moves), [], [...split(moves), ...split(undone)], shared ? 0 : Infinity, challenge],
    );
  }
  for (const [key, text] of items.filter(([key]) => key.startsWith("win.")))
    assert.equal(browser.storage.get(key), text);
}

for (const name of ["6cd17ef", "0ebff5b", "3d8bbfb"]) {
  const { items, links, file, upgraded, stored } = release(name);

  for (const isFull of [false, true]) {
    test(`${name}: every game and the waiting run are there${isFull ? ", though storage was full" : ""}`, () => {
      const browser = upgraded({ isFull });
      assert.equal(browser.open("aces-up/").address, "?deal=1");
      checkGames(browser, items);
      const { name: player, secret, runs } = stored("compete");
      const { moves } = runs[TODAY] ?? stored("competitor").runs[TODAY];
      const due = [{ date: TODAY, name: player, player: secret, moves }];
      assert.deepEqual(dueRuns(browser.open("klondike/").context), due);
    });
  }

  test(`${name}: the settings keep their meaning`, () => {
    const { settings } = upgraded().open("klondike/");
    const { version: _, winnableOnly, level, "klondike.level": own, ...rest } = stored("settings");
    const wanted = { ...rest, level: own ?? (winnableOnly === false ? "random" : level) };
    assert.deepEqual({ ...settings, ...wanted }, settings);
  });

  test(`${name}: its links open at their last move`, () => {
    for (const link of links)
      assert.deepEqual(upgraded().open(link).played, link.split(".")[2].split("-"));
  });

  test(`${name}: opening it again changes nothing`, () => {
    const browser = upgraded();
    const before = [...browser.storage.items];
    openBoth(browser);
    assert.deepEqual([...browser.storage.items], before);
  });

  if (!file) continue;
  test(`${name}: its file of games is imported whole`, async () => {
    const browser = new Browser();
    const contexts = openBoth(browser);
    assert.equal((await importGames(new Blob([file]), contexts, async () => {})).leftOut, 0);
    checkGames(browser, items);
    assert.deepEqual(readReviews(contexts[0].store), readReviews(openBoth(upgraded())[0].store));
    assert.deepEqual(browser.open("klondike/").app.competitor.secrets, [stored("compete").secret]);
  });
}

test("6cd17ef: wins go on record with their lines, even one that had been played over", () => {
  const { upgraded, stored } = release("6cd17ef");
  const browser = upgraded();
  const best = (url) => bestLine(browser.open(url).store, browser.open(url).state.deal);
  assert.deepEqual(best("aces-up/?deal=2"), split(stored("game.aces-up/2").moves));
  assert.deepEqual(best("klondike/?date=2026-03-09"), split(stored("game.daily/2026-03-09").moves));
  assert.deepEqual(best(`klondike/?date=${TODAY}`), stored("compete").runs[TODAY].moves);
  assert.equal(browser.storage.keys().filter((key) => key.startsWith("win.")).length, 3);
  assert.ok(browser.open("klondike/").app.hasRun);
});

test("3d8bbfb: both boards, the mistakes and a lesson's place are kept", () => {
  const { upgraded, stored } = release("3d8bbfb");
  const [{ store }] = openBoth(upgraded());
  const boardAt = (key) => {
    const { board, moves, cursor } = storedGame([acesUpToSolve], store, key);
    return [board.columns[0][0], moves, cursor];
  };
  assert.deepEqual(boardAt(store.read(LAST)), ["5H", ["4x", "d"], 1]);
  assert.deepEqual(boardAt(allSaves(store, saveKey(BOARD))[1].key), ["6H", ["4x"], 1]);
  const { length, mistakes } = readReviews(store).games["aces-up/3"];
  const wanted = stored("practice").mistakes.map(({ deal: _, ...mistake }) => mistake);
  assert.deepEqual([length, mistakes.filter(({ moves }) => moves)], [12, wanted]);
  assert.deepEqual(
    mistakes.flatMap(({ kind }) => kind ?? []),
    Array(3).fill("dealt-over-discard"),
  );
  assert.equal(placeIn(store, "kings"), 7);
});
