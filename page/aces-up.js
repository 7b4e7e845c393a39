// The Aces Up page.

import { startGamePage } from "./browser/game-page.js";
import { Part } from "./browser/parts.js";
import { acesUpBasics } from "./games/aces-up/basics.js";

const advice = new Part("aces-up", async () => (await import("./games/aces-up/index.js")).acesUp);

startGamePage(acesUpBasics, advice);
