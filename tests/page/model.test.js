// Random sessions against the model, and proof that the model would notice a fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { keepWonRun } from "../../page/compete/competitor.js";
import { Outbox } from "../../page/compete/outbox.js";
import { Standings } from "../../page/compete/standings.js";
import { App } from "../../page/play/app.js";
import { saved } from "../../page/play/own-game.js";
import { allSaves } from "../../page/store/saves.js";
import { Store } from "../../page/store/store.js";
import { keepWin } from "../../page/store/wins.js";
import { hasOthersMoves } from "../../page/table/timeline.js";
import { Model, sessions } from "./model.js";

const OPTIONS = {
  seed: Number(process.env.WINNABLE_SEED ?? 20_260_310),
  numRuns: Number(process.env.WINNABLE_SESSIONS ?? 500),
};

const holdsWith = (parts, tally = () => {}) =>
  fc.asyncProperty(sessions, async ([game, past, steps]) => {
    const model = new Model(game, parts);
    await model.run([...past, ...steps]);
    tally(model.seen);
  });

test("no session loses a game, a win or a run, publishes one unasked, or claims what is not so", async () => {
  const seen = {};
  const tally = (counts) => {
    for (const [name, count] of Object.entries(counts)) seen[name] = (seen[name] ?? 0) + count;
  };
  await fc.assert(holdsWith({}, tally), OPTIONS);
  for (const [name, count] of Object.entries(seen)) assert.ok(count > 10, `only ${count} ${name}`);
});

/** The core, doing something more after each action of a type. */
const appThatAlso = (type, fault) => ({
  App: class extends App {
    dispatch(action) {
      super.dispatch(action);
      if (action.type === type) fault(this);
    }
  },
});

const FAULTS = {
  "a challenge takes the game's place": [
    /changed game/,
    appThatAlso("play", ({ state: { game }, context }) => {
      if (game.challenge && !context.store.read(`game.${game.deal}`)?.includes('"version":2'))
        saved({ ...game, branch: "" }, context);
    }),
  ],
  "a full storage makes room by dropping games": [
    /changed game/,
    appThatAlso("play", ({ context: { store } }) => {
      if (store.hasUnsaved && allSaves(store)[1]) store.remove(allSaves(store).at(-1).key);
    }),
  ],
  "a move beside a game takes its place": [
    /changed game|newer release/,
    appThatAlso("play", ({ state, context }) => saved({ ...state.game, branch: "" }, context)),
  ],
  "a new day drops the last one's game": [
    /changed game|newer release/,
    appThatAlso("arrive", ({ context: { store, clock } }) => {
      for (const key of store.keys("game.daily/"))
        if (key.slice(11) < clock.today()) store.remove(key);
    }),
  ],
  "a friend's moves count as a win": [
    /own wins/,
    appThatAlso("play", ({ state, position, context }) => {
      if (position.isWon && state.game.branch !== null)
        keepWin(context.store, state.deal, state.game.moves, context.clock.now());
    }),
  ],
  "a game begun with Compete off is a run": [
    /only a run/,
    appThatAlso("play", ({ state: { deal, game }, context }) => {
      if (deal.date && game.won && game.state === "won" && !hasOthersMoves(game))
        keepWonRun(context, deal.date, game.moves);
    }),
  ],
  "what storage refused passes for saved": [
    /saved/,
    {
      Store: class extends Store {
        get unsavedKeys() {
          return [];
        }
      },
    },
  ],
  "a run that was sent once is never sent again": [
    /reaches the board/,
    {
      Outbox: class extends Outbox {
        constructor(app, server) {
          const send = async (run) =>
            app.competitor.runs[run.date].sentAs ? null : server.send(run);
          super(app, { send, remove: (secret) => server.remove(secret) });
        }
      },
    },
  ],
  "a row is shown from memory": [
    /row that is shown/,
    {
      Standings: class extends Standings {
        read = async () => this.board?.you ?? super.read();
      },
    },
  ],
};

for (const [fault, [complaint, parts]] of Object.entries(FAULTS)) {
  test(`the model notices if ${fault}`, async () => {
    const outcome = await fc.check(holdsWith(parts), { ...OPTIONS, endOnFailure: true });
    assert.match(`${outcome.errorInstance}`, complaint);
  });
}
