// Random sessions against the model, and proof that the model would notice a fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { App } from "../../page/core/app.js";
import { keepWonRun } from "../../page/core/competitor.js";
import { Outbox } from "../../page/core/outbox.js";
import { saved } from "../../page/core/own-game.js";
import { hasOthersMoves } from "../../page/core/saves.js";
import { Standings } from "../../page/core/standings.js";
import { Store } from "../../page/core/store.js";
import { keepWin } from "../../page/core/wins.js";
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
  for (const [name, count] of Object.entries(seen)) assert.ok(count > 20, `only ${count} ${name}`);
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
  "a review steps through the game itself": [
    /changed game/,
    appThatAlso("undo", ({ state: { own, viewing }, world }) => {
      if (viewing) saved({ ...own, cursor: Math.min(viewing.cursor, own.moves.length) }, world);
    }),
  ],
  "a move in a review takes the game's place": [
    /changed game/,
    appThatAlso("play", ({ state, world }) => saved({ ...state.own, branch: "" }, world)),
  ],
  "a new day drops the last one's game": [
    /changed game/,
    appThatAlso("arrive", ({ world: { store, clock } }) => {
      for (const key of store.keys("game.daily/"))
        if (key.slice(11) < clock.today()) store.remove(key);
    }),
  ],
  "a friend's moves count as a win": [
    /own wins/,
    appThatAlso("play", ({ state, position, world }) => {
      if (position.isWon && !state.linked && !state.viewing)
        keepWin(world.store, state.deal, state.own.moves, world.clock.now());
    }),
  ],
  "a game begun with Compete off is a run": [
    /only a run/,
    appThatAlso("play", ({ state: { deal, own }, world }) => {
      if (deal.date && own.won && own.state === "won" && !hasOthersMoves(own))
        keepWonRun(world.store, deal.date, own.moves);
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
