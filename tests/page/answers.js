// Gives the page's answers to questions on standard input, for test_agreement.py.

import { readFileSync } from "node:fs";
import { Deals } from "../../page/core/deals.js";
import { gradeOf } from "../../page/core/grades.js";
import { listedDeal, winnableDeal } from "../../page/core/picker.js";
import { labelOf, reviewOf } from "../../page/core/review.js";
import { acesUp } from "../../page/games/aces-up/index.js";
import { klondike } from "../../page/games/klondike/index.js";
import { replay } from "../../page/games/rules.js";
import { variantOf } from "../../page/games/variant.js";
import { NEVER, solverFor } from "./support.js";

const { site, name, draw, number, moves } = JSON.parse(readFileSync(0, "utf8"));
const game = [acesUp, klondike].find(({ id }) => id === name);
const [deals, solver] = [new Deals(game, site), solverFor(game, site.budgets)];
const variant = variantOf(game, { draw });
const deal = deals.numbered(number, variant);
const positions = replay(deal.opening, moves);

let review;
for await (review of reviewOf({ moves, positions }, solver, NEVER));

let seed = number;
const random = () => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
};
const picked = {};
for (const level of ["easy", "medium", "hard"]) {
  const picking = { deals, variant, random, isUsed: () => false };
  const { query } =
    (level === "easy" && listedDeal(picking)) ||
    (await winnableDeal(picking, level, solver, NEVER));
  picked[level] = Number(new URLSearchParams(query).get("deal"));
}

console.log(
  JSON.stringify({
    advice: await solver.advise(positions[moves.length >> 1], NEVER),
    review: moves.map((move, index) => [
      move,
      review.chances[index + 1],
      labelOf(review, index),
      review.judgements[index].better,
    ]),
    grade: await gradeOf(deal, solver, NEVER),
    par: (await solver.shortLine(deal.opening, NEVER, "par")).line.length,
    picked,
  }),
);
