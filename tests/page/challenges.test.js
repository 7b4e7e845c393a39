// The count to beat, challenges between friends, and a won deal that is played again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { challengeFragment } from "../../page/deals/links.js";
import { comparisons, countsOf } from "../../page/play/count.js";
import { allSaves } from "../../page/store/saves.js";
import { isUnfinished } from "../../page/store/unfinished.js";
import { bestLine } from "../../page/store/wins.js";
import { Browser, TODAY, winFrom } from "./support.js";

const WIN = await winFrom(new Browser().open("klondike/"));
const LONG_WIN = [...Array(25).fill("d"), ...WIN];
const CHALLENGE = `?date=${TODAY}${challengeFragment(WIN)}`;

const counts = (tab, run = null) => countsOf(tab.state, tab.store, run);
const best = (tab) => bestLine(tab.store, tab.state.deal);

test("a challenge opens at the start, with the count to beat, and stores nothing", () => {
  const browser = new Browser();
  browser.open("klondike/").play(["d"]);
  const games = () => [...browser.storage.items].filter(([key]) => key.startsWith("game."));
  const before = games();
  for (const ending of ["", ").", "%22"]) {
    const tab = browser.open(`klondike/${CHALLENGE.replace("beat", "BEAT")}${ending}`);
    assert.deepEqual([tab.played, tab.address], [[], CHALLENGE]);
    assert.deepEqual(counts(tab), { count: 0, toBeat: WIN.length });
  }
  assert.deepEqual(games(), before);
});

for (const [how, moves] of Object.entries({ begun: LONG_WIN.slice(0, 30), won: LONG_WIN })) {
  test(`a challenge is answered beside a game that was ${how}, and comes back`, () => {
    const browser = new Browser();
    browser.open("klondike/").play(moves);
    browser.open(`klondike/${CHALLENGE}`).play(WIN.slice(0, 2));
    browser.open(`klondike/?date=${TODAY}${challengeFragment(LONG_WIN)}`).play(["d"]);
    assert.deepEqual(browser.open("klondike/").played, moves);
    assert.deepEqual(counts(browser.open(`klondike/${CHALLENGE}`)), {
      count: 2,
      toBeat: WIN.length,
    });
  });
}

test("a stored challenge that does not win is no count to beat, and costs no game", () => {
  const browser = new Browser();
  const { store } = browser.open("klondike/").play(["d"]);
  const [{ key }] = allSaves(store);
  for (const challenge of ["d d", "oops", 7]) {
    store.write(key, JSON.stringify({ ...JSON.parse(store.read(key)), challenge }));
    const tab = browser.open("klondike/");
    assert.deepEqual([tab.played, counts(tab)], [["d"], null]);
  }
});

test("a challenge to any deal is answered with a win of the friend's own", async () => {
  for (const page of ["aces-up/?deal=2", "klondike/?deal=7&draw=3"]) {
    const line = await winFrom(new Browser().open(page));
    const tab = new Browser().open(page + challengeFragment(line)).play(line);
    assert.deepEqual([best(tab), tab.state.game.challenge], [line, line.join(" ")]);
  }
});

test("watching a challenge leaves the friend's game and win alone, and taking over wins nothing", () => {
  const browser = new Browser();
  browser.open("klondike/").play(LONG_WIN);
  const tab = browser.open(`klondike/${CHALLENGE}`).watch(WIN, 0);
  assert.deepEqual(tab.played, []);
  assert.ok(tab.send("redo").takeOver().play(WIN.slice(1)).app.position.isWon);
  assert.deepEqual([best(tab), browser.open("klondike/").played], [LONG_WIN, LONG_WIN]);
});

for (const [fragment, problem] of [
  [challengeFragment(WIN.slice(0, -1)), "link.unfinished"],
  ["#beat1.0.", "link.unfinished"],
  [challengeFragment(WIN).slice(0, -9), "link.cutShort"],
  ["#beat1.2.d-11", "link.illegal"],
  ["#beat2.1.d", "link.newer"],
]) {
  test(`the challenge ${fragment.slice(0, 16)} opens the plain deal, with ${problem}`, () => {
    const tab = new Browser().open(`klondike/?date=${TODAY}${fragment}`);
    assert.deepEqual([tab.news[0], tab.address, counts(tab)], [problem, `?date=${TODAY}`, null]);
  });
}

test("only someone who tries for fewer moves, or competes, sees a count", () => {
  const browser = new Browser();
  const tab = browser.open("klondike/").play(["d"]);
  assert.deepEqual(counts(tab, { leader: 99 }), { count: 1, toBeat: 99 });
  assert.deepEqual(counts(tab, { leader: null }), { count: 1, toBeat: null });
  assert.equal(counts(tab.send("undo").play(LONG_WIN).restart().play(WIN.slice(0, 3))), null);
  tab.send("tryForFewer").play(WIN.slice(0, 2));
  assert.deepEqual(counts(browser.open("klondike/")), { count: 2, toBeat: LONG_WIN.length });
});

test("a win is compared with the player's best and with a challenge", () => {
  const keys = (count, best, bestBefore, challenge = null) =>
    comparisons(count, { best, bestBefore, challenge }).map(([key, values]) => [
      key,
      values?.count,
    ]);
  assert.deepEqual(keys(100, 100, null), []);
  assert.deepEqual(keys(90, 90, 100), [["outcome.bestBeaten", 100]]);
  assert.deepEqual(keys(90, 90, 90), [["outcome.bestEqualled", undefined]]);
  assert.deepEqual(keys(95, 90, 90), [["outcome.bestIs", 90]]);
  for (const [count, result] of [
    [89, "beaten"],
    [90, "equalled"],
    [91, "stands"],
  ])
    assert.deepEqual(keys(count, count, null, Array(90)), [[`challenge.${result}`, 90]]);
});

for (const action of ["tryForFewer", "undo", "seek"]) {
  test(`after ${action} a won game is still won, until a move is played`, () => {
    const tab = new Browser().open("klondike/").play(WIN).send(action, { cursor: 0 });
    assert.deepEqual([allSaves(tab.store).filter(isUnfinished), best(tab)], [[], WIN]);
    tab.restart().play(WIN.slice(0, 1));
    assert.equal(allSaves(tab.store).filter(isUnfinished).length, 1);
  });
}

test("a game that is proved over is stored as lost, until the player goes back", () => {
  const browser = new Browser();
  const tab = browser.open("aces-up/?deal=1").play(["d"]).send("lose");
  assert.equal(browser.open("aces-up/").state.deal, null);
  assert.equal(tab.send("undo").state.game.state, "playing");
});
