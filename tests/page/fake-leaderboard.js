// A leaderboard in memory, with the calls of page/compete/api.js. It can go down, and lose
// or regain rows.

export class FakeLeaderboard {
  /** Each is {date, player, name, moves}. */
  rows = [];
  isDown = false;
  blocked = /admin/i;
  closedDates = new Set();
  /** The names of the calls that were made. */
  requests = [];

  /** Gives the function that restores the rows as they are now. */
  backUp() {
    const rows = structuredClone(this.rows);
    return () => {
      this.rows = structuredClone(rows);
    };
  }

  #refusal(call, name = "") {
    this.requests.push(call);
    if (this.isDown) return { reason: "unavailable" };
    return this.blocked.test(name) ? { reason: "bad_name", nameFault: "reserved" } : null;
  }

  async send({ date, player, name, moves }) {
    const refusal = this.#refusal("send", name);
    if (refusal) return refusal;
    if (this.closedDates.has(date)) return { reason: "closed_date" };
    const row = this.rows.find((row) => row.date === date && row.player === player);
    if (!row) this.rows.push({ date, player, name, moves });
    else Object.assign(row, { name }, moves.length < row.moves.length && { moves });
    return null;
  }

  async rename(secret, name) {
    const refusal = this.#refusal("rename", name);
    for (const row of refusal ? [] : this.rows)
      if (row.player === secret && !this.closedDates.has(row.date)) row.name = name;
    return refusal;
  }

  async remove(secret) {
    const refusal = this.#refusal("remove");
    if (!refusal) this.rows = this.rows.filter(({ player }) => player !== secret);
    return refusal;
  }

  async read(date, secret) {
    const rows = this.rows
      .filter((row) => row.date === date)
      .sort((a, b) => a.moves.length - b.moves.length);
    const entries = rows.map(({ name, moves }) => ({
      rank: 1 + rows.findIndex((row) => row.moves.length === moves.length),
      name,
      actions: moves.length,
    }));
    const index = rows.findIndex(({ player }) => player === secret);
    const you = index < 0 ? null : { ...entries[index], hidden: false, index };
    const open = !this.closedDates.has(date);
    return this.#refusal("read") ?? { entries, total: rows.length, next: null, open, you };
  }
}
