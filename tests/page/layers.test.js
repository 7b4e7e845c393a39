// What keeps the core testable and the page open to another game or language.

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

test("the core and the games reach for no browser, clock or chance of their own", () => {
  const outside =
    /browser\/|\b(document|window|navigator|localStorage|setTimeout|Intl)\b|Date\.now|new Date\(\)|Math\.random/;
  for (const [name, code] of [...scriptsIn("core"), ...scriptsIn("games")]) {
    assert.equal(outside.exec(code)?.[0], undefined, name);
  }
});

test("nothing outside a game's folder and its page names the game", () => {
  for (const [name, code] of [...scriptsIn("core"), ...scriptsIn("browser")]) {
    assert.equal(/klondike|aces.?up/i.exec(code)?.[0], undefined, name);
  }
});

test("no script holds a sentence for the player", () => {
  for (const [name, code] of scriptsIn("")) {
    assert.equal(/["`][A-Z][a-z]+ [a-z]+/.exec(code)?.[0], undefined, name);
  }
});
