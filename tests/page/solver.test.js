// The page's questions to the real kernel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { reviewGame } from "../../page/core/review.js";
import { Solver } from "../../page/core/solver.js";
import { findTurningPoint } from "../../page/core/turning-point.js";
import { acesUp } from "../../page/games/aces-up/index.js";
import { replay } from "../../page/games/rules.js";
import { Browser, BUDGETS, kernel, NEVER, recorded, solveNow, solverFor } from "./support.js";

for (const kind of ["aces-up", "klondike"]) {
  test(`in ${kind}, the turning point lies between a winnable position and a lost one`, async () => {
    let exact = 0;
    for (const { game, deal, moves } of recorded(kind)) {
      const positions = replay(deal.opening, moves);
      const { lastWinnable, firstLost } = await findTurningPoint(positions, solverFor(game), NEVER);
      const verdict = async (index) =>
        (await solverFor(game).solve(positions[index], NEVER)).verdict;
      assert.equal(await verdict(firstLost), "unwinnable");
      if (lastWinnable >= 0) assert.equal(await verdict(lastWinnable), "winnable");
      exact += firstLost === lastWinnable + 1;
    }
    assert.ok(exact >= 50);
  });
}

test("a line that does not win is never believed", async () => {
  const run = async (...search) => {
    const { result, line } = await kernel.run(...search);
    return { result, line: line.slice(0, -2) };
  };
  const { position } = new Browser().open("aces-up/?deal=2").app;
  await assert.rejects(new Solver({ run }, acesUp, BUDGETS).solve(position, NEVER), /bear out/);
});

test("work in the background is stopped once for a whole review, and then finishes", async () => {
  const order = [];
  const run = async (search, ...rest) => {
    const signal = rest.at(-1);
    const isFirst = order.push(search) === 1;
    if (isFirst) await new Promise((_, reject) => signal.addEventListener("abort", reject));
    await new Promise(setImmediate);
    return kernel.run(search, ...rest);
  };
  const solver = new Solver({ ...kernel, run }, acesUp, { ...BUDGETS, par: BUDGETS.full });
  const { position } = new Browser().open("aces-up/?deal=2").app;
  const moves = solveNow(acesUp, position);
  const par = solver.inBackground((signal) => solver.shortLine(position, signal, "par"), NEVER);
  await new Promise(setImmediate);
  await reviewGame(acesUp, { moves, positions: replay(position, moves) }, solver, NEVER);
  assert.equal((await par).verdict, "winnable");
  const questions = moves.map(() => "coach_aces_up");
  assert.deepEqual(order, ["short_aces_up", ...questions, "short_aces_up"]);
});

test("someone who has never played starts on easy deals, and a returning player keeps their mode", () => {
  const returning = new Browser();
  returning.storage.set("game.aces-up/1", '{"version":1,"deal":"aces-up/1","moves":"d"}');
  assert.equal(returning.open("aces-up/").app.settings.level, "any");
  const newcomer = new Browser();
  newcomer.open("klondike/").play(["d"]);
  assert.equal(newcomer.open("aces-up/").app.settings.level, "easy");
});
