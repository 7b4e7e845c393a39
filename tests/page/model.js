// A player with two tabs, and what they may expect whatever they do. The expectations are kept
// here, apart from the core: which games exist, who made each move, and what may be published.

import assert from "node:assert/strict";
import fc from "fast-check";
import { Outbox } from "../../page/compete/outbox.js";
import { Standings } from "../../page/compete/standings.js";
import { statusOf } from "../../page/compete/status.js";
import { Deals } from "../../page/deals/deals.js";
import { challengeFragment, movesFragment } from "../../page/deals/links.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { acesUpToSolve } from "../../page/games/aces-up/listing.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { beginsWith, replay } from "../../page/games/moves.js";
import { enteredInLink } from "../../page/solve/entered-game.js";
import { Session } from "../../page/solve/session.js";
import { exportGames, importGames } from "../../page/store/file-of-games.js";
import { allSaves, branchOf, dealOf, saveKey, savesOf } from "../../page/store/saves.js";
import { Store } from "../../page/store/store.js";
import { bestLine } from "../../page/store/wins.js";
import { playedMoves } from "../../page/table/timeline.js";
import { FakeLeaderboard } from "./fake-leaderboard.js";
import { Browser, DAY, NOON, SITE, solveNow, Tab } from "./support.js";

const MOVES_LEFT = 2;
const BOARD_CLOSES = 2.5 * DAY;

/** The real deals, each taken up just before its win, so that random play wins often. Every date
 * has begun, and each deal is made once. */
class Endings extends Deals {
  known = new Map();
  clock = null;

  constructor(game, queries) {
    super(game, SITE, { now: () => NOON + 100 * DAY });
    this.queries = queries;
  }

  #ending(key, dealWhole) {
    if (!this.known.has(key)) {
      const deal = dealWhole();
      const opening = replay(deal.opening, solveNow(this.game, deal.opening)).at(-1 - MOVES_LEFT);
      this.known.set(key, { ...deal, opening });
    }
    return this.known.get(key);
  }

  daily = (date) => this.#ending(date, () => super.daily(date));
  numbered = (number) => this.#ending(number, () => super.numbered(number));

  fromQuery(query) {
    const isBare = !query.has("deal") && !query.has("date");
    return isBare ? this.daily(this.clock.today()) : super.fromQuery(query);
  }
}

const GAMES = [
  new Endings(klondike, ["", "", "?date=2026-03-09", "?date=2026-03-10", "?deal=1"]),
  new Endings(acesUp, ["?deal=2", "?deal=4577"]),
];

/** A move towards the win, or any other. */
function moveOf(position, isTowardsWin) {
  const legal = position.notation.tokens.filter((move) => !position.refusal(move));
  return legal.find((move) => /[fx]$/.test(move) === isTowardsWin) ?? legal[0];
}

function lineFrom(start, ways) {
  let position = start;
  return ways.flatMap((isTowardsWin) => {
    const move = moveOf(position, isTowardsWin);
    if (move) position = position.play(move);
    return move ?? [];
  });
}

const step = (name, weight, value = fc.constant(null)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), value),
});
const often = fc.constantFrom(true, true, true, false);
const steps = fc.array(
  fc.oneof(
    step("play", 18, often),
    ...["undo", "redo", "restart", "review", "stopLooking", "tryFromHere"].map((name) =>
      step(name, 2),
    ),
    ...["watch", "back", "reload", "otherTab", "notice", "agree"].map((name) => step(name, 2)),
    ...["restartAsRun", "midnight", "fill", "peek", "discard", "leave", "resume", "language"].map(
      (name) => step(name, 1),
    ),
    ...["backUp", "restore", "loseRows"].map((name) => step(name, 1)),
    step("challenge", 2, fc.nat(4)),
    step("board", 1, fc.nat(2)),
    step("import", 1, fc.tuple(fc.nat(4), fc.array(often, { minLength: 1, maxLength: 3 }))),
    step("newer", 1, fc.nat(4)),
    step("flush", 5, often),
    step("seek", 2, fc.nat(4)),
    step("switch", 3, often),
    step("go", 3, fc.nat(4)),
    step("link", 3, fc.tuple(fc.nat(4), fc.array(often, { minLength: 1, maxLength: 2 }), often)),
  ),
  { minLength: 20, maxLength: 70, size: "max" },
);

