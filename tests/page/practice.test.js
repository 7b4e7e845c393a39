// Practice without a browser: answers, one's own mistakes, and their record.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deals } from "../../page/deals/deals.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { replay } from "../../page/games/moves.js";
import { variantOf } from "../../page/games/variant.js";
import { seriesIn } from "../../page/practice/lessons.js";
import { Puzzle } from "../../page/practice/puzzle.js";
import { seenPiles } from "../../page/practice/seen.js";
import { exportGames, importGames } from "../../page/store/file-of-games.js";
import { keepPlaces, placeIn } from "../../page/store/lessons.js";
import {
  addMistakes,
  keepMistakes,
  noteAnswer,
  ownMistakes,
  retireAll,
} from "../../page/store/mistakes.js";
import { Store } from "../../page/store/store.js";
import { adviserFor, Browser, DAY, NEVER, readFile, SITE } from "./support.js";

const trained = { thresholds: [1, 0] };
const site = {
  ...SITE,
  variants: { "klondike-1": trained, "klondike-3": trained, "aces-up": trained },
};
const lessonsOf = (game) => JSON.parse(readFile(`page/games/${game.id}/puzzles.json`));
const seriesAt = (query, context) =>
  seriesIn(lessonsOf(context.deals.game), context, new URLSearchParams(query));
const settingsOf = (game, lesson) =>
  seriesAt(`lesson=${lesson}`, contextIn(new Browser(), game)).puzzles;
const puzzleFrom = (game, setting) => new Puzzle(adviserFor(game), setting, NEVER);

function contextIn(browser, game = acesUp) {
  const { storage, clock } = browser;
  return { store: new Store(storage), clock, deals: new Deals(game, site, clock), leaderboard: "" };
}

/** Reviews a game of nothing but deals, in which each move with a cost was a mistake. */
function review(context, number, costs, ownMoves = Infinity) {
  const reviewed = costs.map((cost) => ({
    isMistake: cost > 0,
    advice: { chance: cost },
    played: { chance: 0 },
  }));
  const line = { moves: costs.map(() => "d"), ownMoves };
  keepMistakes(context, context.deals.numbered(number), line, reviewed, () => "");
}
const costsIn = (context) => ownMistakes(context).map(({ mistake }) => mistake.cost);

for (const game of [klondike, acesUp]) {
  test(`${game.id}: the mixed set's answers are right at their ends, and its tempting moves wrong`, async () => {
    for (const setting of settingsOf(game, `mixed-${game.id}`).slice(0, 12)) {
      const puzzle = puzzleFrom(game, setting);
      const { better, played } = await puzzle.solution();
      assert.ok(better.reason && played.reason);
      assert.notEqual((await puzzle.check(better.moves)).kind, "wrong");
      assert.deepEqual((await puzzle.check([setting.tempting])).kind, "wrong");
      if (puzzle.showsCard(better.moves))
        assert.equal((await puzzle.check(better.moves)).kind, "right");
    }
  });
}

test("another order of the same moves is right, and never faulted on the way", async () => {
  let reordered = 0;
  const openings = Array.from({ length: 60 }, (_, at) => {
    return { deal: new Deals(acesUp, site).numbered(at + 1), moves: [], tempting: "d" };
  });
  for (const setting of openings) {
    const puzzle = puzzleFrom(acesUp, setting);
    const { moves } = (await puzzle.solution()).advice;
    const tableAfter = (line) => `${replay(puzzle.start.position, line)?.at(-1).encode()}`;
    for (let at = 0; at + 2 < moves.length; at++) {
      const other = moves.with(at, moves[at + 1]).with(at + 1, moves[at]);
      if (moves[at] === moves[at + 1] || tableAfter(other) !== tableAfter(moves)) continue;
      reordered++;
      assert.equal((await puzzle.check(other.slice(0, -1))).kind, "open");
      assert.equal((await puzzle.check(other)).kind, "right");
    }
  }
  assert.ok(reordered >= 3);
});

test("going once more round the stock reaches the same choice", async () => {
  const setting = settingsOf(klondike, "like-cards").find(
    ({ deal }) => deal.variant.options.draw === 1,
  );
  const puzzle = puzzleFrom(klondike, setting);
  const { stock, waste } = puzzle.start.position;
  const lap = Array(stock.length + waste.length + 1).fill("d");
  assert.equal((await puzzle.check(lap)).kind, "open");
  const { better } = await puzzle.solution();
  assert.equal((await puzzle.check([...lap, ...better.moves])).kind, "right");
});

