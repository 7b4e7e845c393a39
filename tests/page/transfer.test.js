// Carrying everything to another browser in one file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exportGames, importGames } from "../../page/store/file-of-games.js";
import { keepPlaces, placeIn } from "../../page/store/lessons.js";
import { allSaves } from "../../page/store/saves.js";
import { Store } from "../../page/store/store.js";
import { bestLine } from "../../page/store/wins.js";
import { Browser, DAY, TODAY, winFrom } from "./support.js";

const WIN = await winFrom(new Browser().open("klondike/"));
const LONG_WIN = [...Array(25).fill("d"), ...WIN];

const contextsIn = (browser) => ["klondike/", "aces-up/"].map((url) => browser.open(url).context);
const take = (browser, text, games = contextsIn(browser)) =>
  importGames(new Blob([text]), games, async () => {});
const fileOf = (browser) => exportGames(contextsIn(browser)[0]).text;
const lines = (browser) =>
  allSaves(new Store(browser.storage))
    .map(({ deal, moves }) => `${deal} ${moves}`)
    .sort();

function phoneFile() {
  const phone = new Browser();
  const tab = phone.open("klondike/").compete("switch", { on: true }).play(WIN);
  tab.compete("agree", { name: "Ada", secret: "phone" }).choose({ sound: true, level: "hard" });
  phone.open("aces-up/?deal=1").play(["d", "d"]);
  phone.open("aces-up/?deal=2").play(["d", "3x"]);
  return { phone, text: fileOf(phone) };
}

test("a new browser gets the games, wins, settings and code, but neither switch nor consent", async () => {
  const { phone, text } = phoneFile();
  const laptop = new Browser();
  assert.deepEqual(await take(laptop, `\ufeff${text}\r\n`), {
    wins: 1,
    games: 2,
    leftOut: 0,
    hasMore: true,
  });
  assert.deepEqual(lines(laptop), lines(phone));
  const {
    settings,
    app: { competitor },
  } = laptop.open("klondike/");
  assert.deepEqual([settings.sound, settings.level], [true, "hard"]);
  const { on, agreed, name, secrets, runs } = competitor;
  assert.deepEqual(
    [on, agreed, name, secrets, runs[TODAY].moves],
    [false, false, "Ada", ["phone"], WIN],
  );
});

test("importing merges, loses nothing on either side, and can be repeated", async () => {
  const { phone, text } = phoneFile();
  const laptop = new Browser();
  const tab = laptop.open("klondike/").play(LONG_WIN).choose({ sound: false });
  laptop.open("aces-up/?deal=1").play(["d"]);
  laptop.open("aces-up/?deal=2").play(["d", "d"]);
  const both = [...lines(laptop).filter((line) => line !== "aces-up/1 d"), ...lines(phone)].sort();
  for (let round = 0; round < 2; round++) {
    await take(laptop, text);
    assert.deepEqual(lines(laptop), both);
  }
  assert.deepEqual(laptop.open("aces-up/?deal=2").played, ["d", "d"]);
  assert.deepEqual(bestLine(tab.store, tab.state.deal), WIN);
  assert.equal(tab.send("refresh").settings.sound, false);
});

test("a damaged, foreign, newer or huge file is refused with the reason, and changes nothing", async () => {
  const { text } = phoneFile();
  const file = JSON.parse(text);
  const laptop = new Browser();
  contextsIn(laptop);
  const before = [...laptop.storage.items];
  for (const [bad, reason] of [
    [text.slice(0, -20), "import.cutShort"],
    ["name,score", "import.foreign"],
    ["", "import.foreign"],
    [JSON.stringify({ ...file, version: 2 }), "import.newer"],
    [" ".repeat(17 * 2 ** 20), "import.tooLarge"],
  ]) {
    await assert.rejects(take(laptop, bad), { message: reason });
    assert.deepEqual([...laptop.storage.items], before);
  }
  laptop.storage.isFull = true;
  await assert.rejects(take(laptop, text), { message: "import.noRoom" });
  const games = contextsIn(laptop);
  await assert.rejects(take(laptop, text, games));
  assert.deepEqual(games[0].store.keys("win."), [], "nothing shows that was not stored");
});

test("an entry that does not replay is counted and left out, and costs no other", async () => {
  const { text } = phoneFile();
  const file = JSON.parse(text);
  const win = `win.daily/${TODAY}`;
  for (const [key, value] of [
    ["game.aces-up/2", file.entries["game.aces-up/2"].replace("d 3x", "d 11")],
    [win, file.entries[win].slice(0, -1)],
    ["game.aces-up/3", file.entries["game.aces-up/1"]],
    ["compete", "{}"],
  ]) {
    const laptop = new Browser();
    const entries = { ...file.entries, [key]: value };
    assert.equal((await take(laptop, JSON.stringify({ ...file, entries }))).leftOut, 1);
    assert.equal(laptop.storage.get(key), null);
    assert.deepEqual(laptop.open("aces-up/?deal=1").played, ["d", "d"]);
  }
});

