// Every game with its advice, in the order of ALL_RULES. It is too heavy for a first load.

import { coachedAcesUp } from "../games/aces-up/advice.js";
import { coachedKlondike } from "../games/klondike/advice.js";

/** @type {import("../types.js").CoachedGame<any>[]} */
export const COACHED_GAMES = [coachedKlondike, coachedAcesUp];
