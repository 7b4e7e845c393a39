// What is stored, over a storage that other tabs share and that may be full or blocked. Whatever the
// storage refuses stays in memory as unsaved, is read from there, and is offered again by `flush`.

/** @import {StorageArea} from "../types.js" */

/**
 * @typedef {(text: string | null) => string} Edit
 * @typedef {object} Unsaved
 * @property {string | null} base what the storage held when it refused
 * @property {string} text
 * @property {Edit[]} edits how `text` came from `base`; none if it was written whole
 *
 * What a page hands to the one that takes its place.
 * @typedef {{key: string, base: string | null, text: string, isWhole: boolean}[]} Handover
 */

/** That of every JSON record. A higher one is a later release's. */
export const VERSION = 1;

/** The fields of a stored JSON object; none if it is anything else.
 * @param {string | null} text @returns {Record<string, unknown>} */
export function parseFields(text) {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}

export class Store {
  #storage;
  /** @type {Map<string, Unsaved>} */
  #unsaved = new Map();

  /** @param {StorageArea} storage @param {Handover} [handover] */
  constructor(storage, handover = []) {
    this.#storage = storage;
    for (const { key, base, text, isWhole } of handover) {
      /** The edits themselves could not come along, so another tab's text stands. @type {Edit} */
      const edit = (stored) => (stored === null || stored === base ? text : stored);
      this.#unsaved.set(key, { base, text, edits: isWhole ? [] : [edit] });
    }
  }

  /** The keys of what would be lost if the page closed now. */
  get unsavedKeys() {
    return [...this.#unsaved.keys()];
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** Whether a game, a win or a run would be lost if the page closed now. */
  get hasUnsavedPlay() {
    return this.unsavedKeys.some((key) => /^(game|win|competitor)\./.test(key));
  }

  /** @returns {Handover} */
  get handover() {
    return [...this.#unsaved].map(([key, { base, text, edits }]) => {
      return { key, base, text, isWhole: !edits.length };
    });
  }

  /** @param {string} key */
  isSaved(key) {
    return !this.#unsaved.has(key);
  }

  /** What a reload would find. @param {string} key */
  readSaved(key) {
    return this.#storage.get(key);
  }

  /** @param {string} key @returns {string | null} */
  read(key) {
    const stored = this.#storage.get(key);
    const unsaved = this.#unsaved.get(key);
    if (!unsaved) return stored;
    if (unsaved.base === stored || !unsaved.edits.length) return unsaved.text;
    return unsaved.edits.reduce((/** @type {string | null} */ text, edit) => edit(text), stored);
  }

  /** Says whether the storage took the text. @param {string} key @param {string} text */
  write(key, text) {
    return this.#put(key, text, []);
  }

  /** Edits what is stored now, whichever tab stored it. Says whether the storage took the result.
   * @param {string} key @param {Edit} edit */
  update(key, edit) {
    const before = this.read(key);
    const text = edit(before);
    if (text === before) return this.isSaved(key);
    const waiting = this.#unsaved.get(key)?.edits ?? [];
    // What needs no more room, such as switching Compete off, does not wait for what does.
    const stored = waiting.length && this.#storage.get(key);
    if (stored) this.#storage.set(key, edit(stored));
    return this.#put(key, text, [...waiting, edit]);
  }

  /** Changes some fields of a JSON record, and keeps the others. A later release's record is left as
   * it is. @param {string} key @param {(fields: Record<string, unknown>) => object} change */
  updateRecord(key, change) {
    return this.update(key, (text) => {
      const fields = parseFields(text);
      if (text && Number(fields.version) > VERSION) return text;
      return JSON.stringify({ ...fields, ...change(fields), version: VERSION });
    });
  }

  /** @param {string} key @param {string} text @param {Edit[]} edits */
  #put(key, text, edits) {
    this.#unsaved.delete(key);
    if (this.#storage.set(key, text)) return true;
    this.#unsaved.set(key, { base: this.#storage.get(key), text, edits });
    return false;
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#storage.remove(key);
  }

  /** Goes back to what the storage holds. @param {string} key */
  revert(key) {
    this.#unsaved.delete(key);
  }

  /** @param {string} start */
  keys(start) {
    const keys = new Set([...this.#storage.keys(), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /** `start` and the lowest number that makes an unused key of it. @param {string} start */
  freeKey(start) {
    let number = 1;
    while (this.read(`${start}${number}`) !== null) number++;
    return `${start}${number}`;
  }

  /** Offers the storage again what it has refused. Where another tab has written meanwhile both are
   * kept: edits are made again, and a whole text moves. Gives the new key of each that moved. */
  flush() {
    /** @type {Map<string, string>} */
    const moved = new Map();
    for (const [key, { base, text, edits }] of [...this.#unsaved]) {
      const isTaken = !edits.length && ![base, text, null].includes(this.#storage.get(key));
      if (isTaken) {
        const newKey = this.freeKey(`${key}~`);
        moved.set(key, newKey);
        this.revert(key);
        this.write(newKey, text);
      } else this.#put(key, this.read(key) ?? text, edits);
    }
    return moved;
  }
}
