// The workers that run searches. None is ever ended, since in WebKit that does not stop a search. A
// cancelled search runs out its budget, and a second worker answers meanwhile.

/** @typedef {{search: string, position: number[], budget: number}} Search */
/** @typedef {{result: number, line: number[]}} Reply */
/** @typedef {(search: Search) => Promise<Reply>} Runner */

const MOST_WORKERS = 2;

export class Pool {
  /** Whether a worker has started, so that a question needs no download. */
  isReady = false;
  #start;
  #count = 0;
  /** @type {Runner[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {() => Promise<Runner>} start */
  constructor(start) {
    this.#start = start;
  }

  /** Starts a worker, unless there is one. */
  async prepare() {
    if (!this.#count) await this.#add();
  }

  async #add() {
    this.#count++;
    try {
      this.#idle.push(await this.#start());
      this.isReady = true;
    } catch (error) {
      this.#count--;
      throw error;
    } finally {
      this.#wake();
    }
  }

  #wake() {
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /** @param {AbortSignal} signal */
  async #take(signal) {
    for (let mayAdd = true; ; ) {
      signal.throwIfAborted();
      const runner = this.#idle.pop();
      if (runner) return runner;
      if (!this.#count) await this.#add();
      else if (mayAdd && this.isReady && this.#count < MOST_WORKERS) {
        // Offline, the second worker may not start, and the first will do.
        mayAdd = false;
        this.#add().catch(() => {});
      } else await new Promise((wake) => this.#waiting.push(() => wake(null)));
    }
  }

  /** Rejects as soon as the signal aborts.
   * @param {Search} search @param {AbortSignal} signal @returns {Promise<Reply>} */
  run(search, signal) {
    return new Promise((resolve, reject) => {
      const cancel = () => reject(signal.reason);
      signal.addEventListener("abort", cancel);
      this.#use(search, signal)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", cancel));
    });
  }

  /** @param {Search} search @param {AbortSignal} signal */
  async #use(search, signal) {
    const runner = await this.#take(signal);
    try {
      const reply = await runner(search);
      this.#idle.push(runner);
      return reply;
    } catch (error) {
      this.#count--;
      throw error;
    } finally {
      this.#wake();
    }
  }
}
