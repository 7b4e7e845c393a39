// A game's deals: by number, by date, by a link's query and by a save's name.

import { variantOf } from "../games/variant.js";
import { addDays, daysBetween, isDate, latestDate } from "./dates.js";
import { shuffledDeck } from "./shuffle.js";

/** @import {Clock, Deal, GameRules, Phrase, SiteData, Variant} from "../types.js" */

/** Something that cannot be done, with the reason for the player. */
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
export const excerpt = (text) => (text.length > 20 ? `${text.slice(0, 20)}…` : text);

/** @param {string} date */
export const dailyId = (date) => `daily/${date}`;

export class Deals {
  #clock;
  #variants;

  /** @param {GameRules} game @param {Pick<SiteData, "highestDeal" | "daily" | "variants">} site
   * @param {Clock} clock */
  constructor(game, { highestDeal, daily, variants }, clock) {
    this.game = game;
    this.highest = highestDeal;
    // A letter stands for a run of ones, "a" for one.
    const entries = daily.entries.replace(/[a-z]/g, (run) =>
      "1".repeat(Number.parseInt(run, 36) - 9),
    );
    this.list = { ...daily, entries };
    this.usualVariant = variantOf(game);
    this.#variants = variants;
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

  /** @param {string} key of the shuffle @param {Variant} variant */
  #dealt(key, variant) {
    const opening = this.game.opening(shuffledDeck(key), variant.options);
    return {
      variant,
      opening,
      thresholds: this.#variants[variant.id]?.thresholds ?? null,
    };
  }

  /** @param {number} number @returns {Deal} */
  numbered(number, variant = this.usualVariant) {
    const key = `${this.game.id}/${number}`;
    const rules = this.game.rulesName?.(variant.options);
    return {
      id: key + variant.path,
      title: rules
        ? ["deal.titleWithRules", { number: `${number}`, rules }]
        : ["deal.title", { number: `${number}` }],
      query: `?deal=${number}${variant.query}`,
      date: null,
      ...this.#dealt(key, variant),
    };
  }

  /** The numbers of easy deals, where those are too rare to look for. They come as the gaps.
   * @param {Variant} variant */
  listedAsEasy({ id }) {
    let number = 0;
    return (this.#variants[id]?.easyDeals.match(/\w+/g) ?? []).map((gap) => {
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
  dateProblem(date, latest = latestDate(this.#clock.now())) {
    const { first } = this.list;
    if (!isDate(date)) return ["date.unreadable", { text: excerpt(date), example: first }];
    if (date < first) return ["date.tooEarly", { date: first }];
    if (date > this.lastDate) return ["date.tooLate", { date, lastDate: this.lastDate }];
    if (date > latest) return ["date.notBegun", { date }];
    return this.#candidateOn(date) ? null : ["date.noBoard", { date }];
  }

  /** @param {string} date @param {string} [latest] the last date to open @returns {Deal} */
  daily(date, latest) {
    const problem = this.dateProblem(date, latest);
    if (problem) throw new Refusal(problem);
    const id = dailyId(date);
    const dealt = this.#dealt(`${id}/${this.#candidateOn(date)}`, this.usualVariant);
    return { id, title: ["deal.daily", { date }], query: `?date=${date}`, date, ...dealt };
  }

  /** @param {(name: string, place: number) => string | null | undefined} typedFor an option */
  #readVariant(typedFor) {
    const chosen = Object.entries(this.game.options).map(([name, { values, refusal }], place) => {
      const typed = typedFor(name, place)?.trim();
      const value = typed === undefined ? null : values.find((one) => one && `${one}` === typed);
      if (value === undefined) throw new Refusal([refusal, { text: excerpt(`${typed}`) }]);
      return [name, value];
    });
    return variantOf(this.game, Object.fromEntries(chosen));
  }

  /** The deal that a query names; null where a game without dailies is left to choose.
   * @param {URLSearchParams} query */
  fromQuery(query) {
    const number = query.get("deal");
    if (number === null) {
      const date = query.get("date")?.trim() ?? this.#clock.today();
      return this.game.hasDailies ? this.daily(date) : null;
    }
    const variant = this.#readVariant((name) => query.get(name));
    return this.numbered(this.readNumber(number), variant);
  }

  /** Whether a save's name for a deal is one of this game's. @param {string} id */
  owns(id) {
    return id.startsWith(`${this.game.id}/`) || (this.game.hasDailies && id.startsWith("daily/"));
  }

  /** Whether a deal is one of this game's, and not a day's that is still to come. @param {string} id */
  hasBegun(id) {
    return (
      this.owns(id) && !(id.startsWith("daily/") && id > dailyId(latestDate(this.#clock.now())))
    );
  }

  /** The deal that a save names; null if this game has none such.
   * @param {string} id @param {string} [latest] the last date to open */
  fromId(id, latest) {
    if (!this.owns(id)) return null;
    const [kind, name = "", ...options] = id.split("/");
    const deal = orRefusal(() => {
      if (kind === "daily") return this.daily(name, latest);
      const variant = this.#readVariant((_, place) => options[place]);
      return this.numbered(this.readNumber(name), variant);
    });
    return deal instanceof Refusal || deal.id !== id ? null : deal;
  }
}
