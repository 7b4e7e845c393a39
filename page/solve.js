// Solve my game.

import { startSolvePage } from "./browser/solve/page.js";
import { acesUpToSolve } from "./games/aces-up/solve.js";
import { klondikeToSolve } from "./games/klondike/solve.js";

startSolvePage([klondikeToSolve, acesUpToSolve]);
