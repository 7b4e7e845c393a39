// Saved games: one for each deal, and its branches. docs/page.md has the permanent format.

import { parseFields } from "./store.js";

/** @import {Store} from "./store.js" */

const VERSION = 1;

/**
 * @typedef {object} Save
 * @property {string} deal
 * @property {string[]} moves with the undone ones at the end
 * @property {number} cursor how many of the moves stand
 * @property {number} ownMoves how many come before the first that somebody else made, or Infinity
 * @property {number[]} joined the places of the moves that were made along with the one before
 * @property {string} link for a branch, the position where it began, as a link's fragment
 * @property {boolean} run whether it began as a Compete run
 * @property {boolean} won whether the player has ever won it
 * @property {boolean} fewer whether they have asked to try for fewer moves
 * @property {string} challenge the winning line of a friend whom they are answering, or ""
 * @property {"playing" | "won" | "stuck"} state
 * @property {number} time
 */

/** @param {string} deal @param {string} [branch] */
export const saveKey = (deal, branch) => `game.${deal}${branch ? `~${branch}` : ""}`;

/** The deal of a save's key, or of a win's. @param {string} key */
export const dealOf = (key) => key.replace(/^\w+\.|~.*/g, "");

/** A save's branch; "" for a deal's own game. @param {string} key */
export const branchOf = (key) => key.split("~").slice(1).join("~");

/** Whether somebody else made any of the moves. @param {{ownMoves: number}} line */
export const hasOthersMoves = ({ ownMoves }) => ownMoves < Infinity;

/** @param {Save} save */
export const saveText = ({
  deal,
  moves,
  cursor,
  ownMoves,
  joined,
  link,
  run,
  won,
  fewer,
  challenge,
  state,
  time,
}) =>
  JSON.stringify({
    version: VERSION,
    deal,
    moves: moves.slice(0, cursor).join(" "),
    undone: moves.slice(cursor).join(" "),
    state,
    time,
    ...(hasOthersMoves({ ownMoves }) && { shared: true, ownMoves }),
    ...(joined.length && { joined }),
    ...(link && { link }),
    ...(run && { run }),
    ...(won && { won }),
    ...(fewer && { fewer }),
    ...(challenge && { challenge }),
  });

/** Reads a save's fields; only replaying its moves shows that it is sound.
 * @param {string | null} text @returns {Save | "newer" | "damaged"} */
export function parseSave(text) {
  const { version, deal, moves, undone = "", link, state, time, ...rest } = parseFields(text);
  if (typeof version === "number" && version > VERSION) return "newer";
  if (version !== VERSION || typeof deal !== "string") return "damaged";
  if (typeof moves !== "string" || typeof undone !== "string") return "damaged";
  const [standing, ahead] = [moves, undone].map((line) => (line ? line.split(" ") : []));
  const all = [...standing, ...ahead];
  return {
    deal,
    moves: all,
    cursor: standing.length,
    ownMoves: rest.shared === true && all.length ? Number(rest.ownMoves) || 0 : Infinity,
    joined: Array.isArray(rest.joined) ? rest.joined : [],
    link: typeof link === "string" ? link : "",
    run: rest.run === true,
    won: rest.won === true,
    fewer: rest.fewer === true,
    challenge: typeof rest.challenge === "string" ? rest.challenge : "",
    state: state === "won" || state === "stuck" ? state : "playing",
    time: typeof time === "number" ? time : 0,
  };
}

/** The readable saves whose keys begin with `start`, the latest first. @param {Store} store */
export const allSaves = (store, start = "game.") =>
  store
    .keys(start)
    .flatMap((key) => {
      const save = parseSave(store.read(key));
      return typeof save === "string" ? [] : [{ ...save, key }];
    })
    .sort((a, b) => b.time - a.time);

/** Whether the player has begun a game and could go on with it. A daily is worth undoing.
 * @param {Save} save */
export const isUnfinished = ({ deal, moves, link, state }) =>
  (state === "playing" || (state === "stuck" && deal.startsWith("daily/"))) &&
  moves.length > 0 &&
  link.split(".")[2] !== moves.join("-");
