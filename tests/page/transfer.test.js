// Carrying everything to another browser in one file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allSaves } from "../../page/core/saves.js";
import { Store } from "../../page/core/store.js";
import { exportGames, importGames } from "../../page/core/transfer.js";
import { bestLine } from "../../page/core/wins.js";
import { Browser, DAY, TODAY, winFrom } from "./support.js";

const WIN = await winFrom(new Browser().open("klondike/"));
const LONG_WIN = [...Array(25).fill("d"), ...WIN];

function transferIn(browser) {
  const tabs = ["klondike/", "aces-up/"].map((url) => browser.open(url));
  return { app: tabs[0].app, games: tabs.map(({ deals }) => deals), pause: async () => {} };
}
const take = (browser, text) => importGames(new Blob([text]), transferIn(browser));
const fileOf = async (browser) => (await exportGames(transferIn(browser))).text;
const lines = (browser) =>
  allSaves(new Store(browser.storage))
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
  return { phone, text: await fileOf(phone) };
}

test("a new browser gets the games, wins, settings and code, but neither switch nor consent", async () => {
  const { phone, text } = await phoneFile();
  const laptop = new Browser();
  assert.deepEqual(await take(laptop, `\ufeff${text}\r\n`), {
    wins: 1,
    games: 2,
    hasMore: true,
  });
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
  transferIn(laptop);
  const before = [...laptop.storage.items];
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
    assert.deepEqual([...laptop.storage.items], before);
  }
  laptop.storage.isFull = true;
  await assert.rejects(take(laptop, text), { message: "import.noRoom" });
  const transfer = transferIn(laptop);
  await assert.rejects(importGames(new Blob([text]), transfer));
  assert.deepEqual(transfer.app.world.store.keys("win."), [], "nothing shows that was not stored");
});

test("a game arrives though a branch of it comes first in the file", async () => {
  const phone = new Browser();
  const tab = phone.open("klondike/").play(WIN.slice(0, 10));
  tab
    .send("watch", { moves: WIN.slice(10) })
    .send("redo")
    .send("tryFromHere");
  const file = JSON.parse(await fileOf(phone));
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
    await take(laptop, await fileOf(phone));
    const here = laptop.open("klondike/");
    assert.deepEqual([here.played.length, here.app.hasRun], [restarts ? 10 : 12, true]);
  }
});

test("rows can be removed from the new browser, and removed runs do not come back", async () => {
  const { phone } = await phoneFile();
  const tab = phone
    .open("klondike/")
    .compete("answered", { date: TODAY, run: { moves: WIN, sentAs: "Ada" } });
  const text = await fileOf(phone);
  const laptop = new Browser();
  await take(laptop, text);
  assert.deepEqual(laptop.open("klondike/").app.competitor.secrets, ["phone"]);
  tab.compete("leave").compete("left");
  await take(phone, text);
  assert.deepEqual([tab.app.competitor.runs, tab.app.competitor.hasLeft], [{}, true]);
});

test("a second import of the same file finds nothing new, and lists the keys no more often", async () => {
  const phone = new Browser();
  for (let number = 1; number <= 200; number++) phone.open(`aces-up/?deal=${number}`).play(["d"]);
  const [text, laptop] = [await fileOf(phone), new Browser()];
  assert.equal((await take(laptop, text)).games, 200);
  let listings = 0;
  laptop.storage.keys = () => ++listings && [...laptop.storage.items.keys()];
  assert.deepEqual(await take(laptop, text), { wins: 0, games: 0, hasMore: false });
  assert.ok(listings < 20, `${listings}`);
});

test("what a full storage refused is in the file", async () => {
  const phone = new Browser();
  const transfer = transferIn(phone);
  phone.storage.isFull = true;
  for (const move of WIN) transfer.app.dispatch({ type: "play", moves: [move] });
  const { text, ...counts } = await exportGames(transfer);
  assert.deepEqual(counts, { wins: 1, games: 0, leftOut: 0 });
  const laptop = new Browser();
  await take(laptop, text);
  const { store, state } = laptop.open("klondike/");
  assert.deepEqual(bestLine(store, state.deal), WIN);
});

test("an export counts what it has to leave out", async () => {
  const { phone } = await phoneFile();
  phone.storage.set("game.klondike/5/1", '{"version":1,"deal":"klondike/5/1","moves":"11"}');
  const { text, ...counts } = await exportGames(transferIn(phone));
  assert.deepEqual(counts, { wins: 1, games: 2, leftOut: 1 });
  assert.doesNotMatch(text, /klondike\/5/);
});

test("the language comes along, unless another was chosen here", async () => {
  const { phone } = await phoneFile();
  phone.storage.set("language", "es");
  const [laptop, german] = [new Browser(), new Browser()];
  german.storage.set("language", "de");
  for (const browser of [laptop, german]) await take(browser, await fileOf(phone));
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
    const file = { ...JSON.parse((await phoneFile()).text), settings };
    const laptop = new Browser();
    laptop.open("aces-up/?deal=9").play(["d"]);
    await take(laptop, JSON.stringify(file));
    assert.equal(laptop.open("aces-up/").app.settings.level, level);
  });
}

test("an untouched deal does not hide the imported game, and a begun one stays", async () => {
  const { text } = await phoneFile();
  for (const moves of [[], ["d"]]) {
    const laptop = new Browser();
    const tab = laptop.open("aces-up/");
    tab.send("open", { deal: tab.deals.numbered(9) }).play(moves);
    await take(laptop, text);
    assert.equal(laptop.open("aces-up/").address, moves.length ? "?deal=9" : "?deal=2");
  }
});

test("days that have not begun by this device's clock are imported, exported again, and wait", async () => {
  const { phone, text } = await phoneFile();
  const laptop = new Browser();
  laptop.time -= 3 * DAY;
  await take(laptop, text);
  assert.equal(laptop.open(`klondike/?date=${TODAY}`).state.problem[0], "date.notBegun");
  assert.deepEqual(JSON.parse(await fileOf(laptop)).entries, JSON.parse(text).entries);
  laptop.time = phone.time;
  assert.deepEqual(laptop.open("klondike/").played, WIN);
});
