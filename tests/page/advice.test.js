// Hints and endings, followed through whole games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deals } from "../../page/deals/deals.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { replay } from "../../page/games/moves.js";
import { variantOf } from "../../page/games/variant.js";
import { adviserFor, Browser, NEVER, recorded, SITE, solverFor } from "./support.js";

const opening = (game, number, options = {}) =>
  new Deals(game, SITE).numbered(number, variantOf(game, options)).opening;
const lastOf = ({ deal, moves }) => replay(deal.opening, moves).at(-1);
const endingOf = (game, position) => game.ending(position, solverFor(game), NEVER);

/** Plays each hint until there is none, and gives all of them with their positions. */
async function followHints(game, start) {
  const adviser = adviserFor(game);
  const hints = [];
  for (let position = start; ; position = position.play(hints.at(-1).move)) {
    const hint = position.isWon
      ? { says: [] }
      : await game.hint({ position, unseen: [] }, adviser, NEVER, false);
    hints.push({ ...hint, position, keys: hint.says.map(([key]) => key) });
    if (!hint.move) return hints;
  }
}

test("a lost deal of Aces Up says so, and its hints discard as many as they promise", async () => {
  const hints = await followHints(acesUp, opening(acesUp, 1));
  const { position, keys } = hints.at(-1);
  assert.ok(hints.every((hint) => hint.keys[0] === "acesUp.hint.lost"));
  assert.equal(position.discards.length, hints[0].says[1][1].count);
  assert.equal(keys[1], "acesUp.hint.noneLeft");
});

test("a search that runs out does not call a deal lost", async () => {
  const adviser = adviserFor(acesUp, { full: 3, discards: 3 });
  const { says } = await acesUp.hint({ position: opening(acesUp, 1), unseen: [] }, adviser, NEVER);
  assert.deepEqual(says[0], ["acesUp.hint.undecided"]);
});

test("Klondike's hints stop where the dead end is announced", async () => {
  let deadEnds = 0;
  for (let number = 1; number <= 12; number++) {
    const hints = await followHints(klondike, opening(klondike, number, { draw: 3 }));
    for (const { position, keys } of hints.slice(-12).filter(({ position }) => !position.isWon)) {
      const isOver = Boolean((await endingOf(klondike, position))?.lost);
      assert.equal(keys[0] === "klondike.hint.deadEnd", isOver);
      deadEnds += isOver;
    }
  }
  assert.ok(deadEnds > 0);
});

/** Whether allowed moves can turn a card over or add to the foundations. A plain search. */
function isProgressInReach(start, isAllowed) {
  const done = ({ faceDown, foundations }) =>
    foundations.reduce((a, b) => a + b) - faceDown.reduce((a, b) => a + b);
  const sources = [..."1234567w", "fc", "fd", "fh", "fs"];
  const moves = ["d", ...sources.flatMap((from) => [..."1234567"].map((to) => from + to))];
  moves.push(...[..."1234567w"].map((from) => `${from}f`));
  const found = new Map([[`${start.encode()}`, start]]);
  for (const at of found.values()) {
    if (done(at) > done(start) || `${at.faceDown}` !== `${start.faceDown}`) return true;
    for (const move of moves) {
      const next = replay(at, [move])?.at(-1);
      if (next && isAllowed(at, move, next)) found.set(`${next.encode()}`, next);
    }
  }
  return false;
}

const keepsRunsWhole = (at, move, next) =>
  !/^\d\d$/.test(move) || next.columns[move[0] - 1].length <= at.faceDown[move[0] - 1];

for (const [wayOut, isOrdinary] of [
  ["split", keepsRunsWhole],
  ["return", (_, move) => move[0] !== "f"],
]) {
  test(`there is no dead end while a ${wayOut} makes progress`, async () => {
    const position = lastOf(recorded(wayOut)[0]);
    assert.ok(isProgressInReach(position, () => true));
    assert.ok(!isProgressInReach(position, isOrdinary));
    assert.equal(await endingOf(klondike, position), null);
  });
}

for (const draw of [1, 3]) {
  test(`in Draw ${draw}, undoing through a recycle keeps the order`, () => {
    const tab = new Browser().open(`klondike/?deal=1&draw=${draw}`);
    const turns = Array(24 / draw + 3).fill("d");
    const [start, end] = [tab.app.position, tab.play(turns).app.position];
    for (const _ of turns) tab.send("undo");
    assert.deepEqual(tab.app.position, start);
    assert.deepEqual(tab.play(turns).app.position, end);
  });
}

test("in Draw 3 the finish is not offered where cards are stranded", async () => {
  const position = lastOf(recorded("stranded")[0]);
  assert.ok(position.faceDown.every((count) => !count));
  assert.equal((await solverFor(klondike).solve(position, NEVER)).verdict, "unwinnable");
  assert.equal((await endingOf(klondike, position))?.finish, undefined);
});

for (const draw of [1, 3]) {
  test(`in Draw ${draw} the finish takes the cards of the stock and the waste too`, async () => {
    let most = 0;
    for (let number = 1; most < (draw === 1 ? 10 : 1); number++) {
      assert.ok(number < 100, "no game has that many cards left");
      const start = opening(klondike, number, { draw });
      const { line } = await solverFor(klondike).solve(start, NEVER, "quick");
      const ready = replay(start, line).find(({ faceDown }) => faceDown.every((count) => !count));
      if (!ready) continue;
      assert.ok(replay(ready, (await endingOf(klondike, ready)).finish).at(-1).isWon);
      most = Math.max(most, ready.stock.length + ready.waste.length);
    }
  });
}
