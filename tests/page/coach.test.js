// What the coach says of games in which it is easy to say something false or useless.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accountFor } from "../../page/coach/account.js";
import { reviewGame } from "../../page/coach/review.js";
import {
  accountPhrases,
  afterSharedStart,
  bothChances,
  markPhrases,
  noAdvice,
  planWords,
  reasonPhrases,
  stepsOf,
  summaryPhrases,
} from "../../page/coach/wording.js";
import { Solver } from "../../page/engine/solver.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { hint } from "../../page/games/klondike/plain-hint.js";
import { replay } from "../../page/games/moves.js";
import { sentences } from "./english.js";
import { Browser, BUDGETS, NEVER, recorded, solveNow, solverFor } from "./support.js";

function gameAt(url, played = "") {
  const { app, deals } = new Browser().open(url);
  const moves = played.split(" ").filter(Boolean);
  const line = { moves, positions: replay(app.position, moves), ownMoves: Infinity };
  return { game: deals.game, line, solver: solverFor(deals.game) };
}

/** A game's review, its summary, and what it says of each marked move by number. */
async function reviewed({ game, line, solver }) {
  const review = await reviewGame(game, line, solver, NEVER);
  const marks = new Map();
  for (const [index, { label }] of review.moves.entries()) {
    const words = label !== "good" && markPhrases(game, line, review, index);
    if (words) marks.set(index + 1, sentences([...words.verdict, ...words.lesson.flat()]));
  }
  return { ...review, marks, summary: sentences(summaryPhrases(game, line, review)) };
}

/** Adds hints to a line until there is none. */
async function followHints({ game, line, solver }) {
  const { moves, positions } = line;
  while (!positions.at(-1).isWon) {
    const played = { positions, hasCoach: true };
    const { move } = await game.hint(positions.at(-1), solver, NEVER, played);
    if (!move) return;
    moves.push(move);
    positions.push(positions.at(-1).play(move));
    assert.ok(moves.length < 400, "hints go round in a circle");
  }
}

test("dealing out the stock is a mistake, and is not praised", async () => {
  const { summary, marks } = await reviewed(gameAt("aces-up/?deal=4577", "d ".repeat(12)));
  assert.match(summary, /^Move 3 was a mistake, and lost the game: deal four cards\./);
  assert.doesNotMatch(summary, /played well/);
  assert.match(marks.get(3), /Dealing buries (the .*?), which .* Better: discard \1\./);
});

for (const [url, played] of [
  ["klondike/?deal=1", "6f"],
  ["klondike/?deal=15&draw=3", "42 d w7 d d"],
]) {
  test(`no choice at ${url} names a card that has not shown`, async () => {
    const { game, line, solver } = gameAt(url, played);
    const known = game.knowledge(line.positions).at(-1);
    assert.ok(known.unseen.includes(known.position.stock.at(-1)));
    const { plans } = await solver.askCoach("compare", known, NEVER);
    assert.ok(plans.length > 0);
    for (const plan of plans) {
      const words = [planWords(game, known.position, plan), reasonPhrases(game, plan)];
      const named = known.unseen.filter((card) => JSON.stringify(words).includes(`"${card}"`));
      assert.deepEqual(named, []);
    }
  });
}

test("the coach is told the same wherever the unseen cards lie, and is told all that have shown", () => {
  const { line } = gameAt("klondike/?deal=15&draw=3", "d ".repeat(9));
  const knowledge = klondike.knowledge(line.positions);
  assert.deepEqual(
    knowledge.map(({ encode }) => encode().filter((byte) => byte === 255).length),
    [45, 42, 39, 36, 33, 30, 27, 24, 21, 21],
  );
  const [{ position, encode }] = knowledge;
  const other = klondike.swapped(position, position.stock[5], position.columns[6][0]);
  assert.notDeepEqual(other.encode(), position.encode());
  assert.deepEqual(klondike.knowledge([other])[0].encode(), encode());
});

