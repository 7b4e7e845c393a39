// The permanent shuffle. Links, saves and leaderboard runs depend on it never changing.

import { ORDERED_DECK } from "../games/cards.js";

/** @param {bigint} value */
const wrap = (value) => BigInt.asUintN(64, value);

/** @param {string} text ASCII only */
export function fnv1a64(text) {
  let digest = 0xcbf29ce484222325n;
  for (const letter of text)
    digest = wrap((digest ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return digest;
}

/** A deck line: a Fisher-Yates shuffle driven by SplitMix64. @param {string} key */
export function shuffledDeck(key) {
  const deck = [...ORDERED_DECK];
  let state = fnv1a64(key);
  for (let place = deck.length - 1; place > 0; place--) {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let mixed = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    const other = Number((mixed ^ (mixed >> 31n)) % BigInt(place + 1));
    [deck[place], deck[other]] = [deck[other], deck[place]];
  }
  return deck;
}
