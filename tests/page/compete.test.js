// What the page says of Compete follows from what the server holds.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { changeCompetitor, competitorKey } from "../../page/compete/competitor.js";
import { cleanName } from "../../page/compete/names.js";
import { Outbox } from "../../page/compete/outbox.js";
import { Standings } from "../../page/compete/standings.js";
import { statusOf } from "../../page/compete/status.js";
import { Sync } from "../../page/compete/sync.js";
import { FakeLeaderboard } from "./fake-leaderboard.js";
import { Browser, DAY, TODAY, winFrom } from "./support.js";

const WIN = await winFrom(new Browser().open("klondike/"));
const LONGER_WIN = [...Array(25).fill("d"), ...WIN];

function open(browser, server) {
  const tab = browser.open("klondike/");
  const [outbox, standings] = [new Outbox(tab.app, server), new Standings(tab.app, server)];
  const status = () => statusOf(tab.app, standings, outbox.failure)[0];
  async function sync() {
    await outbox.flush();
    await standings.read();
    return status();
  }
  return { browser, server, tab, outbox, standings, status, sync };
}

/** A player whose run is on the board. */
async function listed(server = new FakeLeaderboard(), name = "Ada", secret = "s") {
  const player = open(new Browser(), server);
  player.tab.compete("switch", { on: true }).play(WIN);
  await player.outbox.agree(name, secret);
  assert.equal(await player.sync(), "compete.best");
  return player;
}

const rowsOf = (server) => server.rows.map(({ name, moves }) => [name, moves.length]);

test("a row that has gone is missed, and comes back only when the player asks", async () => {
  const { server, tab, sync } = await listed();
  server.rows = [];
  assert.deepEqual([await sync(), server.rows], ["compete.gone", []]);
  tab.compete("resend", { date: TODAY });
  assert.deepEqual([await sync(), rowsOf(server)], ["compete.best", [["Ada", WIN.length]]]);
});

for (const [kind, moves] of Object.entries({ equal: WIN, longer: LONGER_WIN })) {
  test(`after a row has gone, a win that is ${kind} sends the best run, once`, async () => {
    const { browser, server, tab } = await listed();
    Object.assign(server, { rows: [], requests: [] });
    tab.send("restartAsRun").play(moves);
    const { sync } = open(browser, server);
    assert.deepEqual([await sync(), await sync()], ["compete.best", "compete.best"]);
    assert.deepEqual(rowsOf(server), [["Ada", WIN.length]]);
    assert.deepEqual(server.requests, ["send", "read", "read"]);
  });
}

test("a board that was asked for before the run was sent says nothing of it", async () => {
  const { browser, server, tab, outbox, standings, status, sync } = await listed();
  const other = open(browser, server);
  server.rows = [];
  await Promise.all([sync(), other.sync()]);
  tab.compete("resend", { date: TODAY });
  other.tab.send("refresh");
  await Promise.all([standings.read(), outbox.flush()]);
  other.tab.send("refresh");
  assert.deepEqual([status(), other.status()], ["compete.checking", "compete.checking"]);
  assert.equal(await other.sync(), "compete.best");
});

test("a second win that misses the closing leaves the first one listed", async () => {
  const { server, tab, sync } = await listed();
  tab.send("restartAsRun").play(LONGER_WIN);
  server.closedDates.add(TODAY);
  assert.equal(await sync(), "compete.closed");
  assert.deepEqual(tab.app.competitor.runs[TODAY], { moves: WIN, sentAs: "Ada" });
});

test("a player who has left sees a restored row as theirs, and can remove it", async () => {
  const { server, tab, sync } = await listed();
  const restore = server.backUp();
  tab.compete("leave");
  await sync();
  restore();
  tab.compete("switch", { on: true });
  assert.equal(await sync(), "compete.best");
  tab.compete("leave");
  server.isDown = true;
  assert.equal(await sync(), "compete.leavingLater");
  server.isDown = false;
  assert.deepEqual([await sync(), server.rows], ["compete.invite", []]);
});

