// The page's questions to the real kernel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Solver } from "../../page/core/solver.js";
import { findTurningPoint } from "../../page/core/turning-point.js";
import { acesUp } from "../../page/games/aces-up/index.js";
import { replay } from "../../page/games/rules.js";
import { Browser, BUDGETS, kernel, NEVER, recorded, solverFor } from "./support.js";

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
