// Gives Solve my game's answers to the boards on standard input, for test_solve_agreement.py.

import { readFileSync } from "node:fs";
import { acesUpToSolve } from "../../page/games/aces-up/listing.js";
import { klondikeToSolve } from "../../page/games/klondike/listing.js";
import { variantOf } from "../../page/games/variant.js";
import { freeCards, positionFor } from "../../page/solve/board.js";
import { enteredInText } from "../../page/solve/entered-game.js";
import { fragmentOf } from "../../page/solve/link.js";
import { outlookOf } from "../../page/solve/outlook.js";
import { adviserFor, NEVER } from "./support.js";

const { site, texts } = JSON.parse(readFileSync(0, "utf8"));
const games = [klondikeToSolve, acesUpToSolve];
const chosen = { game: klondikeToSolve, variant: variantOf(klondikeToSolve) };

for (const text of texts) {
  const [{ board, isEditing }] = enteredInText(site.patterns, games, text, chosen);
  const known = { position: positionFor(board), unseen: freeCards(board) };
  const adviser = adviserFor(board.game, site.budgets);
  const { verdict } = await outlookOf(adviser, known, NEVER);
  const hasPlan = site.variants[board.variant.id] && !known.position.isWon;
  const [plan = null] = hasPlan ? await adviser.plans("advise", known, NEVER) : [];
  console.log(JSON.stringify({ link: fragmentOf(board, []), isEditing, verdict, plan }));
}
