// What is stored, over a shelf that other tabs share and that may be full or blocked. Whatever the
// shelf refuses stays in memory, is read from there, and is offered to the shelf again.

/** @import {Shelf} from "../types.js" */

/**
 * @typedef {object} Waiting
 * @property {string | null} base what the shelf held when it refused
 * @property {string} text
 * @property {((text: string | null) => string)[]} changes how `text` came from `base`, if known
 */

/** The fields of a stored JSON object; none if it is anything else.
 * @param {string | null} text @returns {Record<string, unknown>} */
export function parseFields(text) {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}

export class Store {
  #shelf;
  /** @type {Map<string, Waiting>} */
  #waiting = new Map();

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** Whether something would be lost if the page closed now. */
  get isBehind() {
    return this.#waiting.size > 0;
  }

  /** @param {string} key */
  isSafe(key) {
    return !this.#waiting.has(key);
  }

  /** @param {string} key */
  read(key) {
    const stored = this.#shelf.get(key);
    const waiting = this.#waiting.get(key);
    if (!waiting) return stored;
    if (waiting.base === stored) return waiting.text;
    // Another tab got there first. Both are kept: changes are made again, and a whole text moves.
    this.#waiting.delete(key);
    for (const change of waiting.changes) this.update(key, change);
    if (!waiting.changes.length) this.write(this.freeKey(`${key}~`), waiting.text);
    return this.#waiting.get(key)?.text ?? this.#shelf.get(key);
  }

  /** Says whether the shelf took the text. @param {string} key @param {string} text */
  write(key, text) {
    return this.#put(key, text, []);
  }

  /** Changes what is stored now, whichever tab stored it. Says whether the shelf took the result.
   * @param {string} key @param {(text: string | null) => string} change */
  update(key, change) {
    const before = this.read(key);
    const text = change(before);
    if (text === before) return this.isSafe(key);
    return this.#put(key, text, [...(this.#waiting.get(key)?.changes ?? []), change]);
  }

  /** @param {string} key @param {string} text @param {Waiting["changes"]} changes */
  #put(key, text, changes) {
    this.#waiting.delete(key);
    if (this.#shelf.set(key, text)) return true;
    this.#waiting.set(key, { base: this.#shelf.get(key), text, changes });
    return false;
  }

  /** @param {string} key */
  remove(key) {
    this.#waiting.delete(key);
    this.#shelf.remove(key);
  }

  /** @param {string} start */
  keys(start) {
    const keys = new Set([...this.#shelf.keys(), ...this.#waiting.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /** `start` and the lowest number that makes an unused key of it. @param {string} start */
  freeKey(start) {
    let number = 1;
    while (this.read(`${start}${number}`) !== null) number++;
    return `${start}${number}`;
  }

  /** Offers the shelf again what it has refused. */
  retry() {
    for (const key of [...this.#waiting.keys()]) {
      this.read(key);
      const waiting = this.#waiting.get(key);
      if (waiting) this.#put(key, waiting.text, waiting.changes);
    }
  }
}
