// The Aces Up page.

import { startGamePage } from "./browser/game-page.js";
import { loadExtras } from "./browser/site.js";
import { preloadSolver } from "./browser/solver/engine.js";
import { acesUp } from "./games/aces-up/index.js";

// A Winnable deal cannot be shown before the solver runs, so it starts first.
const solverLoaded = preloadSolver();
solverLoaded.catch(() => {});

startGamePage(acesUp);
loadExtras(() => solverLoaded);
