// The one way to cancel: work that the next piece of its kind makes pointless.

const REPLACED = new DOMException("other work has taken its place", "AbortError");

export class Task {
  #latest = new AbortController();

  get signal() {
    return this.#latest.signal;
  }

  /** Cancels the work so far, and gives the signal of the next. */
  restart() {
    this.#latest.abort(REPLACED);
    this.#latest = new AbortController();
    return this.signal;
  }
}

/** @param {unknown} error */
export const isCancellation = (error) => error === REPLACED;
