// The page's questions to the real kernel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findTurningPoint } from "../../page/coach/turning-point.js";
import { Pool } from "../../page/engine/pool.js";
import { Solver } from "../../page/engine/solver.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { replay } from "../../page/games/moves.js";
import { isCancellation, Task } from "../../page/ui/task.js";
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

test("however many searches are cancelled, at most two run at once, and the latest is answered", async () => {
  const running = [];
  const pool = new Pool(
    async () => (search) => new Promise((end) => running.push(() => end(search))),
  );
  const [task, replies] = [new Task(), []];
  for (let number = 0; number < 6; number++) {
    replies.push(pool.run({ number }, task.restart()).catch(isCancellation));
    await new Promise(setImmediate);
  }
  assert.equal(running.length, 2);
  for (const at of [0, 2]) {
    running[at]();
    await new Promise(setImmediate);
  }
  assert.deepEqual(await Promise.all(replies), [...Array(5).fill(true), { number: 5 }]);
});

test("a worker that could not start is tried again by the next question", async () => {
  const starts = [() => Promise.reject(new Error("offline")), async () => async () => "answer"];
  const pool = new Pool(() => starts.shift()());
  await assert.rejects(pool.run({}, NEVER), /offline/);
  assert.equal(await pool.run({}, NEVER), "answer");
});

test("someone who has never played starts on easy deals, and a returning player keeps their mode", () => {
  const returning = new Browser();
  returning.storage.set("game.aces-up/1", '{"version":1,"deal":"aces-up/1","moves":"d"}');
  assert.equal(returning.open("aces-up/").settings.level, "any");
  const newcomer = new Browser();
  newcomer.open("klondike/").play(["d"]);
  assert.equal(newcomer.open("aces-up/").settings.level, "easy");
});
