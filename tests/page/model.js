// A player with two tabs, and what they may expect whatever they do. The expectations are kept
// here, apart from the core: which games exist, who made each move, and what may be published.

import assert from "node:assert/strict";
import fc from "fast-check";
import { Deals } from "../../page/core/deals.js";
import { Outbox } from "../../page/core/outbox.js";
import { allSaves, saveKey } from "../../page/core/saves.js";
import { bestLine } from "../../page/core/wins.js";
import { Notation } from "../../page/games/rules.js";
import { Browser, DAY, NOON, SITE, Tab } from "./support.js";

/** A game that chance wins often: count to exactly three, by ones, twos or noughts. */
class Count {
  notation = new Notation([0, 1, 2].map((step) => [`${step}`, step, 0]));
  constructor(total = 0) {
    this.total = total;
    this.isWon = total === 3;
  }
  refusal = () => (this.total < 3 ? null : ["refusal.won"]);
  play = (move) => new Count(this.total + Number(move));
}
const GAME = { id: "count", options: {}, hasDailies: true, opening: () => new Count() };

/** Shuffling would take most of the time, so each deal is made once. Every date has begun. */
class RememberedDeals extends Deals {
  known = new Map();
  clock = null;

  fromQuery(query) {
    const key = query.has("deal") || query.has("date") ? `${query}` : `date=${this.clock.today()}`;
    if (!this.known.has(key)) this.known.set(key, super.fromQuery(new URLSearchParams(key)));
    return this.known.get(key);
  }
}
const DEALS = new RememberedDeals(GAME, SITE, { now: () => NOON + 100 * DAY });

const QUERIES = ["", "", "?date=2026-03-09", "?date=2026-03-10", "?deal=1", "?deal=2"];
const FRAGMENTS = ["#v1.1.1", "#v1.2.0-2", "#v1.2.1-2", "#v1.9.1", "#help"];
const BOARD_CLOSES = 2.5 * DAY;

const step = (name, weight, value = fc.constant(null)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), value),
});
const steps = fc.array(
  fc.oneof(
    step("play", 16, fc.constantFrom("0", "1", "1", "2")),
    ...["undo", "redo", "restart", "review", "stopLooking", "tryFromHere"].map((name) =>
      step(name, 2),
    ),
    ...["watch", "back", "reload", "otherTab", "notice", "agree", "flush"].map((name) =>
      step(name, 2),
    ),
    ...["restartAsRun", "midnight", "fill", "peek", "discard", "leave", "resume"].map((name) =>
      step(name, 1),
    ),
    step("seek", 2, fc.nat(4)),
    step("switch", 4, fc.constantFrom(true, true, false)),
    step("go", 3, fc.constantFrom(...QUERIES)),
    step("link", 3, fc.tuple(fc.constantFrom(...QUERIES), fc.constantFrom(...FRAGMENTS))),
  ),
  { minLength: 20, maxLength: 70, size: "max" },
);

/** Half of the players have competed before. */
const pasts = fc.constantFrom(
  [],
  [
    ["switch", true],
    ["agree", null],
  ],
);
export const sequences = fc.tuple(pasts, steps).map((parts) => parts.flat());

const describeSave = ({ moves, cursor }) => `${moves.join("")}@${cursor}`;
const gamesIn = (store) => new Map(allSaves(store).map((save) => [save.key, describeSave(save)]));

class Seat {
  history = [];
  /** For what is being looked at, whether the player made each move. */
  looking = [];

  constructor(model) {
    this.model = model;
    this.load("");
  }

  load(address) {
    const { browser, Core, server } = this.model;
    this.tab = new Tab(browser, GAME, address, { Core, deals: DEALS });
    this.outbox = new Outbox(this.tab.app, server);
    this.looking = [];
    this.tab.app.subscribe(({ isNewPlace }) => isNewPlace && this.history.push(this.before));
  }

  get key() {
    return saveKey(this.tab.state.deal.id, this.tab.state.own.branch);
  }
}

export class Model {
  browser = new Browser();
  /** For each game, whether the player made each of its moves. */
  authors = new Map();
  /** The games that began with Compete on, and have had it on since. */
  runs = new Set();
  peeked = new Set();
  wins = new Map();
  wonRuns = new Set();
  /** For each date, the length of the best won run that is neither sent nor given up. */
  owed = new Map();
  isOn = false;
  hasAgreed = false;
  /** Once a write has been refused, tabs may know different things, and a reload may lose some. */
  wasFull = false;
  seen = { wins: 0, branches: 0, posts: 0 };
  server = {
    send: async (run) => {
      this.posts.push(run);
      return null;
    },
    remove: async () => null,
  };
  posts = [];

