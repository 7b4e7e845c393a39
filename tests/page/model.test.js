// Thousands of random sessions against the model, and proof that the model would notice a fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import fc from "fast-check";
import { App } from "../../page/core/app.js";
import { Model, sequences } from "./model.js";
import { readFile } from "./support.js";

const SEED = Number(process.env.WINNABLE_SEED ?? 20_260_310);
const SESSIONS = Number(process.env.WINNABLE_SESSIONS ?? 2000);

const sessions = (Core, tally = () => {}) =>
  fc.asyncProperty(sequences, async (steps) => {
    const model = new Model(Core);
    await model.run(steps);
    tally(model.seen);
  });

test("no session loses a game, a win or a run, or publishes one unasked", async () => {
  const seen = { wins: 0, branches: 0, posts: 0 };
  const tally = (counts) => {
    for (const name of Object.keys(seen)) seen[name] += counts[name];
  };
  await fc.assert(sessions(App, tally), { seed: SEED, numRuns: SESSIONS });
  for (const [name, count] of Object.entries(seen)) assert.ok(count > 50, `only ${count} ${name}`);
});

/** The core, with one piece of one file's text replaced. */
async function coreWith(file, sound, faulty) {
  const source = readFile(`page/core/${file}`).toString();
  assert.ok(source.includes(sound), `${file} no longer has “${sound}”`);
  const setup = (bundler) =>
    bundler.onLoad({ filter: new RegExp(`core.${file}$`) }, () => ({
      contents: source.replace(sound, faulty),
    }));
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../../page/core/app.js", import.meta.url))],
    bundle: true,
    format: "esm",
    write: false,
    plugins: [{ name: "fault", setup }],
  });
  // Refusals are told by their class, of which the tests' deals have their own copy.
  const text = outputFiles[0].text.replaceAll(/(\w+) instanceof Refusal/g, "$1?.phrase");
  return (await import(`data:text/javascript,${encodeURIComponent(text)}`)).App;
}

const FAULTS = {
  "a review steps through the game itself": [
    "actions.js",
    "if (study) return",
    "if (false) return",
    /changed game/,
  ],
  "a move in a review cuts the game short": [
    "actions.js",
    "isOwn ? state.own : branchFrom(state.deal, line, world)",
    "{ ...state.own, ...line }",
    /changed game|address names/,
  ],
  "a new day drops the last one's game": [
    "upkeep.js",
    "adoptWin(save.key, world);",
    'if (save.deal.slice(6) < world.clock.today() && save.deal[0] === "d") store.remove(save.key);',
    /changed game|address names/,
  ],
  "a friend's moves count as a win": ["own-game.js", " && !isBorrowed(next)", "", /own wins/],
  "a game is a run with Compete off": [
    "state.js",
    'if (!on) return "off";',
    "",
    /only a run|is off/,
  ],
};

for (const [fault, [file, sound, faulty, complaint]] of Object.entries(FAULTS)) {
  test(`the model notices if ${fault}`, async () => {
    const property = sessions(await coreWith(file, sound, faulty));
    const outcome = await fc.check(property, { seed: SEED, numRuns: SESSIONS, endOnFailure: true });
    assert.match(`${outcome.errorInstance}`, complaint);
  });
}
