// A browser without a browser: a storage, a clock, tabs with a history, and the real kernel.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Adviser } from "../../page/coach/adviser.js";
import { Deals } from "../../page/deals/deals.js";
import { runKernel } from "../../page/engine/kernel.js";
import { Solver } from "../../page/engine/solver.js";
import { coachedAcesUp as acesUp } from "../../page/games/aces-up/advice.js";
import { coachedKlondike as klondike } from "../../page/games/klondike/advice.js";
import { variantOf } from "../../page/games/variant.js";
import { App } from "../../page/play/app.js";
import { addressOf } from "../../page/play/state.js";
import { migrate } from "../../page/store/migrations.js";
import { hasOldRecords } from "../../page/store/old-records.js";
import { Preferences } from "../../page/store/settings.js";
import { Store } from "../../page/store/store.js";
import {
  after,
  playedMoves,
  positionOf,
  timelineOf,
  upToCursor,
} from "../../page/table/timeline.js";

export const readFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** What the builder tells a page. */
export function siteData(page) {
  const ask = `import json, winnable.site.values as v; print(json.dumps(v.page_data("${page}", "", None)))`;
  const python =
    process.env.WINNABLE_PYTHON ??
    fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
  return JSON.parse(execFileSync(python, ["-c", ask]));
}

export const TODAY = "2026-03-10";
export const NOON = Date.parse(`${TODAY}T12:00Z`);
export const DAY = 86_400_000;
export const LEADERBOARD = "http://localhost/";
export const NEVER = new AbortController().signal;

const listed = readFile("src/winnable/daily/list.txt").toString().split("\n");
export const SITE = {
  highestDeal: 999_999,
  variants: {},
  daily: {
    first: "2025-01-01",
    entries: listed
      .filter((line) => /^\d/.test(line))
      .map((line) => line.split(" ")[1])
      .join(""),
  },
};
export const BUDGETS = {
  quick: 200_000,
  full: 5_000_000,
  discards: 1_000_000,
  effort: 100,
  layout: 100_000,
  luckLayouts: 720,
  luckSample: 200,
};

/** Storage for one browser. When full, it takes only what needs no more room. When blocked, it
 * shows nothing and takes nothing. */
export class Storage {
  items = new Map();
  isFull = false;
  isBlocked = false;

  get(key) {
    return this.isBlocked ? null : (this.items.get(key) ?? null);
  }

  set(key, text) {
    if (this.isBlocked) return false;
    if (this.isFull && text.length > (this.get(key)?.length ?? -1)) return false;
    this.items.set(key, text);
    return true;
  }

  remove(key) {
    if (!this.isBlocked) this.items.delete(key);
  }

  keys() {
    return this.isBlocked ? [] : [...this.items.keys()];
  }

  get size() {
    return [...this.items].reduce((sum, [key, text]) => sum + `winnable.${key}${text}`.length, 0);
  }
}

export class Browser {
  storage = new Storage();
  time = NOON;
  leaderboard = LEADERBOARD;
  clock = { now: () => this.time++, today: () => new Date(this.time).toISOString().slice(0, 10) };

  /** Loads a page, such as "klondike/?deal=7". */
  open(url, handover) {
    const [, name, address] = /^(.*?)\/(.*)$/.exec(url);
    return new Tab(this, { klondike, "aces-up": acesUp }[name], address, { handover });
  }
}

/** A game's page. It stands in for the table, and so can look at another timeline than the game. */
export class Tab {
  /** The keys of what the last action had to tell. */
  news = [];
  looking = null;

  constructor(
    { storage, clock, leaderboard },
    game,
    address,
    { deals = new Deals(game, SITE, clock), handover, ...parts },
  ) {
    this.deals = deals;
    this.store = new (parts.Store ?? Store)(storage, handover);
    this.context = { store: this.store, clock, deals, leaderboard };
    if (hasOldRecords(this.context)) migrate(this.context);
    this.preferences = new Preferences(this.store, game.id);
    this.app = new (parts.App ?? App)(this.context);
    this.app.subscribe(({ news, action, hasMoved }) => {
      this.news = news.map(([key]) => key);
      if (hasMoved || ["arrive", "open", "playFrom"].includes(action.type)) this.looking = null;
    });
    this.send("arrive", { address });
  }

  send(type, fields) {
    const { looking } = this;
    const action = { type, ...fields };
    if (looking && ["undo", "redo", "seek"].includes(type)) this.looking = after(looking, action);
    else this.app.dispatch({ ...action, ...(looking && { from: looking }) });
    return this;
  }

  look(line) {
    this.looking = line;
    return this;
  }

  review() {
    return this.look({ ...this.state.game, joined: [] });
  }

  /** Looks at somebody else's moves from a place in the game. */
  watch(moves, cursor = this.timeline.cursor) {
    const past = upToCursor({ ...this.timeline, cursor });
    const ownMoves = Math.min(past.ownMoves, cursor);
    return this.look({
      ...timelineOf(past.positions[0], [...past.moves, ...moves], ownMoves),
      cursor,
    });
  }

  takeOver() {
    return this.looking ? this.send("playFrom") : this;
  }

  restart() {
    return this.look(null).send("seek", { cursor: 0 });
  }

  choose(settings) {
    this.preferences.change(settings);
    return this;
  }

  compete(does, fields) {
    return this.send("compete", { does, ...fields });
  }

  play(moves) {
    for (const move of moves) this.send("play", { moves: [move] });
    return this;
  }

  get settings() {
    this.preferences.refresh();
    return this.preferences.current;
  }

  get state() {
    return this.app.state;
  }

  get timeline() {
    return this.looking ?? this.state.game;
  }

  get position() {
    return positionOf(this.timeline);
  }

  get played() {
    return playedMoves(this.timeline);
  }

  get address() {
    return addressOf(this.state, this.context.clock.today());
  }
}

const wasm = new WebAssembly.Instance(
  new WebAssembly.Module(readFile("src/winnable/solver/kernel.wasm")),
).exports;

export const kernel = {
  isReady: true,
  run: async (search) => runKernel(wasm, { ...search, megabytes: 48 }),
};

export const solverFor = (game, budgets = BUDGETS) => new Solver(kernel, game, budgets);
export const adviserFor = (game, budgets) => new Adviser(game, solverFor(game, budgets));

/** A winning line, for where nothing can be awaited. */
export function solveNow(game, position) {
  const { line } = runKernel(wasm, {
    search: game.searches.solve,
    position: position.encode(),
    budget: BUDGETS.full,
    megabytes: 48,
  });
  return line.flatMap((source, at) =>
    at % 2 ? [] : position.notation.token(source, line[at + 1]),
  );
}

/** The moves that win from where a tab stands. */
export async function winFrom(tab) {
  const { verdict, line } = await solverFor(tab.deals.game).solve(tab.app.position, NEVER);
  if (verdict !== "winnable") throw new Error(`this game is ${verdict}`);
  return line;
}

/** Games that a careless program played; tests/browser/games.py says of what kinds. */
export const recorded = (wanted) =>
  readFile("tests/browser/recorded_games.tsv")
    .toString()
    .trim()
    .split("\n")
    .map((row) => row.split("\t"))
    .filter(([kind]) => kind === wanted)
    .map(([kind, number, draw, moves]) => {
      const game = kind === "aces-up" ? acesUp : klondike;
      const deal = new Deals(game, SITE).numbered(
        Number(number),
        variantOf(game, { draw: Number(draw) }),
      );
      return { game, deal, moves: moves.split(" ") };
    });
