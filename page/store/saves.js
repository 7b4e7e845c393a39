// Saved games: one for each deal, and its branches. docs/storage.md has the permanent format.

import { hasOthersMoves } from "../table/timeline.js";
import { parseFields, VERSION } from "./store.js";

/** @import {Store} from "./store.js" */

/**
 * @typedef {Omit<import("../table/timeline.js").Timeline, "positions"> & Marks} Save
 * @typedef {Save & {key: string}} KeptSave
 *
 * @typedef {object} Marks
 * @property {string} deal
 * @property {string} board for a game that was entered by hand, its cards as a link's fragment
 * @property {boolean} editing whether that board is still being laid out
 * @property {string} link for a branch, the position where it began, as a link's fragment
 * @property {boolean} run whether it began as a Compete run
 * @property {boolean} won whether the player has ever won it
 * @property {boolean} fewer whether they have asked to try for fewer moves
 * @property {string} challenge the winning line of a friend whom they are answering, or ""
 * @property {"playing" | "won" | "stuck"} state
 * @property {number} time
 */

/** Those of a game that has not been played. Each that is empty is left out of a save. */
export const NO_MARKS = {
  board: "",
  editing: false,
  link: "",
  run: false,
  won: false,
  fewer: false,
  challenge: "",
};

/** Stands for the deal in the saves of Solve my game. */
export const BOARD = "board";

/** @param {string} deal @param {string} [branch] */
export const saveKey = (deal, branch) => `game.${deal}${branch ? `~${branch}` : ""}`;

/** Holds the key of the game that was last on the table. @param {import("../types.js").Context} context */
export const lastKey = ({ deals }) => `last.${deals.game.id}`;

/** The deal of a save's key, or of a win's. @param {string} key */
export const dealOf = (key) => key.replace(/^\w+\.|~.*/g, "");

/** A save's branch; "" for a deal's own game. @param {string} key */
export const branchOf = (key) => key.split("~").slice(1).join("~");

/** The marks among some fields that are set, and of the right type. @param {object} fields */
const marksIn = (fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => value && typeof value === typeof Object(NO_MARKS)[name],
    ),
  );

/** @param {Save} save */
export function saveText(save) {
  const { deal, moves, cursor, ownMoves, joined, state, time } = save;
  return JSON.stringify({
    version: VERSION,
    deal,
    moves: moves.slice(0, cursor).join(" "),
    undone: moves.slice(cursor).join(" "),
    state,
    time,
    ...(hasOthersMoves(save) && { shared: true, ownMoves }),
    ...(joined.length && { joined }),
    ...marksIn(save),
  });
}

/** Reads a save's fields; only replaying its moves shows that it is sound.
 * @param {string | null} text @returns {Save | "newer" | "damaged"} */
export function parseSave(text) {
  const { version, deal, moves, undone = "", state, time, ...rest } = parseFields(text);
  if (typeof version === "number" && version > VERSION) return "newer";
  if (version !== VERSION || typeof deal !== "string") return "damaged";
  if (typeof moves !== "string" || typeof undone !== "string") return "damaged";
  const [standing, ahead] = [moves, undone].map((line) => (line ? line.split(" ") : []));
  const all = [...standing, ...ahead];
  return {
    ...NO_MARKS,
    ...marksIn(rest),
    deal,
    moves: all,
    cursor: standing.length,
    ownMoves: rest.shared === true && all.length ? Number(rest.ownMoves) || 0 : Infinity,
    joined: Array.isArray(rest.joined) ? rest.joined : [],
    state: state === "won" || state === "stuck" ? state : "playing",
    time: typeof time === "number" ? time : 0,
  };
}

/** The readable saves whose keys begin with `start`, the latest first.
 * @param {Store} store @returns {KeptSave[]} */
export const allSaves = (store, start = "game.") =>
  store
    .keys(start)
    .flatMap((key) => {
      const save = parseSave(store.read(key));
      return typeof save === "string" ? [] : [{ ...save, key }];
    })
    .sort((a, b) => b.time - a.time);

/** A deal's own game and its branches, the latest first. @param {Store} store @param {string} deal */
export const savesOf = (store, deal) =>
  allSaves(store, saveKey(deal)).filter((save) => save.deal === deal);
