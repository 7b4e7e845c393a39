// Gives the page's answers to questions on standard input, for test_agreement.py.

import { readFileSync } from "node:fs";
import { accountFor } from "../../page/coach/account.js";
import { reviewMoves } from "../../page/coach/review.js";
import { Deals } from "../../page/deals/deals.js";
import { gradeOf } from "../../page/deals/grades.js";
import { listedDeal, winnableDeal } from "../../page/deals/picker.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { replay } from "../../page/games/moves.js";
import { variantOf } from "../../page/games/variant.js";
import { adviserFor, NEVER } from "./support.js";

const { site, name, draw, number, games } = JSON.parse(readFileSync(0, "utf8"));
const game = [acesUp, klondike].find(({ id }) => id === name);
const [deals, adviser] = [new Deals(game, site), adviserFor(game, site.budgets)];
const { solver } = adviser;
const variant = variantOf(game, { draw });
const deal = deals.numbered(number, variant);
const plainPlan = ({ moves, step, chance, reason }) => [
  moves,
  step,
  chance,
  reason && [reason.kind, reason.cards, reason.columns, reason.count],
];

async function coached([number, moves]) {
  const positions = replay(deals.numbered(number, variant).opening, moves);
  const judged = [];
  for await (const move of reviewMoves(adviser, { moves, positions }, NEVER)) judged.push(move);
  const { kind, firstLost, winning = [] } = await accountFor(adviser, { moves, positions }, NEVER);
  const known = adviser.knowledge(positions)[moves.length >> 2];
  const blocked = await adviser.deadlock({ position: positions.at(-1), unseen: [] }, NEVER);
  return {
    moves: judged.map((move) => [
      move.isMistake ? move.better.moves : [],
      move.byStockOrder,
      move.played.chance,
      move.advice.chance,
    ]),
    account: [kind, winning.length ? firstLost : null, winning],
    deadlock: blocked.flatMap(({ cards }) => cards),
    choices: (await adviser.plans("compare", known, NEVER)).map(plainPlan),
    hint: (await game.hint(known, adviser, NEVER)).move,
  };
}

const reviews = [];
for (const each of games) reviews.push(await coached(each));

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
    reviews,
    grade: await gradeOf(deal, solver, NEVER),
    par: (await solver.shortLine(deal.opening, NEVER, "par")).line.length,
    picked,
  }),
);
