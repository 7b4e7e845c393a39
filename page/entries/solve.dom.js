// Solve my game.

import { acesUpToSolve } from "../games/aces-up/listing.js";
import { klondikeToSolve } from "../games/klondike/listing.js";
import { startSolvePage } from "../solve/page.dom.js";

startSolvePage([klondikeToSolve, acesUpToSolve]);
