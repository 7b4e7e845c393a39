// A browser without a browser: a storage, a clock, tabs with a history, and the real kernel.

import { readFileSync } from "node:fs";
import { App } from "../../page/core/app.js";
import { Deals } from "../../page/core/deals.js";
import { runKernel } from "../../page/core/kernel.js";
import { Solver } from "../../page/core/solver.js";
import { addressOf, playedMoves } from "../../page/core/state.js";
import { Store } from "../../page/core/store.js";
import { acesUp } from "../../page/games/aces-up/index.js";
import { klondike } from "../../page/games/klondike/index.js";
import { variantOf } from "../../page/games/variant.js";

export const readFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

export const TODAY = "2026-03-10";
export const NOON = Date.parse(`${TODAY}T12:00Z`);
export const DAY = 86_400_000;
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
  culprit: 100_000,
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
  clock = { now: () => this.time++, today: () => new Date(this.time).toISOString().slice(0, 10) };

  /** Loads a page, such as "klondike/?deal=7". */
  open(url, handover) {
    const [, name, address] = /^(.*?)\/(.*)$/.exec(url);
    return new Tab(this, { klondike, "aces-up": acesUp }[name], address, { handover });
  }
}

export class Tab {
  /** The keys of what the last action had to tell. */
  news = [];

  constructor(
    { storage, clock },
    game,
    address,
    { deals = new Deals(game, SITE, clock), handover, ...parts },
  ) {
    this.deals = deals;
    this.store = new (parts.Store ?? Store)(storage, handover);
    this.app = new (parts.App ?? App)({ store: this.store, clock, deals: this.deals });
    this.app.subscribe(({ news }) => {
      this.news = news.map(([key]) => key);
    });
    this.send("arrive", { address });
  }

  send(type, fields) {
    this.app.dispatch({ type, ...fields });
    return this;
  }

  compete(does, fields) {
    return this.send("compete", { does, ...fields });
  }

  play(moves) {
    for (const move of moves) this.send("play", { moves: [move] });
    return this;
  }

  get state() {
    return this.app.state;
  }

  get played() {
    return playedMoves(this.app.line);
  }

  get address() {
    return addressOf(this.state, this.app.world.clock.today());
  }
}

const wasm = new WebAssembly.Instance(
  new WebAssembly.Module(readFile("src/winnable/solver/kernel.wasm")),
).exports;

export const kernel = {
  isReady: true,
  pause: () => new Promise(setImmediate),
  run: async (...search) => runKernel(wasm, ...search.slice(0, 3), 48),
};

export const solverFor = (game, budgets = BUDGETS) => new Solver(kernel, game, budgets);

/** A winning line, for where nothing can be awaited. */
export function solveNow(game, position) {
  const { line } = runKernel(wasm, game.searches.solve, position.encode(), BUDGETS.full, 48);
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
