// The rules of every game, for what spans them all.

import { acesUpRules } from "./aces-up/rules.js";
import { klondikeRules } from "./klondike/rules.js";

/** @type {import("../types.js").GameRules[]} */
export const ALL_RULES = [klondikeRules, acesUpRules];
