// Gives Solve my game's answers to the boards on standard input, for test_solve_agreement.py.

import { readFileSync } from "node:fs";
import { acesUpToSolve } from "../../page/games/aces-up/listing.js";
import { klondikeToSolve } from "../../page/games/klondike/listing.js";
import { variantOf } from "../../page/games/variant.js";
import { freeCards, positionFor } from "../../page/solve/board.js";
import { enteredInText } from "../../page/solve/entered-game.js";
import { fragmentOf } from "../../page/solve/link.js";
import { outlookOf } from "../../page/solve/outlook.js";
import { NEVER as signal, solverFor } from "./support.js";

const { site, texts } = JSON.parse(readFileSync(0, "utf8"));
const { budgets, patterns } = site;
const chosen = { game: klondikeToSolve, variant: variantOf(klondikeToSolve) };

for (const text of texts) {
  const [{ board, isEditing }] = enteredInText(
    patterns,
    [klondikeToSolve, acesUpToSolve],
    text,
    chosen,
  );
  const [position, unknown] = [positionFor(board), freeCards(board)];
  const solver = solverFor(board.game, budgets);
  const outlook = await outlookOf(board, position, unknown, { solver, budgets, signal });
  const known = board.game.known(position, unknown);
  const hasPlan = site.variants[board.variant.id] && !position.isWon;
  const plan = hasPlan ? (await solver.askCoach("advise", known, signal)).plans[0] : null;
  console.log(JSON.stringify({ link: fragmentOf(board, []), isEditing, outlook, plan }));
}
