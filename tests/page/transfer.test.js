// Carrying everything to another browser in one file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allSaves } from "../../page/core/saves.js";
import { Store } from "../../page/core/store.js";
import { exportGames, importGames } from "../../page/core/transfer.js";
import { bestLine } from "../../page/core/wins.js";
import { Browser, TODAY, winFrom } from "./support.js";

const WIN = await winFrom(new Browser().open("klondike/"));
const LONG_WIN = [...Array(25).fill("d"), ...WIN];

const libraryOf = (browser) => ({
  store: new Store(browser.shelf),
  games: ["klondike/", "aces-up/"].map((url) => browser.open(url).deals),
  pause: async () => {},
});
const take = (browser, text) => importGames(new Blob([text]), libraryOf(browser));
const lines = (browser) =>
  allSaves(new Store(browser.shelf))
    .map(({ deal, moves }) => `${deal} ${moves}`)
    .sort();

async function phoneFile() {
  const phone = new Browser();
  const tab = phone.open("klondike/").compete("switch", { on: true }).play(WIN);
  tab
    .compete("agree", { name: "Ada", secret: "phone" })
    .send("settings", { change: { sound: true, level: "hard" } });
  phone.open("aces-up/?deal=1").play(["d", "d"]);
  phone.open("aces-up/?deal=2").play(["d", "3x"]);
  return { phone, text: await exportGames(libraryOf(phone)) };
}

test("a new browser gets the games, wins, settings and code, but neither switch nor consent", async () => {
  const { phone, text } = await phoneFile();
  const laptop = new Browser();
  assert.deepEqual(await take(laptop, `\ufeff${text}\r\n`), { wins: 1, games: 3 });
  assert.deepEqual(lines(laptop), lines(phone));
  const { settings, competitor } = laptop.open("klondike/").app;
  assert.deepEqual([settings.sound, settings.level], [true, "hard"]);
  const { on, agreed, name, secrets, runs } = competitor;
  assert.deepEqual(
    [on, agreed, name, secrets, runs[TODAY].moves],
    [false, false, "Ada", ["phone"], WIN],
  );
});

test("importing merges, loses nothing on either side, and can be repeated", async () => {
  const { phone, text } = await phoneFile();
  const laptop = new Browser();
  const tab = laptop
    .open("klondike/")
    .play(LONG_WIN)
    .send("settings", { change: { sound: false } });
  laptop.open("aces-up/?deal=1").play(["d"]);
  laptop.open("aces-up/?deal=2").play(["d", "d"]);
  const both = [...lines(laptop).filter((line) => line !== "aces-up/1 d"), ...lines(phone)].sort();
  for (let round = 0; round < 2; round++) {
    await take(laptop, text);
    assert.deepEqual(lines(laptop), both);
  }
  assert.deepEqual(laptop.open("aces-up/?deal=2").played, ["d", "d"]);
  assert.deepEqual(bestLine(tab.store, tab.state.deal), WIN);
  assert.equal(tab.send("refresh").app.settings.sound, false);
});

test("a damaged, foreign, newer or huge file is refused with the reason, and changes nothing", async () => {
  const { text } = await phoneFile();
  const file = JSON.parse(text);
  const changed = (key, value) =>
    JSON.stringify({ ...file, entries: { ...file.entries, [key]: value } });
  const win = `win.daily/${TODAY}`;
  const laptop = new Browser();
  libraryOf(laptop);
  const before = [...laptop.shelf.items];
  for (const [bad, reason] of [
    [text.slice(0, -20), "import.cutShort"],
    ["name,score", "import.foreign"],
    ["", "import.foreign"],
    [JSON.stringify({ ...file, version: 2 }), "import.newer"],
    [text.replace("d 3x", "d 11"), "import.damaged"],
    [changed(win, file.entries[win].slice(0, -1)), "import.damaged"],
    [changed("game.aces-up/3", file.entries["game.aces-up/1"]), "import.damaged"],
    [changed("compete", "{}"), "import.damaged"],
    [" ".repeat(17 * 2 ** 20), "import.tooLarge"],
  ]) {
    await assert.rejects(take(laptop, bad), { message: reason });
    assert.deepEqual([...laptop.shelf.items], before);
  }
  laptop.shelf.isFull = true;
  await assert.rejects(take(laptop, text), { message: "import.noRoom" });
});

test("a game arrives though a branch of it comes first in the file", async () => {
  const phone = new Browser();
  const tab = phone.open("klondike/").play(WIN.slice(0, 10));
  tab
    .send("watch", { moves: WIN.slice(10) })
    .send("redo")
    .send("tryFromHere");
  const file = JSON.parse(await exportGames(libraryOf(phone)));
  const entries = Object.fromEntries(Object.entries(file.entries).reverse());
  const laptop = new Browser();
  await take(laptop, JSON.stringify({ ...file, entries }));
  assert.deepEqual(laptop.open("klondike/").played, WIN.slice(0, 10));
  assert.equal(lines(laptop).length, 2);
});

test("a game here is neither rewound nor stripped of its run", async () => {
  for (const restarts of [true, false]) {
    const [phone, laptop] = [new Browser(), new Browser()];
    const there = phone.open("klondike/").play(WIN.slice(0, 12));
    if (restarts) there.send("restart");
    laptop.open("klondike/").compete("switch", { on: true }).play(WIN.slice(0, 10));
    await take(laptop, await exportGames(libraryOf(phone)));
    const here = laptop.open("klondike/");
    assert.deepEqual([here.played.length, here.app.hasRun], [restarts ? 10 : 12, true]);
  }
});

test("rows can be removed from the new browser, and removed runs do not come back", async () => {
  const { phone } = await phoneFile();
  const tab = phone
    .open("klondike/")
    .compete("answered", { date: TODAY, run: { moves: WIN, sentAs: "Ada" } });
  const text = await exportGames(libraryOf(phone));
  const laptop = new Browser();
  await take(laptop, text);
  assert.deepEqual(laptop.open("klondike/").app.competitor.secrets, ["phone"]);
  tab.compete("leave").compete("left");
  await take(phone, text);
  assert.deepEqual([tab.app.competitor.runs, tab.app.competitor.hasLeft], [{}, true]);
});
