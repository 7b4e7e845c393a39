// Deals by number, by date and by link.

import { AcesUp } from "../games/aces-up.js";
import { Klondike } from "../games/klondike.js";
import { shuffledDeck } from "../games/shuffle.js";
import { site } from "../site.js";
import { addDays, dateName, daysBetween, isDate, latestDate, today } from "./dates.js";

/** @import {Deal, Game} from "../types.js" */

/** A deal that cannot be opened. The message tells the player why. */
export class DealError extends Error {}

/** @param {string} text */
const quoted = (text) => `“${text.length > 20 ? `${text.slice(0, 20)}…` : text}”`;

/** Reads a deal number as people type it, such as "#12,345". @param {string} text */
export function parseDealNumber(text) {
  const plain = text.normalize("NFKC").trim().replace(/^#\s*/, "");
  const isWhole = /^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(plain);
  const number = Number(plain.replace(/\D/g, ""));
  if (isWhole && number >= 1 && number <= site.highestDeal) return number;
  const range = `Deals are numbered from 1 to ${site.highestDeal.toLocaleString("en")}.`;
  throw new DealError(plain ? `There is no deal ${quoted(plain)}. ${range}` : range);
}

/** @param {Game} game @param {number} number @param {number} draw @returns {Deal} */
export function numberedDeal(game, number, draw) {
  const key = `${game}/${number}`;
  const deck = shuffledDeck(key);
  const deal = { id: key, title: `Deal ${number}`, query: `?deal=${number}`, date: null };
  if (game === "aces-up") return { ...deal, opening: AcesUp.fromDeck(deck) };
  return {
    ...deal,
    id: `${key}/${draw}`,
    title: `${deal.title}, turn ${draw === 3 ? "three" : "one"}`,
    query: draw === 3 ? `${deal.query}&draw=3` : deal.query,
    opening: Klondike.fromDeck(deck, draw),
  };
}

export const lastListedDate = () => addDays(site.daily.first, site.daily.entries.length - 1);

/** @param {string} date */
const candidateOn = (date) => Number(site.daily.entries[daysBetween(site.daily.first, date)]);

/** Why a date has no board to open, or null if it has one. @param {string} date */
export function dateProblem(date) {
  if (!isDate(date)) return `${quoted(date)} is not a date. Dates look like ${site.daily.first}.`;
  if (date < site.daily.first) return `The daily deals begin on ${dateName(site.daily.first)}.`;
  if (date > lastListedDate()) {
    const end = dateName(lastListedDate());
    return `There is no deal for ${dateName(date)}: the list of confirmed deals ends on ${end}.`;
  }
  if (date > latestDate()) return `${dateName(date)} has not yet begun anywhere on Earth.`;
  if (candidateOn(date)) return null;
  return `${dateName(date)} has no board: none of its shuffles was confirmed as winnable.`;
}

/** @param {string} date @returns {Deal} */
export function dailyDeal(date) {
  const problem = dateProblem(date);
  if (problem) throw new DealError(problem);
  const opening = Klondike.fromDeck(shuffledDeck(`daily/${date}/${candidateOn(date)}`), 1);
  return { id: `daily/${date}`, title: dateName(date), query: `?date=${date}`, date, opening };
}

/** The deal that a link's query names; null where Aces Up is left to choose.
 * @param {Game} game @param {string} search */
export function dealFromQuery(game, search) {
  const query = new URLSearchParams(search);
  const number = query.get("deal");
  if (number === null) {
    return game === "klondike" ? dailyDeal(query.get("date")?.trim() ?? today()) : null;
  }
  const draw = query.get("draw")?.trim() ?? "1";
  if (game === "klondike" && draw !== "1" && draw !== "3") {
    throw new DealError(`Klondike turns 1 or 3 cards at a time, not ${quoted(draw)}.`);
  }
  return numberedDeal(game, parseDealNumber(number), Number(draw));
}

/** The deal of `game` that a save names; null if there is none. @param {Game} game
 * @param {string} id */
export function dealFromId(game, id) {
  const [kind, name = "", draw] = id.split("/");
  try {
    if (kind === game) return numberedDeal(game, parseDealNumber(name), draw === "3" ? 3 : 1);
    return kind === "daily" && game === "klondike" ? dailyDeal(name) : null;
  } catch (error) {
    if (error instanceof DealError) return null;
    throw error;
  }
}
