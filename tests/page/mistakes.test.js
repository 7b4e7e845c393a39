// The summary of a player's mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeGames } from "../../page/core/judge-games.js";
import { mergeMistakes, summaryOf } from "../../page/core/mistakes.js";
import { exportGames, importGames } from "../../page/core/transfer.js";
import { acesUp } from "../../page/games/aces-up/index.js";
import { THEMES, themeOf } from "../../page/games/mistake-themes.js";
import { Browser, NEVER, readFile, SITE, solverFor } from "./support.js";

SITE.variants["aces-up"] = { thresholds: [0.8, 0.1], easyDeals: "" };
const DEALT_OUT = Array(12).fill("d");

function tabIn(browser) {
  const tab = browser.open("aces-up/");
  const transfer = { app: tab.app, games: [tab.deals], pause: async () => {} };
  const summary = () => summaryOf(tab.store, tab.deals, themeOf);
  async function judge() {
    const [table, counts] = [{ app: tab.app, game: acesUp, solver: solverFor(acesUp) }, []];
    for await (const count of judgeGames(table, [tab.deals], NEVER)) counts.push(count);
    return counts;
  }
  return { ...tab, transfer, summary, judge };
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
  assert.deepEqual([games, half, commonest[0].theme], [2, 0, "mistakes.theme.dealtTooSoon"]);

  for (const key of here.store.keys("game.")) here.store.remove(key);
  const [{ text }, there] = [await exportGames(here.transfer), tabIn(new Browser())];
  for (const hasMore of [true, false]) {
    assert.equal((await importGames(new Blob([text]), there.transfer)).hasMore, hasMore);
    assert.deepEqual(there.summary(), here.summary());
  }
});

test("the summary keeps the latest forty games, and compares their later half with the earlier", () => {
  const { store, deals, summary } = tabIn(new Browser());
  for (let day = 1; day <= 100; day++) {
    const kinds = day > 80 ? ["strands"] : ["ace-left", "keep-gap", ""];
    mergeMistakes(store, [deals], { games: { [`aces-up/${day}`]: [day, 30, kinds] } });
  }
  mergeMistakes(store, [deals], { games: { "aces-up/7": "x", "chess/1": [999, 1, []] } });
  assert.deepEqual(summary(), {
    games: 40,
    half: 20,
    commonest: [
      { theme: "mistakes.theme.gap", count: 60, later: 20, earlier: 40 },
      { theme: "mistakes.theme.other", count: 20, later: 0, earlier: 20 },
    ],
  });
  assert.ok(store.read("mistakes").length < 3000);
});

test("every kind of harm that the coach knows has a theme", () => {
  const harms = ["aces_up", "klondike"].flatMap((game) => {
    const [, listed] = `${readFile(`src/winnable/games/${game}/reasons.py`)}`.split("# The harm");
    return [...listed.matchAll(/^ {4}"([a-z-]+)":/gm)].map(([, kind]) => kind);
  });
  assert.deepEqual(Object.values(THEMES).flat().sort(), harms.sort());
});