  constructor(Core) {
    this.Core = Core;
    DEALS.clock = this.browser.clock;
    this.seats = [new Seat(this), new Seat(this)];
  }

  async run(steps) {
    for (const [name, value] of steps) {
      if (name === "otherTab") this.seats.reverse();
      else await this.step(this.seats[0], name, value);
    }
  }

  async step(seat, name, value) {
    // A tab may have slept through what the other did. The model follows only one that has woken.
    const wakes = name !== "play" || value !== "0";
    const storedBefore = gamesIn(seat.tab.store);
    if (wakes) seat.tab.send("refresh");
    const { state, played, address, app } = seat.tab;
    const before = {
      key: seat.key,
      isLooking: Boolean(state.study ?? state.visit),
      played,
      line: app.line,
      own: state.own,
      visited: state.visit?.moves,
    };
    const wasBehind = seat.tab.store.hasUnsaved;
    seat.before = address;
    await this.act(seat, name, value);
    this.wasFull ||= seat.tab.store.hasUnsaved;

    const mayChange = this.mayChange(seat, name, before);
    const stored = gamesIn(seat.tab.store);
    if (!(wasBehind && ["reload", "link"].includes(name))) {
      for (const [key, game] of storedBefore) {
        const wasEvicted = this.wasFull && !stored.has(key) && storedBefore.size > 20;
        if (key !== mayChange && !wasEvicted)
          assert.equal(stored.get(key), game, `${name} changed ${key}`);
      }
    }
    this.follow(seat, name, before);
    this.checkWins(seat.tab);
    this.checkPosts(seat.tab);
    if (wakes) this.checkAddress(seat.tab);
  }

  async act(seat, name, value) {
    const { tab } = seat;
    const date = tab.state.deal.date;
    switch (name) {
      case "play":
        return tab.play([value]);
      case "seek":
        return tab.send("seek", { cursor: value });
      case "watch":
        return tab.send("watch", {
          moves: Array(Math.max(3 - tab.app.position.total, 0)).fill("1"),
        });
      case "go":
        seat.history.push(tab.address);
        return tab.send("arrive", { address: value });
      case "link":
        seat.history.push(tab.address);
        return seat.load(value.join(""));
      case "back":
        return seat.history.length && tab.send("arrive", { address: seat.history.pop() });
      case "reload":
        return seat.load(tab.address);
      case "resume": {
        const [deal, branch] = allSaves(tab.store).at(-1)?.key.slice(5).split(/~(.*)/) ?? [];
        return deal && tab.send("open", { deal: tab.deals.fromId(deal), branch });
      }
      case "notice":
        return tab.send("refresh");
      case "midnight":
        this.browser.time += DAY;
        return;
      case "fill":
        this.browser.storage.isFull = !this.browser.storage.isFull;
        return;
      case "switch":
        if (value !== this.isOn) this.runs.clear();
        this.isOn = value;
        return tab.compete("switch", { on: value });
      case "agree":
        this.hasAgreed = true;
        return tab.compete("agree", { name: "Ada", secret: "secret" });
      case "peek":
        this.peeked.add(date);
        return date && tab.compete("peek", { date });
      case "discard":
        this.owed.delete(date);
        return date && tab.compete("discard", { date });
      case "leave":
        this.isOn = this.hasAgreed = false;
        for (const forgotten of [this.runs, this.owed, this.wonRuns]) forgotten.clear();
        return tab.compete("leave");
      case "flush":
        return seat.outbox.flush();
      default:
        return tab.send(name);
    }
  }

  /** The one game that a step may change: the one that the player is playing. */
  mayChange(seat, name, { key, isLooking, played, own, line }) {
    const isAtOwn = played.join() === own.moves.slice(0, own.cursor).join();
    if (name === "play" && seat.tab.news.length) return null;
    if (name === "play" && (!isLooking || isAtOwn || seat.key !== key)) return seat.key;
    if (name === "play") return null;
    if (name === "tryFromHere") return seat.key === key ? null : seat.key;
    if (["undo", "redo", "seek"].includes(name)) return isLooking ? null : key;
    return ["restart", "restartAsRun"].includes(name) && line ? key : null;
  }

