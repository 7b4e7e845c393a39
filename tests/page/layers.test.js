// What keeps the logic testable and the page open to another game or language.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { readFile } from "./support.js";

/** Each script's code below a folder, without its comments. */
const scriptsIn = (folder) =>
  readdirSync(new URL(`../../page/${folder}`, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .map((name) => [
      name,
      `${readFile(`page/${folder}/${name}`)}`.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ""),
    ]);

const isLogic = ([name]) => !/\.(dom|worker)\.js$/.test(name);

test("only a file that says so in its name reaches for the browser, a clock or chance", () => {
  const outside =
    /\.dom\.js|\b(document|window|navigator|localStorage|setTimeout)\b|Date\.now|new Date\(\)|Math\.random/;
  for (const [name, code] of scriptsIn("").filter(isLogic)) {
    assert.equal(outside.exec(code)?.[0], undefined, name);
  }
});

test("all the other files load under Node", async () => {
  for (const [name] of scriptsIn("").filter(isLogic))
    assert.ok(Object.keys(await import(`../../page/${name}`)).length, name);
});

test("the table knows no storage, address, solver or coach", () => {
  for (const [name, code] of scriptsIn("table")) {
    const folders = [...code.matchAll(/from "\.\.\/(\w+)/g)].map(([, folder]) => folder);
    assert.deepEqual(
      folders.filter((folder) => !["ui", "games"].includes(folder)),
      [],
      name,
    );
    assert.doesNotMatch(code, /\b(location|history|localStorage)\b/, name);
  }
});

test("nothing outside a game's folder, its page and the lists of games names the game", () => {
  for (const [name, code] of scriptsIn("")) {
    if (/^(games|entries)\b|coached-games/.test(name)) continue;
    assert.equal(/klondike(?!solver| --)|aces.?up/i.exec(code)?.[0], undefined, name);
  }
});

test("no script holds a sentence for the player", () => {
  for (const [name, code] of scriptsIn("")) {
    assert.equal(/["`][A-Z][a-z]+ [a-z]+/.exec(code)?.[0], undefined, name);
  }
});
