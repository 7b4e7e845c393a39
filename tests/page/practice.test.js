// Practice without a browser: answers, one's own mistakes, and their record.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deals } from "../../page/deals/deals.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { replay } from "../../page/games/moves.js";
import { variantOf } from "../../page/games/variant.js";
import { lessonIn, mistakesAsPuzzles, puzzlesOf } from "../../page/practice/lessons.js";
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
import { Browser, DAY, NEVER, readFile, SITE, solverFor } from "./support.js";

const trained = { thresholds: [1, 0] };
const site = {
  ...SITE,
  variants: { "klondike-1": trained, "klondike-3": trained, "aces-up": trained },
};
const lessonsOf = (game) => JSON.parse(readFile(`page/games/${game.id}/puzzles.json`));
const settingsOf = (game) =>
  lessonsOf(game).flatMap((lesson) => puzzlesOf(lesson, new Deals(game, site)));
const puzzleFrom = (game, setting) => new Puzzle(game, setting, solverFor(game), NEVER);
const noKernel = { askCoach: () => assert.fail("the coach was asked") };

function contextIn(browser, game = acesUp) {
  const { storage, clock } = browser;
  return { store: new Store(storage), clock, deals: new Deals(game, site, clock), leaderboard: "" };
}

/** Reviews a game of nothing but deals, in which each move with a cost was a mistake. */
function review(context, number, costs, ownMoves = Infinity) {
  const reviewed = costs.map((cost) => ({ label: cost ? "mistake" : "good", cost }));
  const line = { moves: costs.map(() => "d"), ownMoves };
  keepMistakes(context, context.deals.numbered(number), line, reviewed);
}
const costsIn = (context) => ownMistakes(context).map(({ mistake }) => mistake.cost);

for (const game of [klondike, acesUp]) {
  test(`${game.id}: every shipped answer is right at its end, and the tempting move wrong`, async () => {
    const settings = settingsOf(game);
    assert.equal(settings.length, lessonsOf(game).flatMap(({ puzzles }) => puzzles).length);
    for (const setting of settings) {
      const puzzle = new Puzzle(game, setting, noKernel, NEVER);
      const { advice, played } = setting.solution;
      assert.equal((await puzzle.check(advice.moves)).kind, "right");
      assert.equal((await puzzle.check(played.moves)).kind, "wrong");
      if (advice.moves.length > 1)
        assert.equal((await puzzle.check(advice.moves.slice(0, -1))).kind, "open");
      assert.ok(game.explain(advice.reason) && game.explain(played.reason));
    }
  });
}

test("another order of the same moves is right, and never faulted on the way", async () => {
  let reordered = 0;
  // Most shipped answers are chains, which have only one order. Openings often have several.
  const openings = Array.from({ length: 20 }, (_, at) => {
    return { deal: new Deals(acesUp, site).numbered(at + 1), moves: [], tempting: "d" };
  });
  for (const setting of [...settingsOf(acesUp), ...openings]) {
    const puzzle = puzzleFrom(acesUp, setting);
    const { moves } = (await puzzle.solution()).advice;
    const tableAfter = (line) => `${replay(puzzle.start, line)?.at(-1).encode()}`;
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
  const setting = settingsOf(klondike).find(
    ({ deal, solution }) =>
      deal.variant.options.draw === 1 && solution.advice.reason.kind === "landing-place",
  );
  const puzzle = puzzleFrom(klondike, setting);
  const lap = Array(puzzle.start.stock.length + puzzle.start.waste.length + 1).fill("d");
  assert.equal((await puzzle.check(lap)).kind, "open");
  assert.equal((await puzzle.check([...lap, ...setting.solution.advice.moves])).kind, "right");
});

test("a wrong answer is faulted at its first harmful move, by the coach itself", async () => {
  const [{ solution, ...setting }] = settingsOf(acesUp).filter(
    ({ solution }) => solution.played.reason.kind === "strands",
  );
  const { kind, index, judgement } = await puzzleFrom(acesUp, setting).check([
    setting.tempting,
    "d",
  ]);
  assert.deepEqual([kind, index], ["wrong", 0]);
  assert.deepEqual(judgement.played.reason, solution.played.reason);
});

test("the stock is written only as far as it has shown, with the cards that turning skips", () => {
  const deal = new Deals(klondike, site).numbered(1, variantOf(klondike, { draw: 3 }));
  const known = klondike.knowledge(replay(deal.opening, ["d", "d"])).at(-1);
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

test("a link finds its lesson by name, or by the reasons of a mistake", () => {
  const found = (query) => lessonIn(lessonsOf(klondike), new URLSearchParams(query))?.id;
  assert.equal(found("lesson=kings"), "kings");
  assert.equal(found("reasons=takes-place,uncover"), "like-cards");
  assert.equal(found("reasons=takes-place,deepest-column"), "which-column");
  assert.equal(found("reasons=uncover&lesson=none"), undefined);
});

test("one's own mistakes come most costly first, once each, and never another's", () => {
  const context = contextIn(new Browser());
  review(context, 1, [0.1, 0, 0.3]);
  review(context, 1, [0.1, 0, 0.3]);
  review(context, 2, [0.2, 0.9], 1);
  assert.deepEqual(costsIn(context), [0.3, 0.2, 0.1]);
  const [{ deal, moves, tempting }] = mistakesAsPuzzles(context);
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