test("a mistake names the move, its harm, the better move and both chances", async () => {
  const played =
    "73 d d w6 d d d d d d w3 63 64 w6 d w5 d d d w4 d wf d d d d w1 71 d w1 d d wf d w1 21 2f 42 d wf d d d d w5 d d wf";
  const at = gameAt("klondike/?deal=6", played);
  const words = (await reviewed(at)).marks.get(45);
  assert.match(words, /^Move 45 was a mistake, and lost the game: move the 10 of diamonds onto/);
  assert.match(words, /takes the jack of spades, the only place open to the 10 of hearts\./);
  assert.match(words, /Better: move the 10 of hearts onto the jack of spades/);
  assert.match(words, /Your move wins .*% of the time, and the best about \d+%\./);
  const positions = at.line.positions.slice(0, 45);
  const hinted = await klondike.hint(positions[44], at.solver, NEVER, {
    positions,
    hasCoach: true,
  });
  assert.equal(hint(positions[44]), "w5");
  assert.notEqual(hinted.move, "w5");
});

for (const url of ["klondike/?date=2026-12-25", "klondike/?deal=11&draw=3"]) {
  test(`at ${url}, no hint is a mistake, and a loss is accounted for`, async () => {
    const browser = new Browser();
    browser.time = Date.parse("2026-12-26");
    const line = { moves: [], positions: [browser.open(url).app.position], ownMoves: Infinity };
    const at = { game: klondike, line, solver: solverFor(klondike) };
    await followHints(at);
    const { moves, summary } = await reviewed(at);
    assert.ok(moves.length > 10 && moves.every(({ kind }) => kind === "free" || kind === "sound"));
    const isWon = line.positions.at(-1).isWon;
    assert.match(summary, isWon ? /^The game was won/ : /^Move \d+ lost the game by bad luck/);
  });
}

test("without the kernel, or without a trained player, Hint keeps the plain order", async () => {
  const { positions } = gameAt("klondike/?deal=1").line;
  const run = () => assert.fail("the kernel was asked");
  for (const [isReady, hasCoach] of [
    [false, true],
    [true, false],
  ]) {
    const solver = new Solver({ isReady, run }, klondike, BUDGETS);
    const { move } = await klondike.hint(positions[0], solver, NEVER, { positions, hasCoach });
    assert.equal(move, hint(positions[0]));
  }
});

test("good cards make no mistake lucky once the game is lost", async () => {
  const { marks } = await reviewed(gameAt("aces-up/?deal=3005", "d ".repeat(12).trim()));
  assert.match(marks.get(7), /^Move 7 was a mistake: deal four cards\..*no win was left/);
});

test("the losing mistake is told from a lucky one, by the review and the way back alike", async () => {
  const played =
    "3x d 2x 3x 43 d 4x 3x 2x d 3x 4x d 1x 4x 4x 34 d 2x 2x 2x 2x d 2x 4x 42 d d 4x 4x d 1x d d 2x 2x 4x 4x 4x 4x 14 1x d 1x 3x 2x";
  const at = gameAt("aces-up/?deal=14163", played);
  const { marks, summary } = await reviewed(at);
  assert.match(marks.get(34), /^Move 34 was lucky, a gamble that paid off: deal four cards\./);
  assert.doesNotMatch(marks.get(34), /Better: deal/);
  const account = await accountFor(acesUp, at.line, solverFor(acesUp), NEVER);
  const story = sentences(accountPhrases(acesUp, at.line, account));
  assert.match(story, /^Move 41 was a mistake, and lost the game/);
  assert.ok(summary.startsWith(story) && marks.get(41).startsWith(story));
});

test("the poor bets of an Aces Up hint are gambles that paid off", async () => {
  const opening = gameAt("aces-up/?deal=2").line.positions[0];
  const { marks } = await reviewed(gameAt("aces-up/?deal=2", solveNow(acesUp, opening).join(" ")));
  assert.ok(marks.size > 0);
  for (const words of marks.values())
    assert.match(words, /^Move \d+ was lucky, a gamble that paid/);
});