test("a new name that is refused, or cannot be sent, leaves the old one", async () => {
  const { server, tab, outbox, sync } = await listed();
  assert.equal((await outbox.rename("Club Admin")).reason, "bad_name");
  server.isDown = true;
  assert.equal((await outbox.rename("Bea")).reason, "unavailable");
  server.isDown = false;
  assert.deepEqual([await sync(), tab.app.competitor.name], ["compete.best", "Ada"]);
  tab.compete("leave").compete("switch", { on: true }).send("restartAsRun").play(WIN);
  assert.equal((await outbox.agree("Club Admin", "s")).reason, "bad_name");
  assert.deepEqual([await sync(), tab.app.competitor.name], ["compete.nameRefused", "Ada"]);
  assert.equal(await outbox.agree("Bea", "s"), null);
  assert.deepEqual(rowsOf(server), [["Bea", WIN.length]]);
});

test("a new name reaches the rows of every device, and brings back none that went", async () => {
  const { server, tab, outbox, sync } = await listed();
  await listed(server, "Ada's phone", "phone");
  changeCompetitor(tab.context, () => ({ secrets: ["s", "phone"] }));
  assert.equal(await outbox.rename("Bea"), null);
  assert.deepEqual(rowsOf(server), Array(2).fill(["Bea", WIN.length]));
  server.rows = [];
  await outbox.rename("Cy");
  assert.deepEqual([await sync(), server.rows], ["compete.gone", []]);
});

test("a move parses nothing of Compete's, yet another tab's switch counts at once", async () => {
  const { browser, tab } = await listed();
  tab.send("restartAsRun").play(["d"]);
  const parse = mock.method(JSON, "parse");
  tab.play(["d", "d"]);
  const texts = parse.mock.calls.map((call) => call.arguments[0]);
  parse.mock.restore();
  const stored = [tab.store.read(competitorKey(tab.context))];
  assert.deepEqual(
    texts.filter((text) => stored.includes(text)),
    [],
  );
  assert.ok(tab.app.competitor.on);
  browser.open("klondike/").compete("switch", { on: false });
  assert.ok(!tab.app.competitor.on);
});

/** The whole of a page's talk with the server. `settle` waits until that has ended. */
function synced({ browser, server }) {
  const [tab, asked] = [browser.open("klondike/"), []];
  const listener = {
    tell() {},
    onAnswer() {},
    askToSend: (date) => asked.push(date),
    later: () => () => {},
  };
  const sync = new Sync(tab.app, server, listener);
  const settle = async () => {
    await new Promise(setImmediate);
    return sync.status[0];
  };
  return { tab, sync, asked, settle };
}

test("after a restore, a better run and a newer name are sent again", async () => {
  const player = open(new Browser(), new FakeLeaderboard());
  const { server, tab, outbox, sync } = player;
  tab.compete("switch", { on: true }).play(LONGER_WIN);
  await outbox.agree("Ada", "s");
  const restore = server.backUp();
  tab.send("restartAsRun").play(WIN);
  await sync();
  await outbox.rename("Bea");
  restore();
  assert.equal(await synced(player).settle(), "compete.best");
  assert.deepEqual(rowsOf(server), [["Bea", WIN.length]]);
});

test("a name that the host has blocked since is asked for again", async () => {
  const player = await listed();
  const { server } = player;
  server.rows = [];
  server.blocked = /ada/i;
  const { sync, asked, settle } = synced(player);
  assert.equal(await settle(), "compete.gone");
  sync.send();
  assert.deepEqual([await settle(), asked], ["compete.nameRefused", [TODAY]]);
  await sync.outbox.agree("Bea", "unused");
  assert.deepEqual([await settle(), rowsOf(server)], ["compete.best", [["Bea", WIN.length]]]);
});

test("the page of a player who has left removes restored rows again", async () => {
  const player = await listed();
  const restore = player.server.backUp();
  player.tab.compete("leave");
  await player.sync();
  restore();
  player.browser.time += DAY;
  await synced(player).settle();
  assert.deepEqual(player.server.rows, []);
});

test("a keycap keeps its selector, and a letter loses one", () => {
  assert.equal(cleanName("1\ufe0f\u20e3 #\ufe0f\u20e3 A\ufe0f"), "1\ufe0f\u20e3 #\ufe0f\u20e3 A");
});
