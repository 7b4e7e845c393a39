// What this browser remembers of Compete. Every change starts from storage, which tabs share.

import { parseFields, readItem, writeItem } from "../session/storage.js";

const KEY = "compete";
const VERSION = 1;
const MOODS =
  "Amber Bold Brisk Calm Clever Gentle Jolly Keen Lucky Merry Nimble Patient Sunny Wise";
const ANIMALS = "Badger Crane Finch Fox Hare Heron Koala Lynx Marten Otter Owl Panda Robin Wren";

/**
 * @typedef {object} KeptRun The best win of a date.
 * @property {string[]} moves
 * @property {string} [sentAs] The name under which the server took it.
 * @property {string} [refusal] Why the server never will.
 *
 * @typedef {object} Memory
 * @property {boolean} on
 * @property {string} name
 * @property {string} secret Empty until the player agrees to send runs.
 * @property {Record<string, KeptRun>} runs
 */

export class Player {
  /** False once storage has refused a write; the memory then lasts as long as the page. */
  stored = true;
  /** @type {Memory} */
  #memory = { on: false, name: `${pick(MOODS)} ${pick(ANIMALS)}`, secret: "", runs: {} };

  read() {
    const { version, on, name, secret, runs } = parseFields(readItem(KEY));
    if (this.stored && version === VERSION && typeof name === "string") {
      const whole = Object.entries(runs ?? {}).filter(([, run]) => Array.isArray(run?.moves));
      this.#memory = { on: !!on, name, secret: `${secret ?? ""}`, runs: Object.fromEntries(whole) };
    }
    return this.#memory;
  }

  /** @param {Partial<Memory>} change */
  update(change) {
    this.#memory = { ...this.read(), ...change };
    this.stored = writeItem(KEY, JSON.stringify({ version: VERSION, ...this.#memory }));
  }

  agree() {
    const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
    this.update({ secret: this.read().secret || btoa(String.fromCharCode(...bytes)) });
  }
}

/** @param {string} words */
function pick(words) {
  const choices = words.split(" ");
  return choices[Math.floor(Math.random() * choices.length)];
}
