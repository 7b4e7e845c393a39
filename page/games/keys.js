// Each game's own keys, for the list of keys. They are apart from the tables, which load first.

import { acesUpKeys } from "./aces-up/keys.js";
import { klondikeKeys } from "./klondike/keys.js";

/** @import {Phrase} from "../types.js" */
/** @typedef {[key: Phrase | string, effect: Phrase][]} KeyList */

/** By the game's id. @type {Record<string, KeyList>} */
export const GAME_KEYS = { "aces-up": acesUpKeys, klondike: klondikeKeys };
