// What the coach says of games in which it is easy to say something false or useless.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accountFor } from "../../page/coach/account.js";
import { Adviser } from "../../page/coach/adviser.js";
import { reviewMoves } from "../../page/coach/review.js";
import * as wording from "../../page/coach/wording.js";
import { Solver } from "../../page/engine/solver.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { hint } from "../../page/games/klondike/plain-hint.js";
import { replay } from "../../page/games/moves.js";
import { sentences } from "./english.js";
import { adviserFor, Browser, BUDGETS, NEVER, recorded } from "./support.js";

function gameAt(url, played = "") {
  const { app, deals } = new Browser().open(url);
  const moves = played.split(" ").filter(Boolean);
  const line = { moves, positions: replay(app.position, moves) };
  return { game: deals.game, line, adviser: adviserFor(deals.game) };
}

const inWords = ({ says, bars = [] }) => sentences([...says, ...bars.map(({ label }) => label)]);
/** A card is written as one word. */
const wordCount = (said) =>
  inWords(said)
    .replace(/ of (clubs|diamonds|hearts|spades)/g, "")
    .split(" ").length;

async function lossOf({ game, line, adviser }, canJudge = true) {
  const account = await accountFor(adviser, line, NEVER, canJudge);
  const at = account.lastWinnable;
  const said = account.winning
    ? wording.lossSaid(game, line.positions[at], line.moves[at], account)
    : { says: [wording.accountPhrase(account, false)] };
  return { account, said, words: inWords(said) };
}

async function reviewed({ line, adviser }) {
  const moves = [];
  for await (const move of reviewMoves(adviser, line, NEVER)) moves.push(move);
  return moves;
}

/** Adds hints to a line until there is none. */
async function followHints({ game, line: { moves, positions }, adviser }) {
  while (!positions.at(-1).isWon) {
    const { move } = await game.hint(adviser.knowledge(positions).at(-1), adviser, NEVER);
    if (!move) return;
    moves.push(move);
    positions.push(positions.at(-1).play(move));
    assert.ok(moves.length < 400, "hints go round in a circle");
  }
}

for (const [url, played] of [
  ["klondike/?deal=1", "6f"],
  ["klondike/?deal=15&draw=3", "42 d w7 d d"],
]) {
  test(`no choice at ${url} names a card that has not shown`, async () => {
    const { game, line, adviser } = gameAt(url, played);
    const known = adviser.knowledge(line.positions).at(-1);
    assert.ok(known.unseen.includes(known.position.stock.at(-1)));
    const plans = await adviser.plans("compare", known, NEVER);
    assert.ok(plans.length > 0);
    for (const plan of plans) {
      const words = JSON.stringify(wording.planSaid(game, known.position, plan));
      assert.ok(known.unseen.every((card) => !words.includes(`"${card}"`)));
    }
  });
}

test("the coach is told the same wherever the unseen cards lie, and is told all that have shown", () => {
  const { line, adviser } = gameAt("klondike/?deal=15&draw=3", "d ".repeat(9));
  const told = adviser.knowledge(line.positions).map(klondike.encodeKnown);
  assert.deepEqual(
    told.map((bytes) => bytes.filter((byte) => byte === 255).length),
    [45, 42, 39, 36, 33, 30, 27, 24, 21, 21],
  );
  const [position] = line.positions;
  const pair = [position.stock[5], position.columns[6][0]];
  const other = klondike.withEachCard(position, (card) => pair[1 - pair.indexOf(card)] ?? card);
  assert.notDeepEqual(other.encode(), position.encode());
  assert.deepEqual(klondike.encodeKnown(adviser.knowledge([other])[0]), told[0]);
});

test("a mistake gives its harm and both chances, marks both moves, and is not the hint", async () => {
  const played =
    "73 d d w6 d d d d d d w3 63 64 w6 d w5 d d d w4 d wf d d d d w1 71 d w1 d d wf d w1 21 2f 42 d wf d d d d w5 d d wf";
  const at = gameAt("klondike/?deal=6", played);
  const { said, words } = await lossOf(at);
  assert.match(
    words,
    /^Move 45 was the losing mistake\. The 10 of diamonds took the jack of spades, the only place for the 10 of hearts\. Best move: about \d+% Yours: /,
  );
  assert.deepEqual([said.played, said.move, said.named], ["w5", "15", ["TH"]]);
  const known = at.adviser.knowledge(at.line.positions)[44];
  assert.equal(hint(known.position), "w5");
  assert.notEqual((await klondike.hint(known, at.adviser, NEVER)).move, "w5");
});

