// The Aces Up page.

import { startGamePage } from "./browser/game-page.js";
import { acesUp } from "./games/aces-up/index.js";

startGamePage(acesUp);
