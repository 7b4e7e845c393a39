// The Aces Up page.

import { acesUp } from "../games/aces-up/game.js";
import { startGamePage } from "../play/page.dom.js";
import { Part } from "../ui/parts.dom.js";

const advice = new Part(
  "advice",
  async () => (await import("../games/aces-up/advice.js")).coachedAcesUp,
);

startGamePage(acesUp, advice);
