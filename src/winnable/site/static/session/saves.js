// Saved games, one for each deal. docs/page.md has the format, which is permanent.

import { fnv1a64 } from "../games/shuffle.js";
import { today } from "./dates.js";
import { keysStarting, parseFields, readItem, removeItem, writeItem } from "./storage.js";

/** @import {Deal} from "../types.js" */

const VERSION = 1;
const FINISHED_GAMES_KEPT = 400;

/**
 * @typedef {object} Save
 * @property {string} deal
 * @property {string[]} moves
 * @property {string[]} undone
 * @property {boolean} run
 * @property {boolean} shared
 * @property {string} link the fragment of a share link that is played beside the deal's own game
 * @property {boolean} daily whether it was played as that day's deal, and so ends with the day
 * @property {boolean} won whether the player has ever made this game's winning move
 * @property {"playing" | "won" | "stuck"} state
 * @property {number} time
 */

/** @param {Deal} deal @param {string} link */
export const saveKey = (deal, link) =>
  `game.${deal.id}${link ? `~${fnv1a64(link).toString(36)}` : ""}`;

/** @param {Save} save */
export const saveText = (save) =>
  JSON.stringify({
    version: VERSION,
    ...save,
    moves: save.moves.join(" "),
    undone: save.undone.join(" "),
  });

/** Reads a save's fields; only replaying its moves shows that it is sound.
 * @param {string | null} text @returns {Save | "newer" | "damaged"} */
export function parseSave(text) {
  const { version, deal, moves, undone = "", link, state, time, ...flags } = parseFields(text);
  if (typeof version === "number" && version > VERSION) return "newer";
  if (version !== VERSION || typeof deal !== "string") return "damaged";
  if (typeof moves !== "string" || typeof undone !== "string") return "damaged";
  return {
    deal,
    moves: moves ? moves.split(" ") : [],
    undone: undone ? undone.split(" ") : [],
    run: flags.run === true,
    shared: flags.shared === true,
    daily: flags.daily === true,
    won: flags.won === true,
    link: typeof link === "string" ? link : "",
    state: state === "won" || state === "stuck" ? state : "playing",
    time: typeof time === "number" ? time : 0,
  };
}

/** The save of the player's own game of a deal, if that is a Compete run still to be won.
 * @param {Deal} deal */
export function savedRun(deal) {
  const save = parseSave(readItem(saveKey(deal, "")));
  return typeof save !== "string" && save.run && save.state !== "won" ? save : null;
}

/** @param {Deal} deal */
export function endSavedRun(deal) {
  const save = savedRun(deal);
  if (save) writeItem(saveKey(deal, ""), saveText({ ...save, run: false }));
}

/** Every readable save, the latest first. */
export function allSaves() {
  return keysStarting("game.")
    .flatMap((key) => {
      const save = parseSave(readItem(key));
      return typeof save === "string" ? [] : [{ ...save, key }];
    })
    .sort((a, b) => b.time - a.time);
}

/** The keys of a game's saves that cannot be read at all. @param {string} game */
export const damagedKeys = (game) =>
  keysStarting(`game.${game}/`).filter((key) => parseSave(readItem(key)) === "damaged");

/** Drops the unfinished games of days gone by, and the oldest finished games.
 * @param {string} keep the key of the game that is being opened */
export function tidySaves(keep) {
  let finished = 0;
  for (const save of allSaves()) {
    const expired = save.daily && !save.won && save.deal < `daily/${today()}`;
    const crowdedOut = save.state !== "playing" && ++finished > FINISHED_GAMES_KEPT;
    if ((expired || crowdedOut) && save.key !== keep) removeItem(save.key);
  }
}