for (const url of ["klondike/?deal=11&draw=3", "aces-up/?deal=2"]) {
  test(`at ${url}, the review marks no move that Hint gave`, async () => {
    const at = gameAt(url);
    await followHints(at);
    const moves = await reviewed(at);
    assert.ok(moves.length > 10 && !moves.some(({ isMistake }) => isMistake));
    assert.equal(
      moves.some(({ byStockOrder }) => byStockOrder),
      at.game.hintSeesHiddenCards,
    );
  });
}

test("once the finish is on offer, Hint only turns the stock and sends cards up", async () => {
  const at = gameAt("klondike/?deal=1");
  await followHints(at);
  const { moves, positions } = at.line;
  const offered = positions.findIndex(({ faceDown }) => faceDown.every((count) => !count));
  assert.ok(offered > 0 && positions.at(-1).isWon);
  assert.ok(moves.slice(offered).every((move) => move === "d" || move.endsWith("f")));
});

test("without the kernel, or without a trained player, Hint keeps the plain order", async () => {
  const { line, adviser } = gameAt("klondike/?deal=1");
  const [known] = adviser.knowledge(line.positions);
  const run = () => assert.fail("the kernel was asked");
  for (const isReady of [false, true]) {
    const without = new Adviser(klondike, new Solver({ isReady, run }, klondike, BUDGETS));
    const { move } = await klondike.hint(known, without, NEVER, !isReady);
    assert.equal(move, hint(known.position));
  }
});

test("a better move that loses too is said to, and one that wins is marked", async () => {
  const at = gameAt("aces-up/?deal=4577", "d ".repeat(12));
  const { account, said, words } = await lossOf(at);
  assert.match(
    words,
    /^Move 3 was the losing mistake\. The deal buried .* The best loses here too/,
  );
  assert.match(words, /Best move Yours: wins half as often$/);
  assert.equal(said.move, account.winning[0]);
  assert.equal(await at.adviser.verdictAfter(at.line.positions[2], [said.move], NEVER), "winnable");
});

test("bad luck gives the move in the past tense, and the move that would have won", async () => {
  const played = "67 35 43 4f 1f d w4 64 wf w4 d w7 d d d w1 d d d w5 w4 d d d d wf";
  const { words } = await lossOf(gameAt("klondike/?deal=3&draw=3", played));
  assert.match(words, /^Move 1 lost, by bad luck\. You moved the .* To win: /);
});

test("rules with no trained player still get the losing move, without a judgement", async () => {
  const [{ game, deal, moves }] = recorded("klondike");
  const line = { moves, positions: replay(deal.opening, moves) };
  const { words } = await lossOf({ game, line, adviser: adviserFor(game) }, false);
  assert.match(words, /^Move \d+ lost the game\. You [^.]*\. To win: [^.]*\.$/);
});

for (const kind of ["klondike", "aces-up"]) {
  test(`no account or deadlock of a lost game of ${kind} has over 35 words`, async () => {
    for (const { game, deal, moves } of recorded(kind).slice(0, 12)) {
      const [line, adviser] = [{ moves, positions: replay(deal.opening, moves) }, adviserFor(game)];
      const { said, words } = await lossOf({ game, line, adviser });
      assert.ok(wordCount(said) <= 35, words);
      const clauses = await adviser.deadlock(
        { position: line.positions.at(-1), unseen: [] },
        NEVER,
      );
      const { says } = wording.deadlockSaid(game, clauses);
      assert.ok(wordCount({ says: [["verdict.unwinnableLong"], ...says] }) <= 35, sentences(says));
    }
  });
}

test("small chances are compared, and none reads as certain", () => {
  const said = (chance, best) =>
    inWords({ says: [], bars: wording.barsFor(chance, best, "yours") });
  assert.equal(said(0.018, 0.037), "Best move Yours: wins half as often");
  assert.equal(said(0.41, 1), "Best move: over 99% Yours: about 41%");
});
