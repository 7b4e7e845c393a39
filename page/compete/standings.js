// The board of the day on the table, as far as it has been read.

/** @import {App} from "../play/app.js" */
/** @import {Failure} from "./outbox.js" */

/**
 * @typedef {{rank: number, name: string, actions: number}} Entry
 * @typedef {Entry & {hidden: boolean, index: number | null, band?: number | null}} OwnRow
 * @typedef {{least: number, most: number, runs: number}} Band
 * @typedef {object} Board
 * @property {Entry[]} entries
 * @property {number} total
 * @property {string | null} next
 * @property {boolean} open
 * @property {OwnRow | null} you
 * @property {Band[]} [spread]
 * @typedef {(date: string, secret: string, after: string | null) => Promise<Board | Failure>} ReadPage
 */

export class Standings {
  /** @type {Board | null} */
  board = null;
  /** Why it could not be read, if so. */
  failure = "";
  /** Whether the player's run of the day has changed since the board was asked for. */
  isStale = false;
  #app;
  #server;
  #reads = 0;

  /** @param {App} app @param {{read: ReadPage}} server */
  constructor(app, server) {
    this.#app = app;
    this.#server = server;
    const ownRun = () => JSON.stringify(app.competitor.runs[app.state.deal?.date ?? ""]);
    let [wasOn, run] = [app.competitor.on, ownRun()];
    app.subscribe(({ isNewDeal }) => {
      const { on } = app.competitor;
      // Finding no server turns Compete off, and the reason has to outlast that.
      if (isNewDeal || (on !== wasOn && this.failure !== "absent")) {
        this.#reads++;
        [this.board, this.failure] = [null, ""];
      } else if (ownRun() !== run) {
        this.#reads++;
        this.isStale = true;
      }
      [wasOn, run] = [on, ownRun()];
    });
  }

  /** Whether a run that the server once took is missing from an open board. */
  get hasLostRun() {
    const { state, competitor } = this.#app;
    const run = competitor.runs[state.deal?.date ?? ""];
    return Boolean(
      run?.sentAs && !run.resend && !this.isStale && this.board?.open && !this.board.you,
    );
  }

  /** Whether the board has a longer run or another name than it last took, as after a restore. */
  get hasOlderRun() {
    const { state, competitor } = this.#app;
    const [run, row] = [competitor.runs[state.deal?.date ?? ""], this.board?.you];
    if (!run?.sentAs || !row || this.isStale || !this.board?.open) return false;
    return row.actions > run.moves.length || row.name !== run.sentAs;
  }

  /** Reads the board from its top until it holds `rows`, or as many as before. Says whether this
   * is still the latest reading. With Compete off it asks nothing. */
  async read(rows = this.board?.entries.length ?? 0) {
    const date = this.#app.state.deal?.date;
    const { on, secrets } = this.#app.competitor;
    if (!on || !date) return false;
    const reading = ++this.#reads;
    /** @type {Board | null} */
    let board = null;
    do {
      /** @type {Board | Failure} */
      const page = await this.#server.read(date, secrets[0] ?? "", board?.next ?? null);
      if (reading !== this.#reads) return false;
      this.failure = "reason" in page ? page.reason : "";
      // A board that cannot be read again is taken down, rather than left to go stale.
      board = "reason" in page ? null : withPage(board, page);
    } while (board?.next && board.entries.length < rows);
    [this.board, this.isStale] = [board, false];
    return true;
  }
}

/** @param {Board | null} above @param {Board} page @returns {Board} */
function withPage(above, page) {
  if (!above) return page;
  const place = page.you?.index ?? null;
  const index = place === null ? (above.you?.index ?? null) : above.entries.length + place;
  return {
    ...page,
    entries: [...above.entries, ...page.entries],
    you: page.you && { ...page.you, index },
  };
}