test("bad luck says how often the move works, and blames only a card that mattered", async () => {
  const played = "67 35 43 4f 1f d w4 64 wf w4 d w7 d d d w1 d d d w5 w4 d d d d wf";
  const at = gameAt("klondike/?deal=3&draw=3", played);
  const { summary, account } = await reviewed(at);
  assert.match(summary, /^Move 1 lost the game by bad luck: .* a win about \d+% of the time\./);
  const { position, unseen } = klondike.knowledge(at.line.positions)[1];
  assert.equal(account.card, position.columns[5].at(-1));
  const rescued = (other) => solveNow(klondike, klondike.swapped(position, account.card, other));
  assert.ok(unseen.some((other) => rescued(other).length));
});

test("rules with no trained player still get the losing move, without a judgement", async () => {
  const [{ game, deal, moves }] = recorded("klondike");
  const line = { moves, positions: replay(deal.opening, moves) };
  const account = await accountFor(game, line, solverFor(game), NEVER, false);
  assert.match(sentences(accountPhrases(game, line, account)), /^Move \d+ lost the game: [^.]*\.$/);
});

test("a plan is told whole, with the step that matters first", () => {
  const [position] = gameAt("klondike/?deal=6", "73").line.positions.slice(1);
  const plan = { moves: ["d", "d", "w6", "d"], step: 2 };
  const { move, rest } = planWords(klondike, position, plan);
  assert.match(
    sentences([["advice.aim", { move }], ...rest]),
    /^The move to aim for: move the .* column 6\. To get there: tap the stock 2 times\. After that: turn the stock\.$/,
  );
  const ends = stepsOf(klondike, position, plan).steps.map(({ end }) => end);
  assert.deepEqual(ends, [2, 3, 4]);
});

test("choices that aim at one move are headed by where they part", () => {
  const [position] = gameAt("aces-up/?deal=20").line.positions;
  const plans = ["2x 4x d", "2x d", "d"].map((text) => {
    const moves = text.split(" ");
    return { moves, step: moves.length - 1 };
  });
  const steps = afterSharedStart(acesUp, position, plans.toReversed()).rests.map(
    ({ step }) => step,
  );
  assert.deepEqual(steps, [0, 0, 1]);
});

test("what all the choices begin with is said once, and each is headed by what follows", () => {
  const [start] = gameAt("aces-up/?deal=20").line.positions;
  const plans = ["2x 4x d", "2x d"].map((text) => ({ moves: text.split(" "), step: 0 }));
  const { shared, position, rests } = afterSharedStart(acesUp, start, plans);
  const headings = rests.map((rest) => planWords(acesUp, position, rest).move);
  assert.deepEqual(
    [shared, ...headings].map((phrase) => sentences([phrase])),
    ["discard the 10 of spades", "discard the 4 of hearts", "deal four cards"],
  );
  assert.equal(afterSharedStart(acesUp, start, plans.slice(1)).shared, null);
});

test("hidden cards are no excuse for a lack of advice once there are none", () => {
  assert.match(sentences(noAdvice({ unseen: ["AS"] })), /no proof/);
  assert.doesNotMatch(sentences(noAdvice({ unseen: [] })), /hidden|proof/);
});

test("discards in a row are one clause, and a reason never names one card as two", () => {
  const [position] = gameAt("aces-up/?deal=20").line.positions;
  const { rest } = planWords(acesUp, position, { moves: ["2x", "4x", "d"], step: 2 });
  assert.equal(sentences(rest), "To get there: discard the 10 of spades and the 4 of hearts.");
  const reason = { kind: "strands", cards: ["QD", "QD"], columns: [], count: 1 };
  assert.equal(sentences([acesUp.explain(reason)]).match(/queen/g).length, 1);
});

test("two small chances that differ are not worded alike", () => {
  const words = bothChances({ played: { chance: 0.0018 }, advice: { chance: 0.0024 } });
  assert.equal(
    sentences([words]),
    "Your move wins about 0.18% of the time, and the best about 0.24%.",
  );
});