  /** Notes who made which moves, and so what is won, and what is a run. */
  follow(seat, name, before) {
    const { state, played, app, news } = seat.tab;
    const { id, date } = state.deal;
    const made = before.isLooking ? seat.looking : (this.authors.get(before.key) ?? []);
    const standing = before.played.map((_, index) => made[index] === true);
    const isOpen = date && this.browser.time < Date.parse(date) + BOARD_CLOSES;
    const mayRun = this.isOn && isOpen && !this.peeked.has(date) && !state.own.branch;
    const hasPlayed =
      name === "play" &&
      !news.length &&
      app.line !== before.line &&
      played.length > before.played.length;
    if (state.visit && state.visit.moves !== before.visited)
      seat.looking = this.madeIn(state, seat);
    else if (name === "watch" && app.line !== before.line) seat.looking = standing;
    else if (name === "review" && state.visit) seat.looking = seat.inLink;
    else if (name === "stopLooking" || name === "restart") seat.looking = seat.inLink ?? [];
    else if (name === "review") seat.looking = this.authors.get(seat.key) ?? [];
    if (name === "restartAsRun" && mayRun && !state.visit) this.runs.add(seat.key);
    if (name === "tryFromHere" && seat.key !== before.key) this.authors.set(seat.key, standing);
    if (state.own.branch && seat.key !== before.key) this.seen.branches++;
    if (!hasPlayed) return;
    const ahead = (this.authors.get(seat.key) ?? []).slice(played.length, state.own.moves.length);
    this.authors.set(seat.key, [...standing, true, ...ahead]);
    if (!before.own.moves.length && mayRun) this.runs.add(seat.key);
    if (!mayRun) this.runs.delete(seat.key);
    if (!app.position.isWon || standing.includes(false)) return;
    this.seen.wins++;
    this.wins.set(id, Math.min(this.wins.get(id) ?? Infinity, played.length));
    if (!this.runs.has(seat.key)) return;
    this.wonRuns.add(`${date} ${played}`);
    this.owed.set(date, Math.min(this.owed.get(date) ?? Infinity, played.length));
  }

  /** A link's first moves are the player's as far as their own game or best win began so. */
  madeIn({ visit, own, deal }, seat) {
    const authors = this.authors.get(seat.key) ?? [];
    const lines = [
      own.moves.filter((_, at) => authors[at] && !authors.slice(0, at).includes(false)),
      bestLine(seat.tab.store, deal) ?? [],
    ];
    seat.inLink = visit.moves.map((_, at) =>
      lines.some((line) => `${line.slice(0, at + 1)}` === `${visit.moves.slice(0, at + 1)}`),
    );
    return seat.inLink;
  }

  checkWins({ store, deals }) {
    const kept = store.keys("win.").map((key) => key.slice(4));
    const lengths = new Map(kept.map((id) => [id, bestLine(store, deals.fromId(id)).length]));
    if (!this.wasFull)
      assert.deepEqual(lengths, this.wins, "the record holds the player's own wins");
    const safe = this.browser.storage.keys().filter((key) => key.startsWith("win."));
    for (const [key, length] of this.safeWins ?? []) {
      assert.ok(this.browser.storage.get(key)?.length <= length, "a stored win stays");
    }
    this.safeWins = safe.map((key) => [key, this.browser.storage.get(key).length]);
  }

  checkPosts({ app }) {
    for (const { date, moves } of this.posts.splice(0)) {
      this.seen.posts++;
      assert.ok(this.isOn, "nothing is sent while Compete is off");
      assert.ok(this.hasAgreed || this.wasFull, "nothing is sent without consent");
      assert.ok(this.wonRuns.has(`${date} ${moves}`) || this.wasFull, "only a run is sent");
      this.owed.delete(date);
    }
    for (const [date, length] of this.wasFull ? [] : this.owed) {
      assert.ok(app.competitor.runs[date]?.moves.length <= length, "an unsent run is kept");
    }
  }

  /** A tab that opened this one's address would show the same game. */
  checkAddress(tab) {
    if (tab.store.hasUnsaved) return;
    const copy = new Browser();
    copy.time = this.browser.time;
    copy.storage.items = new Map(this.browser.storage.items);
    const named = ({ deal, own, visit }) => [
      deal.id,
      visit ? visit.moves : [own.branch, describeSave(own)],
    ];
    const other = new Tab(copy, GAME, tab.address, { Core: this.Core, deals: DEALS });
    assert.deepEqual(
      named(other.state),
      named(tab.state),
      "the address names the game on the table",
    );
  }
}