test("the stock is written only as far as it has shown, with the cards that turning skips", () => {
  const deal = new Deals(klondike, site).numbered(1, variantOf(klondike, { draw: 3 }));
  const known = adviserFor(klondike)
    .knowledge(replay(deal.opening, ["d", "d"]))
    .at(-1);
  const [waste, stock] = seenPiles(klondike, known);
  const cards = deal.opening.stock.slice(0, 6);
  assert.deepEqual(
    waste.cards,
    cards.map((card, at) => ({ card, isSkipped: at % 3 < 2 })),
  );
  assert.deepEqual(
    stock.cards.map(({ card }) => card),
    Array(18).fill(null),
  );
});

test("a review's link opens its own position, and then the lesson", () => {
  const context = contextIn(new Browser(), klondike);
  const { name, puzzles, first } = seriesAt("lesson=kings&deal=klondike/6/1&moves=73-d", context);
  const { deal, moves, tempting } = puzzles[first];
  assert.deepEqual([name, deal.id, moves, tempting], ["kings", "klondike/6/1", ["73"], "d"]);
  assert.equal(puzzles[first + 1].place, 1);
  assert.equal(seriesAt("lesson=none", context), null);
});

test("one's own mistakes come most costly first, once each, and never another's", () => {
  const context = contextIn(new Browser());
  review(context, 1, [0.1, 0, 0.3]);
  review(context, 1, [0.1, 0, 0.3]);
  review(context, 2, [0.2, 0.9], 1);
  assert.deepEqual(costsIn(context), [0.3, 0.2, 0.1]);
  const [{ deal, moves, tempting }] = seriesAt("mistakes=aces-up", context).puzzles;
  assert.deepEqual([deal.id, moves, tempting], ["aces-up/1", ["d", "d"], "d"]);
});

test("a mistake is retired by a right answer on a later day than it was last missed", () => {
  const browser = new Browser();
  const context = contextIn(browser);
  review(context, 1, [0.1]);
  const [{ mistake }] = ownMistakes(context);
  assert.equal(noteAnswer(context, "aces-up/1", mistake, true), false);
  browser.time += DAY;
  noteAnswer(context, "aces-up/1", mistake, false);
  assert.equal(noteAnswer(context, "aces-up/1", mistake, true), false);
  browser.time += DAY;
  assert.equal(noteAnswer(context, "aces-up/1", mistake, true), true);
  review(context, 1, [0.1]);
  assert.deepEqual(costsIn(context), []);
});

test("clearing one game's mistakes leaves the other's", () => {
  const browser = new Browser();
  const [context, other] = [contextIn(browser), contextIn(browser, klondike)];
  review(context, 1, [0.1]);
  review(other, 1, [0.5]);
  retireAll(context);
  assert.deepEqual([costsIn(context), costsIn(other)], [[], [0.5]]);
});

test("mistakes, retirements and places travel in the file of games", async () => {
  const [home, away] = [new Browser(), new Browser()];
  const [here, there] = [contextIn(home), contextIn(away)];
  review(here, 1, [0.3, 0.2]);
  review(there, 1, [0.3, 0, 0.1]);
  home.time += DAY;
  noteAnswer(here, "aces-up/1", ownMistakes(here)[0].mistake, true);
  keepPlaces(here.store, { kings: 7 });
  const { text } = exportGames(here);
  const file = new Blob([text]);
  assert.equal((await importGames(file, [there], async () => {})).hasMore, true);
  assert.deepEqual([costsIn(there), placeIn(there.store, "kings")], [[0.2, 0.1], 7]);
  assert.equal((await importGames(file, [there], async () => {})).hasMore, false);
});

test("what is damaged is left out, and a later version is left alone", () => {
  const context = contextIn(new Browser());
  const sound = { moves: "d d", cost: 0.25, missed: "2026-03-01" };
  const damage = [
    { moves: "d 1x 1x 1x" },
    { moves: "d", cost: "x" },
    { moves: "d", missed: "soon" },
  ];
  const mistakes = [null, 7, ...damage.map((change) => ({ ...sound, ...change })), sound];
  addMistakes(context.store, { games: { "aces-up/1": { mistakes }, "chess/1": 3 }, retired: {} });
  assert.deepEqual(costsIn(context), [0.25]);
  context.store.write("reviews", '{"version":2}');
  review(context, 1, [0.1]);
  assert.equal(context.store.read("reviews"), '{"version":2}');
});
