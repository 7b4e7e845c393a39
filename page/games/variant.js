// A game with its rules, as one value. Its id is the one that Python uses.

/** @import {GameRules, Options, Variant} from "../types.js" */

/** The variant with the given options, and the usual value of the others.
 * @param {Pick<GameRules, "id" | "options">} game @param {Options} [chosen] @returns {Variant} */
export function variantOf(game, chosen = {}) {
  const declared = Object.entries(game.options);
  const options = Object.fromEntries(
    declared.map(([name, { values }]) => [name, chosen[name] ?? values[0]]),
  );
  const values = Object.values(options).filter((value) => value !== null);
  const unusual = declared.filter(([name, { values }]) => options[name] !== values[0]);
  return {
    id: [game.id, ...values].join("-"),
    options,
    path: values.map((value) => `/${value}`).join(""),
    query: unusual.map(([name]) => `&${name}=${options[name]}`).join(""),
  };
}

/** The variants that the page offers; the first is the usual one.
 * @param {Pick<GameRules, "id" | "options" | "offered">} game */
export const offeredVariants = (game) => game.offered.map((options) => variantOf(game, options));
