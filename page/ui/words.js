// Turns keys of the catalogue (src/winnable/site/messages.json) into sentences.
//
// `{name}` stands for a named value. What the name ends in says what the value is: "card" or
// "cards", "suit", or "date". `{card:the}` picks one of the forms that the catalogue lists for the
// card's rank, and a capital in the form's name gives a capital. `count` chooses the plural.

/** @import {MessageKey, Phrase, Value} from "../types.js" */

/** Worded as "an unknown card". */
export const UNKNOWN_CARD = "??";

export let language = "en";
/** @type {import("../types.js").SiteData["messages"]} */
const messages = {};

/** @param {typeof messages} more @param {string} [tag] of their language */
export function addMessages(more, tag = language) {
  Object.assign(messages, more);
  language = tag;
}

/** Starting each part of Intl costs a slow phone time, so none starts before it is needed.
 * @template T @param {() => T} make */
function lazy(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

const plurals = lazy(() => new Intl.PluralRules(language));
const numbers = lazy(() => new Intl.NumberFormat(language));
const lists = {
  and: lazy(() => new Intl.ListFormat(language)),
  or: lazy(() => new Intl.ListFormat(language, { type: "disjunction" })),
};
// The catalogue names the locale, since a language alone may not settle the order of day and month.
const days = lazy(() => dateFormat({ dateStyle: "long" }));

/** For dates as YYYY-MM-DD, parsed as midnight in UTC. @param {Intl.DateTimeFormatOptions} options */
export const dateFormat = (options) =>
  new Intl.DateTimeFormat(t("format.dateLocale"), { ...options, timeZone: "UTC" });

/** Such as "3 March 2026". @param {string} date */
export const dateName = (date) => days().format(Date.parse(date));

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

/** One of the forms in "plain | name: another | …", or else the plain one.
 * @param {string} forms @param {string} name */
function formOf(forms, name) {
  const [plain, ...others] = forms.split(" | ");
  return others.find((form) => form.startsWith(`${name}: `))?.slice(name.length + 2) ?? plain;
}

/** @param {string} name @param {Value} value @param {string} form @returns {string} */
function worded(name, value, form) {
  if (typeof value === "number")
    return value < 1000 && value % 1 === 0 ? `${value}` : numbers().format(value);
  if (Array.isArray(value)) return t(...value);
  if (typeof value === "object") {
    const items = value.list.map((item) => worded(name, item, form));
    return value.join ? lists[value.join]().format(items) : joined("format.list", items);
  }
  if (/cards?$/i.test(name)) {
    if (value === UNKNOWN_CARD) return t("label.unknownCard");
    return filled(formOf(`${messages[`rank.${value[0]}`]}`, form), { suit: value[1] });
  }
  if (/suit$/i.test(name)) return formOf(`${messages[`suit.${value}`]}`, form);
  return /date$/i.test(name) ? dateName(value) : value;
}

/** @param {string} text @param {Record<string, Value>} values */
const filled = (text, values) =>
  text.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form = "") => {
    const words = worded(name, values[name], form.toLowerCase());
    return /^[A-Z]/.test(form) ? capitalised(words) : words;
  });

/** @param {MessageKey} key @param {Record<string, Value>} [values] @returns {string} */
export function t(key, values = {}) {
  const message = messages[key];
  if (typeof message === "string") return filled(message, values);
  return filled(message[plurals().select(Number(values.count))] ?? message.other, values);
}

/** Texts in a row, leaving out the empty ones.
 * @param {"format.list" | "format.sentences"} pattern @param {string[]} texts */
export const joined = (pattern, texts) =>
  texts.reduce(
    (first, second) => (first && second ? t(pattern, { first, second }) : first + second),
    "",
  );

/** Whole sentences, one after another. @param {Phrase[]} phrases */
export const sentences = (phrases) =>
  joined(
    "format.sentences",
    phrases.map((phrase) => t(...phrase)),
  );
