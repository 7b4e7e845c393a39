// The summary of a player's mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { judgeGames, summaryOf } from "../../page/home/judge-games.js";
import { THEMES, themeOf } from "../../page/home/mistake-themes.js";
import { exportGames, importGames } from "../../page/store/file-of-games.js";
import { addMistakes } from "../../page/store/mistakes.js";
import { Browser, NEVER, readFile, SITE, solverFor } from "./support.js";

SITE.variants["aces-up"] = { thresholds: [0.8, 0.1], easyDeals: "" };
const DEALT_OUT = Array(12).fill("d");

function tabIn(browser) {
  const tab = browser.open("aces-up/");
  const { context, store } = tab;
  const summary = () => summaryOf(context, themeOf);
  async function judge() {
    const [means, counts] = [{ context, game: acesUp, solver: solverFor(acesUp) }, []];
    for await (const count of judgeGames(means, NEVER)) counts.push(count);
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
  assert.deepEqual([games, half, commonest[0].theme], [2, 0, "mistakes.theme.dealtTooSoon"]);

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

test("the summary keeps the latest forty games, and compares their later half with the earlier", () => {
  const { store, summary } = tabIn(new Browser());
  for (let day = 1; day <= 100; day++) {
    const kinds = day > 80 ? ["strands"] : ["ace-left", "keep-gap", ""];
    const game = { time: day, length: 30, mistakes: kinds.map((kind) => ({ kind })) };
    addMistakes(store, { games: { [`aces-up/${day}`]: game } });
  }
  addMistakes(store, { games: { "aces-up/7": "x", "chess/1": [999, 1, []] } });
  assert.deepEqual(summary(), {
    games: 40,
    half: 20,
    commonest: [
      { theme: "mistakes.theme.gap", count: 60, later: 20, earlier: 40 },
      { theme: "mistakes.theme.other", count: 20, later: 0, earlier: 20 },
    ],
  });
});

test("every kind of harm that the coach knows has a theme", () => {
  const harms = ["aces_up", "klondike"].flatMap((game) => {
    const [, listed] = `${readFile(`src/winnable/games/${game}/reasons.py`)}`.split("# The harm");
    return [...listed.matchAll(/^ {4}"([a-z-]+)":/gm)].map(([, kind]) => kind);
  });
  assert.deepEqual(Object.values(THEMES).flat().sort(), harms.sort());
});
