// Gives the link of each text on standard input, or null if it is refused, for test_solve_agreement.py.

import { readFileSync } from "node:fs";
import { orRefusal, Refusal } from "../../page/deals/deals.js";
import { acesUpToSolve } from "../../page/games/aces-up/listing.js";
import { klondikeToSolve } from "../../page/games/klondike/listing.js";
import { variantOf } from "../../page/games/variant.js";
import { enteredInText } from "../../page/solve/entered-game.js";
import { fragmentOf } from "../../page/solve/link.js";

const { patterns, cases } = JSON.parse(readFileSync(0, "utf8"));
const games = [klondikeToSolve, acesUpToSolve];

const links = cases.map(([name, text]) => {
  const game = games.find(({ id }) => id === name);
  const found = orRefusal(() =>
    enteredInText(patterns, games, text, { game, variant: variantOf(game) }),
  );
  // A board with a fault is opened to be mended, and one of the other game is not this one's.
  if (found instanceof Refusal || found[0].isEditing || found[0].board.game !== game) return null;
  return fragmentOf(found[0].board, []);
});
console.log(JSON.stringify(links));