/** Most players have competed before, and a few have a browser that stores nothing. */
const COMPETED = [["switch", true], ["agree"]];
const LISTED = [...COMPETED, ["play", true], ["play", true], ["flush", true], ["backUp"]];
const LEFT = [...LISTED, ["leave"], ["flush", true]];
const pasts = fc.constantFrom([], [], COMPETED, LISTED, LISTED, LEFT, [["block"], ...COMPETED]);
const games = fc.constantFrom(0, 0, 0, 1);
export const sessions = fc.tuple(games, pasts, steps);

const BOARDS = ["5h", "6h", "7h"].map((card) => `#v1.aces-up.0....0${card}-09c-0as-02h..0`);
const NEWER = '{"version":2,"deal":"of another form"}';

const describeSave = ({ moves, cursor }) => `${moves.join("")}@${cursor}`;
const gamesIn = (store) => new Map(allSaves(store).map((save) => [save.key, save]));
const isSameGame = (save, other) => save && describeSave(save) === describeSave(other);

/** A browser's tab, which outlives the pages that are loaded in it. */
class Window {
  history = [];
  /** For a game that is only visited, and for what is looked at, whether the player made each move. */
  visited = [];
  lookedAt = [];
  /** The wins that this page has seen made, saved or not. */
  wins = new Set();

  constructor(model) {
    this.model = model;
    this.load(model.deals.queries[0]);
  }

  load(address, handover) {
    const { browser, deals, parts, server } = this.model;
    // Without a handover the player has been asked, and has chosen to leave what was unsaved.
    if (!handover && this.tab?.store.hasUnsavedPlay) this.wins.clear();
    this.tab = new Tab(browser, deals.game, address, { ...parts, deals, handover });
    this.outbox = new (parts.Outbox ?? Outbox)(this.tab.app, server);
    this.standings = new (parts.Standings ?? Standings)(this.tab.app, server);
    this.tab.app.subscribe(({ isNewPlace }) => isNewPlace && this.history.push(this.before));
  }

  /** That of the game on the table; null for one that has no place yet. */
  get key() {
    const { deal, game } = this.tab.state;
    return game.branch === null ? null : saveKey(deal.id, game.branch);
  }

  get madeInGame() {
    return this.key ? (this.model.authors.get(this.key) ?? []) : this.visited;
  }

