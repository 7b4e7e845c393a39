// The day's board, as far as it has been read.

/** @import {Board, connect} from "./api.js" */

export class Standings {
  /** @type {Board | null} */
  board = null;
  /** Why it could not be read, if so. */
  trouble = "";
  #server;
  #reads = 0;

  /** @param {ReturnType<typeof connect>} server */
  constructor(server) {
    this.#server = server;
  }

  forget() {
    this.#reads++;
    this.board = null;
    this.trouble = "";
  }

  /** Reads the board from its top until it holds `rows`, or as many as before. Says whether this
   * is still the latest reading. @param {string} date @param {string} secret */
  async read(date, secret, rows = this.board?.entries.length ?? 0) {
    const reading = ++this.#reads;
    /** @type {Board | null} */
    let board = null;
    do {
      /** @type {Awaited<ReturnType<ReturnType<typeof connect>["read"]>>} */
      const page = await this.#server.read(date, secret, board?.next ?? null);
      if (reading !== this.#reads) return false;
      this.trouble = "reason" in page ? page.reason : "";
      // A board that cannot be read again is taken down, rather than left to go stale.
      board = "reason" in page ? null : joined(board, page);
    } while (board?.next && board.entries.length < rows);
    this.board = board;
    return true;
  }
}

/** @param {Board | null} above @param {Board} page @returns {Board} */
function joined(above, page) {
  if (!above) return page;
  const place = page.you?.index ?? null;
  const index = place === null ? (above.you?.index ?? null) : above.entries.length + place;
  return {
    ...page,
    entries: [...above.entries, ...page.entries],
    you: page.you && { ...page.you, index },
  };
}
