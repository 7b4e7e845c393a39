// Gives Solve my game's answers to the boards on standard input, for test_solve_agreement.py.

import { readFileSync } from "node:fs";
import { freeCards, positionFor } from "../../page/core/solve/board.js";
import { workInText } from "../../page/core/solve/keeping.js";
import { fragmentOf } from "../../page/core/solve/link.js";
import { outlookOf, withShares } from "../../page/core/solve/outlook.js";
import { acesUpToSolve } from "../../page/games/aces-up/solve.js";
import { klondikeToSolve } from "../../page/games/klondike/solve.js";
import { variantOf } from "../../page/games/variant.js";
import { NEVER as signal, solverFor } from "./support.js";

const { site, texts } = JSON.parse(readFileSync(0, "utf8"));
const budgets = withShares(site.budgets);
const chosen = { game: klondikeToSolve, variant: variantOf(klondikeToSolve) };

for (const text of texts) {
  const { board, isEditing } = workInText([klondikeToSolve, acesUpToSolve], text, chosen);
  const [position, unknown] = [positionFor(board), freeCards(board)];
  const solver = solverFor(board.game, budgets);
  const outlook = await outlookOf(board, position, unknown, { solver, budgets, signal });
  const known = board.game.known(position, unknown);
  const hasPlan = site.variants[board.variant.id] && !position.isWon;
  const plan = hasPlan ? (await solver.askCoach("advise", known, signal)).plans[0] : null;
  console.log(JSON.stringify({ link: fragmentOf(board, []), isEditing, outlook, plan }));
}
