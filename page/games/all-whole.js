// Every game with its advice, in the order of ALL_RULES. It is too heavy for a first load.

import { acesUp } from "./aces-up/index.js";
import { klondike } from "./klondike/index.js";

/** @type {import("../types.js").Game<any>[]} */
export const ALL_GAMES = [klondike, acesUp];
