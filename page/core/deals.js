// A game's deals: by number, by date, by a link's query and by a save's name.

import { shuffledDeck } from "../games/shuffle.js";
import { addDays, daysBetween, isDate, latestDate } from "./dates.js";

/** @import {Clock, Deal, GameRules, Phrase, SiteData} from "../types.js" */

/** Something that cannot be opened, with the reason for the player. */
export class Refusal extends Error {
  /** @param {Phrase} phrase */
  constructor(phrase) {
    super(phrase[0]);
    this.phrase = phrase;
  }
}

/** What `attempt` gives, or the refusal that it throws. @template T @param {() => T} attempt */
export function orRefusal(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** What marks a number as one in a series: #, No., Nr., n°, n.º and 番. */
const NUMBER_SIGN = /^(#|n\.?[or°]\.?)\s*(?=\d)|番$/i;

/** @param {string} text */
const excerpt = (text) => (text.length > 20 ? `${text.slice(0, 20)}…` : text);

/** @param {string} date */
export const dailyId = (date) => `daily/${date}`;

export class Deals {
  #clock;
  #grading;

  /** @param {GameRules} game @param {Pick<SiteData, "highestDeal" | "daily" | "grading">} site
   * @param {Clock} clock */
  constructor(game, { highestDeal, daily, grading }, clock) {
    this.game = game;
    this.highest = highestDeal;
    this.list = daily;
    this.#grading = grading[game.id];
    this.#clock = clock;
  }

  /** Reads a deal number as people type it, such as "#12,345" or "Nr. 12.345". @param {string} typed */
  readNumber(typed) {
    const plain = typed.normalize("NFKC").trim().replace(NUMBER_SIGN, "");
    const isWhole = /^(\d+|\d{1,3}([,.'’ ]\d{3})+)$/.test(plain);
    const number = Number(plain.replace(/\D/g, ""));
    const { highest } = this;
    if (isWhole && number >= 1 && number <= highest) return number;
    if (!plain) throw new Refusal(["deal.range", { highest }]);
    throw new Refusal(["deal.noSuchNumber", { text: excerpt(plain), highest }]);
  }

  /** @param {number} number @param {number} draw @returns {Deal} */
  numbered(number, draw) {
    const { id, draws, opening } = this.game;
    const key = `${id}/${number}`;
    const hasChoice = draws.length > 1;
    const title = !hasChoice ? "deal.title" : draw === 1 ? "deal.turnOne" : "deal.turnThree";
    return {
      id: hasChoice ? `${key}/${draw}` : key,
      title: [title, { number: `${number}` }],
      query: `?deal=${number}${draw === draws[0] ? "" : `&draw=${draw}`}`,
      date: null,
      draw,
      leastShares: this.#grading.leastShares[draw],
      opening: opening(shuffledDeck(key), draw),
    };
  }

  /** The numbers of easy deals, where those are too rare to look for. They come as the gaps. */
  get listedAsEasy() {
    let number = 0;
    return (this.#grading.easyDeals.match(/\w+/g) ?? []).map((gap) => {
      number += Number.parseInt(gap, 16);
      return number;
    });
  }

  get lastDate() {
    return addDays(this.list.first, this.list.entries.length - 1);
  }

  /** @param {string} date */
  #candidateOn(date) {
    return Number(this.list.entries[daysBetween(this.list.first, date)]);
  }

  /** Why a date has no board to open, or null if it has one.
   * @param {string} date @returns {Phrase | null} */
  dateProblem(date) {
    const { first } = this.list;
    if (!isDate(date)) return ["date.unreadable", { text: excerpt(date), example: first }];
    if (date < first) return ["date.tooEarly", { date: first }];
    if (date > this.lastDate) return ["date.tooLate", { date, lastDate: this.lastDate }];
    if (date > latestDate(this.#clock.now())) return ["date.notBegun", { date }];
    return this.#candidateOn(date) ? null : ["date.noBoard", { date }];
  }

  /** @param {string} date @returns {Deal} */
  daily(date) {
    const problem = this.dateProblem(date);
    if (problem) throw new Refusal(problem);
    const [id, [draw]] = [dailyId(date), this.game.draws];
    const opening = this.game.opening(shuffledDeck(`${id}/${this.#candidateOn(date)}`), draw);
    const leastShares = this.#grading.leastShares[draw];
    return {
      id,
      title: ["deal.daily", { date }],
      query: `?date=${date}`,
      date,
      draw,
      leastShares,
      opening,
    };
  }

  /** The deal that a query names; null where a game without dailies is left to choose.
   * @param {URLSearchParams} query */
  fromQuery(query) {
    const { draws, hasDailies } = this.game;
    const number = query.get("deal");
    if (number === null) {
      return hasDailies ? this.daily(query.get("date")?.trim() ?? this.#clock.today()) : null;
    }
    const typed = (draws.length > 1 ? query.get("draw")?.trim() : null) ?? `${draws[0]}`;
    const draw = draws.find((choice) => `${choice}` === typed);
    if (!draw) throw new Refusal(["deal.noSuchDraw", { text: excerpt(typed) }]);
    return this.numbered(this.readNumber(number), draw);
  }

  /** Whether a save's name for a deal is one of this game's. @param {string} id */
  owns(id) {
    return id.startsWith(`${this.game.id}/`) || (this.game.hasDailies && id.startsWith("daily/"));
  }

  /** The deal that a save names; null if this game has none such. @param {string} id */
  fromId(id) {
    const [kind, name = "", draw = ""] = id.split("/");
    const query = new URLSearchParams(kind === "daily" ? { date: name } : { deal: name, draw });
    const deal = this.owns(id) ? orRefusal(() => this.fromQuery(query)) : null;
    return deal instanceof Refusal || deal?.id !== id ? null : deal;
  }
}