  get made() {
    return this.tab.looking ? this.lookedAt : this.madeInGame;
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
  seen = {
    wins: 0,
    unsavedWins: 0,
    branches: 0,
    posts: 0,
    lostRows: 0,
    regainedRows: 0,
    answers: 0,
    imports: 0,
  };
  server = new FakeLeaderboard();
  restore = this.server.backUp();
  posts = [];
  /** The keys under which a newer release has stored something. */
  newer = new Set();

  /** `parts` stand in for the core's own classes. */
  constructor(game, parts) {
    this.deals = GAMES[game];
    this.deals.clock = this.browser.clock;
    this.parts = parts;
    const send = this.server.send.bind(this.server);
    this.server.send = (run) => this.posts.push(run) && send(run);
    this.windows = [new Window(this), new Window(this)];
  }

  async run(steps) {
    for (const [name, value] of steps) {
      if (name !== "otherTab") await this.step(this.windows[0], name, value);
      // With storage blocked, two tabs are as strangers.
      else if (!this.browser.storage.isBlocked) this.windows.reverse();
    }
  }

  async step(window, name, value) {
    // A tab may have slept through what the other did. The model follows only one that has woken.
    const wakes = name !== "play" || value || window.tab.store.hasUnsaved;
    const unsavedBefore = window.tab.store.unsavedKeys;
    const storedBefore = gamesIn(window.tab.store);
    if (wakes) window.tab.send("refresh");
    this.checkKept(window.tab, storedBefore, unsavedBefore);
    const gamesBefore = gamesIn(window.tab.store);
    const { state, played, address, looking, store } = window.tab;
    const isInGame = `${played}` === `${playedMoves(state.game)}`;
    const before = { key: window.key, made: window.made, played, looking, state, isInGame };
    const hadUnsaved = store.hasUnsaved;
    window.before = address;
    await this.act(window, name, value);
    this.wasFull ||= window.tab.store.hasUnsaved;

    const isLeft = hadUnsaved && window.tab.store !== store && name !== "language";
    if (!isLeft) this.checkNothingDropped(window, name, before, gamesBefore);
    for (const key of this.newer)
      assert.equal(this.browser.storage.items.get(key), NEWER, "a newer release's game stays");
    this.follow(window, name, before);
    this.checkWins(window);
    this.checkPosts(window.tab);
    if (wakes) this.checkSaved(window);
  }

  /** A game changes only when it is on the table and is played. Any other can only be played on. */
  checkNothingDropped({ tab }, name, before, gamesBefore) {
    const isPlayed =
      ["restart", "restartAsRun"].includes(name) ||
      (name === "play" && before.isInGame && !tab.news.includes("save.otherTab")) ||
      (["undo", "redo", "seek"].includes(name) && !before.looking);
    const games = gamesIn(tab.store);
    for (const [key, save] of gamesBefore) {
      const now = games.get(key);
      if (isSameGame(now, save) || (isPlayed && key === before.key && now)) continue;
      const goesOn =
        ["play", "import"].includes(name) && now && beginsWith(playedMoves(now), save.moves);
      const isOnRecord =
        !now &&
        !save.board &&
        `${bestLine(tab.store, tab.deals.fromId(save.deal))}` === `${save.moves}`;
      assert.ok(goesOn || (isOnRecord && this.wasFull), `${name} changed ${key}`);
    }
  }

  async act(window, name, value) {
    const { tab } = window;
    const date = tab.state.deal.date;
    switch (name) {
      case "play":
        return tab.play(lineFrom(tab.position, [value]));
      case "seek":
        return tab.send("seek", { cursor: value });
      case "watch":
        window.lookedAt = window.made.slice(0, tab.played.length);
        return tab.watch(lineFrom(tab.position, Array(6).fill(true)));
      case "review":
        window.lookedAt = window.madeInGame;
        return tab.review();
      case "stopLooking":
        return tab.look(null);
      case "tryFromHere":
        return tab.takeOver();
      case "restart":
        return tab.restart();
      case "challenge":
        window.history.push(tab.address);
        return window.load(this.query(value) + challengeFragment(this.winOf(value)));
      case "board":
        return new Session(enteredInLink([acesUpToSolve], BOARDS[value]), tab.context).act({
          type: "play",
          moves: ["4x"],
        });
      case "import":
        return this.import(tab, ...value);
      case "newer": {
        const key = saveKey(this.dealAt(value).id);
        const isFree =
          !this.wasFull && this.windows.every(({ tab }) => tab.store.read(key) === null);
        if (isFree && this.browser.storage.set(key, NEWER)) this.newer.add(key);
        return tab.send("refresh");
      }
      case "go":
        window.history.push(tab.address);
        return tab.send("arrive", { address: this.query(value) });
      case "link": {
        const [query, ways, isWhole] = [this.query(value[0]), value[1], value[2]];
        const moves = lineFrom(this.dealAt(value[0]).opening, ways);
        window.history.push(tab.address);
        return window.load(query + movesFragment(moves).slice(0, isWhole ? undefined : 5));
      }
      case "language":
        return window.load(tab.address, structuredClone(tab.store.handover));
      case "block":
        this.browser.storage.isBlocked = true;
        return window.load(tab.address);
      case "backUp":
        this.restore = this.server.backUp();
        return;
      case "restore":
        this.restore();
        this.seen.regainedRows += tab.app.competitor.leftAt && this.server.rows.length;
        return;
      case "loseRows":
        this.seen.lostRows += this.server.rows.splice(0).length;
        return;
      case "back":
        return window.history.length && tab.send("arrive", { address: window.history.pop() });
      case "reload":
        return window.load(tab.address);
      case "resume": {
        const key = allSaves(tab.store).at(-1)?.key;
        const deal = key && tab.deals.fromId(dealOf(key));
        return deal && tab.send("open", { deal, branch: branchOf(key) });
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
        this.server.isDown = !value;
        return this.flush(window);
      default:
        return tab.send(name);
    }
  }

  query(place) {
    return this.deals.queries[place % this.deals.queries.length];
  }

  dealAt(place) {
    return this.deals.fromQuery(new URLSearchParams(this.query(place)));
  }

  winOf(place) {
    return solveNow(this.deals.game, this.dealAt(place).opening);
  }

  /** Takes a file from the player's other device, where they have made some moves. */
  async import(tab, place, ways) {
    const { deals } = this;
    const other = new Browser();
    other.time = this.browser.time;
    const there = new Tab(other, deals.game, this.query(place), { deals });
    const { played, position, state } = there.play(lineFrom(there.position, ways));
    const [file, keys] = [new Blob([exportGames(there.context).text]), gamesIn(tab.store)];
    const isTaken = await importGames(file, [tab.context], async () => {}).catch(() => false);
    this.wasFull ||= !isTaken;
    const { id } = state.deal;
    if (position.isWon) this.wins.set(id, Math.min(this.wins.get(id) ?? Infinity, played.length));
    const games = [...gamesIn(tab.store).values()];
    for (const save of games.filter((save) => !isSameGame(keys.get(save.key), save)))
      this.authors.set(
        save.key,
        played.map(() => true),
      );
    const isHere = games.some((save) => save.deal === id && beginsWith(save.moves, played));
    assert.ok(isHere || !isTaken, "an imported game is here");
    this.seen.imports += games.length > keys.size;
    tab.send("refresh");
  }

  /** What the page then says of the board, and holds to be done, is so on the server. */
  async flush({ tab, outbox, standings }) {
    const { server, owed } = this;
    const { on, agreed, secrets } = tab.app.competitor;
    const leaving = tab.app.competitor.leaving && secrets.length > 0;
    await outbox.flush();
    await standings.read();
    const rowOf = (day) => server.rows.find(({ date }) => date === day);
    const [says, told] = statusOf(tab.app, standings, outbox.failure);
    if (says === "compete.best")
      assert.equal(
        rowOf(tab.state.deal.date)?.moves.length,
        told.count,
        "a row that is shown exists",
      );
    if (leaving) assert.equal(tab.app.competitor.leaving, server.isDown, "only the server removes");
    if (server.isDown) return;
    if (leaving && !agreed) assert.deepEqual(server.rows, [], "leaving removes every row");
    if (!on || !agreed) return;
    for (const [date, length] of this.wasFull ? [] : owed)
      assert.ok(rowOf(date)?.moves.length <= length, "every won run reaches the board");
    owed.clear();
  }

  /** Notes who made which moves, and so what is won, and what is a run. */
  follow(window, name, before) {
    const { state, played, app, news } = window.tab;
    const { id, date } = state.deal;
    const standing = before.played.map((_, index) => before.made[index] === true);
    const isOpen = date && this.browser.time < Date.parse(date) + BOARD_CLOSES;
    const mayRun = this.isOn && isOpen && !this.peeked.has(date);
    const hasPlayed =
      name === "play" && !news.includes("save.otherTab") && played.length > before.played.length;
    const isNewVisit = !window.key && state.game.moves !== before.state.game.moves;
    if (isNewVisit) window.visited = name === "tryFromHere" ? standing : this.madeIn(window.tab);
    if (window.key && !this.authors.has(window.key))
      this.authors.set(
        window.key,
        state.game.moves.map(() => true),
      );
    if (name === "restartAsRun" && mayRun && window.key) this.runs.add(window.key);
    if (!hasPlayed) return;
    this.seen.branches += window.key !== before.key && state.game.branch !== "";
    this.seen.answers += window.key !== before.key && state.game.challenge !== "";
    const ahead = (this.authors.get(window.key) ?? []).slice(
      played.length,
      state.game.moves.length,
    );
    this.authors.set(window.key, [...standing, true, ...ahead]);
    const isFirstMove =
      !before.played.length && (!before.isInGame || !before.state.game.moves.length);
    if (isFirstMove && mayRun) this.runs.add(window.key);
    else if (!mayRun || window.key !== before.key) this.runs.delete(window.key);
    if (!app.position.isWon || standing.includes(false)) return;
    this.seen.wins++;
    this.seen.unsavedWins += app.context.store.hasUnsavedPlay;
    window.wins.add(id);
    this.wins.set(id, Math.min(this.wins.get(id) ?? Infinity, played.length));
    if (!this.runs.has(window.key)) return;
    this.wonRuns.add(`${date} ${played}`);
    this.owed.set(date, Math.min(this.owed.get(date) ?? Infinity, played.length));
  }

  /** A link's first moves are the player's as far as their own game or best win began so. */
  madeIn({ state: { game, deal }, store }) {
    const lines = savesOf(store, deal.id).map(({ key, moves }) => {
      const authors = this.authors.get(key) ?? [];
      return moves.filter((_, at) => authors[at] && !authors.slice(0, at).includes(false));
    });
    lines.push(bestLine(store, deal) ?? []);
    return game.moves.map((_, at) =>
      lines.some((line) => beginsWith(line, game.moves.slice(0, at + 1))),
    );
  }

  /** An unsaved game that another tab has undercut may move to a branch, with a word. */
  checkKept({ store, news }, before, unsavedKeys) {
    const games = gamesIn(store);
    for (const [key, game] of before) {
      if (isSameGame(games.get(key), game)) continue;
      assert.ok(unsavedKeys.includes(key), `waking changed ${key}`);
      assert.ok(
        [...games.values()].some((save) => isSameGame(save, game)),
        "an unsaved game is kept",
      );
      assert.ok(game.board || news.includes("save.branched"), "the player is told of a branch");
    }
  }

  checkWins({ tab: { store, deals }, wins }) {
    for (const id of wins)
      assert.ok(bestLine(store, deals.fromId(id)), "a win is at hand, saved or not");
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
    }
    for (const [date, length] of this.wasFull ? [] : this.owed) {
      assert.ok(app.competitor.runs[date]?.moves.length <= length, "an unsent run is kept");
    }
  }

  /** Unless the page says that something is unsaved, a new tab at its address finds it all. */
  checkSaved({ tab, wins }) {
    if (tab.store.hasUnsavedPlay) return;
    const copy = new Browser();
    copy.time = this.browser.time;
    copy.storage.items = new Map(this.browser.storage.isBlocked ? [] : this.browser.storage.items);
    // A game that is only visited may by now have been answered, or taken up, in another tab.
    if (tab.state.game.branch === null) return;
    const named = ({ deal, game }) => [deal.id, game.branch, describeSave(game)];
    const other = new Tab(copy, this.deals.game, tab.address, { deals: this.deals });
    assert.deepEqual(named(other.state), named(tab.state), "the address names a saved game");
    for (const id of wins)
      assert.ok(bestLine(new Store(copy.storage), this.deals.fromId(id)), "a win is saved");
  }
}