test("a lesson keeps the further of two places", async () => {
  const [phone, laptop] = [new Browser(), new Browser()];
  keepPlaces(new Store(phone.storage), { kings: 9, "free-aces": 1 });
  const store = new Store(laptop.storage);
  keepPlaces(store, { kings: 2, "free-aces": 5 });
  await take(laptop, fileOf(phone));
  keepPlaces(store, { kings: 1 });
  assert.deepEqual([placeIn(store, "kings"), placeIn(store, "free-aces")], [9, 5]);
});

test("a game arrives though a branch of it comes first in the file", async () => {
  const phone = new Browser();
  const tab = phone.open("klondike/").play(WIN.slice(0, 10));
  tab.watch(WIN.slice(10)).send("redo").takeOver().play(WIN.slice(11, 12));
  const file = JSON.parse(fileOf(phone));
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
    if (restarts) there.restart();
    laptop.open("klondike/").compete("switch", { on: true }).play(WIN.slice(0, 10));
    await take(laptop, fileOf(phone));
    const here = laptop.open("klondike/");
    assert.deepEqual([here.played.length, here.app.hasRun], [10, true]);
  }
});

test("rows can be removed from the new browser, and removed runs do not come back", async () => {
  const { phone } = phoneFile();
  const tab = phone
    .open("klondike/")
    .compete("answered", { date: TODAY, run: { moves: WIN, sentAs: "Ada" } });
  const text = fileOf(phone);
  const laptop = new Browser();
  await take(laptop, text);
  assert.deepEqual(laptop.open("klondike/").app.competitor.secrets, ["phone"]);
  tab.compete("leave").compete("left");
  await take(phone, text);
  assert.deepEqual([tab.app.competitor.runs, tab.app.competitor.leftAt > 0], [{}, true]);
});

test("a second import of the same file finds nothing new, and lists the keys no more often", async () => {
  const phone = new Browser();
  for (let number = 1; number <= 200; number++) phone.open(`aces-up/?deal=${number}`).play(["d"]);
  const [text, laptop] = [fileOf(phone), new Browser()];
  assert.equal((await take(laptop, text)).games, 200);
  let listings = 0;
  laptop.storage.keys = () => ++listings && [...laptop.storage.items.keys()];
  assert.deepEqual(await take(laptop, text), { wins: 0, games: 0, leftOut: 0, hasMore: false });
  assert.ok(listings < 20, `${listings}`);
});

test("what a full storage refused is in the file", async () => {
  const phone = new Browser();
  phone.storage.isFull = true;
  const { text, ...counts } = exportGames(phone.open("klondike/").play(WIN).context);
  assert.deepEqual(counts, { wins: 1, games: 0 });
  const laptop = new Browser();
  await take(laptop, text);
  const { store, state } = laptop.open("klondike/");
  assert.deepEqual(bestLine(store, state.deal), WIN);
});

test("the language comes along, unless another was chosen here", async () => {
  const { phone } = phoneFile();
  phone.storage.set("language", "es");
  const [laptop, german] = [new Browser(), new Browser()];
  german.storage.set("language", "de");
  for (const browser of [laptop, german]) await take(browser, fileOf(phone));
  assert.deepEqual([laptop.storage.get("language"), german.storage.get("language")], ["es", "de"]);
});

for (const [settings, level] of [
  [{ winnableOnly: true, level: "hard" }, "hard"],
  [{ winnableOnly: false }, "random"],
  [{ "aces-up.level": "medium", level: "easy" }, "medium"],
  [{ level: "easy" }, "easy"],
  [{}, "any"],
]) {
  test(`on a phone that has played a little, ${JSON.stringify(settings)} gives ${level} deals`, async () => {
    const file = { ...JSON.parse(phoneFile().text), settings };
    const laptop = new Browser();
    laptop.open("aces-up/?deal=9").play(["d"]);
    await take(laptop, JSON.stringify(file));
    assert.equal(laptop.open("aces-up/").settings.level, level);
  });
}

test("an untouched deal does not hide the imported game, and a begun one stays", async () => {
  const { text } = phoneFile();
  for (const moves of [[], ["d"]]) {
    const laptop = new Browser();
    const tab = laptop.open("aces-up/");
    tab.send("open", { deal: tab.deals.numbered(9) }).play(moves);
    await take(laptop, text);
    assert.equal(laptop.open("aces-up/").address, moves.length ? "?deal=9" : "?deal=2");
  }
});

test("days that have not begun by this device's clock are imported, exported again, and wait", async () => {
  const { phone, text } = phoneFile();
  const laptop = new Browser();
  laptop.time -= 3 * DAY;
  await take(laptop, text);
  assert.equal(laptop.open(`klondike/?date=${TODAY}`).state.problem[0], "date.notBegun");
  assert.deepEqual(JSON.parse(fileOf(laptop)).entries, JSON.parse(text).entries);
  laptop.time = phone.time;
  assert.deepEqual(laptop.open("klondike/").played, WIN);
});
