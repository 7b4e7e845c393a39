// Gives the page's answers to questions on standard input, for test_agreement.py.

import { readFileSync } from "node:fs";
import { reviewGame } from "../../page/coach/review.js";
import { Deals } from "../../page/deals/deals.js";
import { gradeOf } from "../../page/deals/grades.js";
import { listedDeal, winnableDeal } from "../../page/deals/picker.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { replay } from "../../page/games/moves.js";
import { variantOf } from "../../page/games/variant.js";
import { sentences } from "./english.js";
import { NEVER, solverFor } from "./support.js";

const { site, name, draw, number, games, kinds } = JSON.parse(readFileSync(0, "utf8"));
const game = [acesUp, klondike].find(({ id }) => id === name);
const [deals, solver] = [new Deals(game, site), solverFor(game, site.budgets)];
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
  const review = await reviewGame(game, { moves, positions }, solver, NEVER);
  const { kind, firstLost, judgement, card = null } = review.account;
  const played = { positions: positions.slice(0, (moves.length >> 2) + 1), hasCoach: true };
  const known = game.knowledge(played.positions).at(-1);
  return {
    moves: review.moves.map((move, index) => [
      review.chances[index + 1],
      move.label,
      move.label === "mistake" ? move.advice.moves : [],
      move.lostGame,
      move.isLucky,
      move.played.chance,
      move.advice.chance,
    ]),
    account: [kind, judgement ? firstLost : null, card],
    isPraised: review.isPraised,
    choices: (await solver.askCoach("compare", known, NEVER)).plans.map(plainPlan),
    hint: game.hintSeesHiddenCards
      ? null
      : (await game.hint(known.position, solver, NEVER, played)).move,
  };
}

const reviews = [];
for (const each of games) reviews.push(await coached(each));
const sample = { cards: ["2C", "3D", "4H"], columns: [6, 7], count: 9 };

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
    reasons: kinds.map((kind) => sentences([game.explain({ ...sample, kind })])),
    grade: await gradeOf(deal, solver, NEVER),
    par: (await solver.shortLine(deal.opening, NEVER, "par")).line.length,
    picked,
  }),
);
