// The rules that a pasted text states. The patterns are those of winnable/games/stated_rules.py,
// which the builder hands to the page.

import { excerpt, Refusal } from "../deals/deals.js";

/** @import {Patterns, SolveGame} from "./types.js" */

/** What one line states, and the names of what it leaves in doubt.
 * @param {Patterns} patterns @param {SolveGame[]} games @param {string} line */
export function statedIn({ phrases, notRules, doubts, counts }, games, line) {
  const text = line.replace(/[\s_]+/g, " ").replace(new RegExp(notRules, "g"), " ");
  const anyPhrase = new RegExp(phrases.map(([, pattern]) => pattern).join("|"), "g");
  /** @type {[name: string, value: unknown][]} */
  const stated = [];
  for (const [, ...groups] of text.matchAll(anyPhrase)) {
    const place = groups.findIndex(Boolean);
    const [name, word] = [phrases[place][0], groups[place]];
    const game = name === "variant" && games.find(({ id }) => id[0] === word[0]);
    const options = Object.keys(game ? game.options : {});
    const digits = word.match(/\d/g) ?? [];
    if (!game) stated.push([name, word in counts ? counts[word] : word]);
    else if (digits.length <= options.length) {
      stated.push(["game", game]);
      for (const [at, digit] of digits.entries()) stated.push([options[at], Number(digit)]);
    }
  }
  const unclear = doubts.flatMap(([name, pattern]) => (new RegExp(pattern).test(text) ? name : []));
  return { stated, unclear };
}

/** All that some lines state, by name. Refuses lines that are unclear, or disagree.
 * @param {Patterns} patterns @param {SolveGame[]} games @param {string[]} lines in lower case
 * @returns {Record<string, any>} */
export function statedRules(patterns, games, lines) {
  const readings = lines.map((line) => ({ line, ...statedIn(patterns, games, line) }));
  const settled = Object.fromEntries(readings.flatMap(({ stated }) => stated));
  const faulty = readings.find(
    ({ stated, unclear }) =>
      stated.some(([name, value]) => settled[name] !== value) ||
      unclear.some((name) => !(name in settled)),
  );
  if (faulty) throw new Refusal(["solve.text.badRule", { text: excerpt(faulty.line) }]);
  return settled;
}
