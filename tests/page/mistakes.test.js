// The player's record, and the summary of their mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { judgeGames, summaryOf } from "../../page/home/judge-games.js";
import { recordOf } from "../../page/home/record.js";
import { exportGames, importGames } from "../../page/store/file-of-games.js";
import { addMistakes } from "../../page/store/mistakes.js";
import { adviserFor, Browser, NEVER, SITE, winFrom } from "./support.js";

SITE.variants["aces-up"] = { thresholds: [0.8, 0.1], easyDeals: "" };
const DEALT_OUT = Array(12).fill("d");

function tabIn(browser) {
  const tab = browser.open("aces-up/");
  const { context, store } = tab;
  const summary = () => summaryOf(acesUp, context);
  async function judge() {
    const counts = [];
    for await (const count of judgeGames(adviserFor(acesUp), context, NEVER)) counts.push(count);
    return counts;
  }
  return { context, store, summary, judge };
}

test("only the player's own finished games are judged, each once, and the result travels", async () => {
  const phone = new Browser();
  for (const number of [2, 4577])
    phone.open(`aces-up/?deal=${number}`).play(DEALT_OUT).send("lose");
  phone.open("aces-up/?deal=3").play(["d"]);
  phone.open("aces-up/?deal=4#v1.1.d").play(DEALT_OUT.slice(1)).send("lose");
  const here = tabIn(phone);
  assert.deepEqual([await here.judge(), await here.judge()], [[2, 1, 0], [0]]);
  const { games, half, commonest } = here.summary();
  assert.deepEqual([games, half, commonest[0].lesson], [2, 0, "gap-chains"]);

  for (const key of here.store.keys("game.")) here.store.remove(key);
  const [{ text }, there] = [exportGames(here.context), tabIn(new Browser())];
  for (const hasMore of [true, false]) {
    assert.equal(
      (await importGames(new Blob([text]), [there.context], async () => {})).hasMore,
      hasMore,
    );
    assert.deepEqual(there.summary(), here.summary());
  }
});

test("the summary compares the latest twenty games with the twenty before", () => {
  const { store, summary } = tabIn(new Browser());
  for (let day = 1; day <= 100; day++) {
    const kinds = day > 80 ? ["strands"] : ["ace-left", "dealt-over", ""];
    const game = { time: day, length: 30, mistakes: kinds.map((kind) => ({ kind })) };
    addMistakes(store, { games: { [`aces-up/${day}`]: game } });
  }
  addMistakes(store, { games: { "aces-up/7": "x", "chess/1": [999, 1, []] } });
  assert.deepEqual(summary(), {
    games: 100,
    half: 20,
    commonest: [
      { lesson: "gap-chains", count: 100, later: 20, earlier: 20 },
      { lesson: "free-aces", count: 80, later: 0, earlier: 20 },
      { lesson: "", count: 80, later: 0, earlier: 20 },
    ],
  });
});

test("the record counts deals by their rules, and a replay lowers nothing", async () => {
  const browser = new Browser();
  const tab = browser.open("klondike/?deal=1");
  const line = await winFrom(tab);
  tab.play(line);
  browser.open("klondike/?deal=2").play(["d"]);
  browser.open("klondike/?deal=2&draw=3").play(["d"]).send("lose");
  browser.open("klondike/?deal=3");
  const figures = () =>
    recordOf(tab.context).tallies.map(({ begun, won, fewest }) => [begun, won, fewest]);
  const before = figures();
  assert.deepEqual(before, [
    [2, 1, line.length],
    [1, 0, Infinity],
  ]);
  assert.deepEqual(
    recordOf(tab.context)
      .entries.map(({ deal }) => deal)
      .sort(),
    ["klondike/1/1", "klondike/2/1", "klondike/2/3"],
  );
  tab.restart().play(["d"]).send("lose");
  assert.deepEqual(figures(), before);
});
