// Games and their records: no game, win or run is lost, and none is claimed or published wrongly.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dueRuns } from "../../page/compete/due.js";
import { Outbox } from "../../page/compete/outbox.js";
import { isAnyRunUnderWay } from "../../page/compete/status.js";
import { addDays } from "../../page/deals/dates.js";
import { movesFragment } from "../../page/deals/links.js";
import { lastGame } from "../../page/play/arrival.js";
import { allSaves, branchOf, saveText } from "../../page/store/saves.js";
import { isUnfinished } from "../../page/store/unfinished.js";
import { bestLine, keepWin, readWin } from "../../page/store/wins.js";
import { Browser, DAY, NOON, TODAY, winFrom } from "./support.js";

const WIN = await winFrom(new Browser().open("klondike/"));
const ACES_WIN = await winFrom(new Browser().open("aces-up/?deal=2"));
const DAILY = `daily/${TODAY}`;

const unfinished = (tab) =>
  allSaves(tab.store)
    .filter(isUnfinished)
    .map(({ key }) => key);
const waiting = (tab) => tab.app.competitor.runs[TODAY]?.moves;

function competitor(browser = new Browser()) {
  return browser.open("klondike/").compete("switch", { on: true });
}

/** Sends what is due, and gives the dates and removals that the server heard of. */
async function requestsOf(tab, reply = () => null) {
  const heard = [];
  const hear = (request) => heard.push(request) && reply();
  await new Outbox(tab.app, {
    send: ({ date }) => hear(date),
    remove: () => hear("remove"),
  }).flush();
  return heard;
}

test("a move in a review goes to a branch, and the win is untouched", () => {
  const browser = new Browser();
  const tab = browser.open("aces-up/?deal=2").play(ACES_WIN);
  tab.review().send("seek", { cursor: 13 }).play(["d"]);
  assert.deepEqual(tab.played, [...ACES_WIN.slice(0, 13), "d"]);
  assert.deepEqual(browser.open(`aces-up/${tab.address}`).played, tab.played);
  assert.deepEqual(browser.open("aces-up/?deal=2").played, ACES_WIN);
});

test("closing a review returns to the end of the game", () => {
  const browser = new Browser();
  const tab = browser.open("klondike/").play(WIN).review().send("undo").send("undo");
  assert.deepEqual(browser.open("klondike/").played, WIN);
  assert.deepEqual(tab.look(null).played, WIN);
});

test("a win on a branch of the player's own moves is theirs, and one after the coach's is not", () => {
  const tab = new Browser().open("klondike/").play(WIN.slice(0, 5));
  tab.watch(WIN.slice(5)).send("redo").takeOver().play(WIN.slice(6));
  assert.ok(tab.app.position.isWon);
  assert.equal(readWin(tab.store, DAILY), null);
  tab.send("seek", { cursor: 5 }).play(WIN.slice(5));
  assert.deepEqual(bestLine(tab.store, tab.state.deal), WIN);
});

for (const [how, act] of Object.entries({
  reviewed: (tab) => tab.review().send("seek", { cursor: 3 }).play(["d"]),
  restarted: (tab) => tab.restart().play(Array(30).fill("d")),
  "left while Compete is off": (tab) =>
    tab.compete("switch", { on: false }).compete("switch", { on: true }),
})) {
  test(`an unsent run stays sendable when it is ${how}`, async () => {
    const browser = new Browser();
    act(competitor(browser).play(WIN));
    const later = browser.open("klondike/");
    assert.deepEqual(await requestsOf(later), []);
    assert.deepEqual(waiting(later), WIN);
    assert.deepEqual(await requestsOf(later.compete("agree", { name: "Ada", secret: "s" })), [
      TODAY,
    ]);
  });
}

test("after midnight the new deal shows, and the last one's game is kept, also through a link", () => {
  const browser = new Browser();
  const tab = browser.open("klondike/").play(["d"]);
  browser.time += DAY;
  assert.equal(tab.play(["d"]).address, `?date=${TODAY}`);
  assert.equal(browser.open("klondike/").state.deal.date, addDays(TODAY, 1));
  assert.deepEqual(browser.open(`klondike/?date=${TODAY}#v1.1.d`).played, ["d"]);
  assert.deepEqual(browser.open(`klondike/?date=${TODAY}`).played, ["d", "d"]);
});

test("a link always opens the sender's position, with the player's branches on offer", () => {
  const browser = new Browser();
  const link = `aces-up/?deal=2${movesFragment(ACES_WIN.slice(0, 4))}`;
  browser.open(link).play(["d"]).send("undo").send("undo").play(["d"]);
  const again = browser.open(link);
  assert.deepEqual(again.played, ACES_WIN.slice(0, 4));
  const branch = allSaves(again.store).find(({ link }) => link === again.state.game.link);
  again.play(["d", "d"]).send("open", { deal: again.state.deal, branch: branchOf(branch.key) });
  assert.deepEqual(again.played, [...ACES_WIN.slice(0, 3), "d"]);
});

test("a link to a won game is not the player's win, even with its last move played again", () => {
  const browser = new Browser();
  const tab = browser.open(`klondike/?date=${TODAY}${movesFragment(WIN)}`);
  assert.deepEqual(allSaves(tab.store), []);
  assert.ok(tab.send("undo").play(WIN.slice(-1)).app.position.isWon);
  assert.equal(readWin(tab.store, DAILY), null);
  assert.deepEqual(browser.open("klondike/").played, []);
});

test("no game is dropped to make room for later ones", () => {
  const browser = new Browser();
  const tab = browser.open("klondike/").play(WIN);
  for (let number = 1; number <= 450; number++) {
    const deal = `aces-up/${number}`;
    const save = { ...tab.state.game, deal, won: false, state: "stuck", time: NOON + DAY + number };
    browser.storage.set(`game.${deal}`, saveText(save));
  }
  const later = browser.open("klondike/");
  assert.equal(allSaves(later.store).length, 451);
  assert.deepEqual(later.played, WIN);
});

test("ten years of daily wins take under a third of the smallest storage", () => {
  const browser = new Browser();
  const { store, state } = browser.open("klondike/");
  for (let day = 0; day < 3653; day++) {
    keepWin(
      store,
      { ...state.deal, id: `daily/${addDays(TODAY, day)}` },
      Array(180).fill("d"),
      NOON,
    );
  }
  const safariCharacters = (5 * 2 ** 20) / 2;
  assert.ok(browser.storage.size < safariCharacters / 3, `${browser.storage.size}`);
});

test("a won game that is begun again is unfinished, and its win is kept too", () => {
  const browser = new Browser();
  browser.open("aces-up/?deal=2").play(ACES_WIN).restart().play(ACES_WIN.slice(0, 8));
  const later = browser.open("aces-up/");
  assert.deepEqual(later.played, ACES_WIN.slice(0, 8));
  assert.deepEqual(unfinished(later), ["game.aces-up/2"]);
  assert.deepEqual(bestLine(later.store, later.state.deal), ACES_WIN);
});

test("a restarted game is listed, and the game last on the table is the one that opens", () => {
  const browser = new Browser();
  const tab = browser.open("aces-up/?deal=1").play(["d"]).restart();
  tab.send("open", { deal: tab.deals.numbered(3) }).play(["d"]);
  assert.deepEqual(unfinished(tab), ["game.aces-up/3", "game.aces-up/1"]);
  tab.send("open", { deal: tab.deals.numbered(1) });
  browser.open("aces-up/?deal=9");
  assert.equal(browser.open("aces-up/").address, "?deal=1");
  browser.open("aces-up/?deal=2").play(ACES_WIN);
  assert.equal(lastGame(tab.app.context), null);
});

test("with Compete off nothing is a run and nothing is sent, whichever tab turned it off", async () => {
  const browser = new Browser();
  const yesterday = `klondike/?date=${addDays(TODAY, -1)}`;
  competitor(browser).compete("agree", { name: "Ada", secret: "s" });
  const old = browser.open(yesterday).play(["d"]).send("undo");
  assert.ok(old.app.hasRun);
  browser.open("klondike/").compete("switch", { on: false });
  assert.ok(old.play(await winFrom(old)).app.position.isWon);
  assert.deepEqual(await requestsOf(old), []);
  assert.deepEqual(await requestsOf(old.compete("switch", { on: true })), []);
});

test("a deal that the coach has told of, or whose board has closed, is no run", () => {
  const browser = new Browser();
  const tab = competitor(browser).play(["d"]).compete("peek", { date: TODAY }).send("restartAsRun");
  assert.equal(waiting(tab.send("undo").play(WIN)), undefined);
  assert.ok(browser.open(`klondike/?date=${addDays(TODAY, -1)}`).app.hasRun);
  assert.ok(!browser.open(`klondike/?date=${addDays(TODAY, -2)}`).app.hasRun);
});

test("leaving cancels waiting runs, is tried until it is done, and asks for consent anew", async () => {
  const browser = new Browser();
  competitor(browser).play(WIN).compete("agree", { name: "Ada", secret: "s" }).compete("leave");
  const later = browser.open("klondike/");
  assert.deepEqual(await requestsOf(later, () => ({ reason: "unavailable" })), ["remove"]);
  assert.deepEqual(await requestsOf(later), ["remove"]);
  later.compete("switch", { on: true }).send("restartAsRun").play(WIN);
  assert.deepEqual(await requestsOf(later), []);
  later.compete("agree", { name: "Bo", secret: "another" });
  assert.equal(dueRuns(later.context)[0].player, "s", "a hidden player stays hidden");
});

test("a refused name stops the sending, but its run is kept; a run refused for good is not sent again", async () => {
  const tab = competitor().play(WIN).compete("agree", { name: "Admin", secret: "s" });
  await requestsOf(tab, () => ({ reason: "bad_name" }));
  assert.deepEqual([await requestsOf(tab), waiting(tab)], [[], WIN]);
  tab.compete("agree", { name: "Ada", secret: "s" });
  assert.deepEqual(await requestsOf(tab, () => ({ reason: "closed_date" })), [TODAY]);
  assert.deepEqual(await requestsOf(tab), []);
});

test("a tab that slept never overwrites newer moves", () => {
  const browser = new Browser();
  const older = browser.open("klondike/");
  browser.open("klondike/").play(Array(10).fill("d"));
  assert.deepEqual(older.play(["d"]).news, ["save.otherTab"]);
  assert.equal(browser.open("klondike/").played.length, 10);
});

test("what a full store refused is stored once there is room, beside another tab's game", () => {
  const browser = new Browser();
  browser.storage.isFull = true;
  const tab = browser.open("klondike/").play(WIN);
  assert.ok(tab.store.hasUnsaved);
  browser.storage.isFull = false;
  browser.open("klondike/").play(["d"]);
  assert.ok(!tab.send("refresh").store.hasUnsaved);
  const later = browser.open("klondike/");
  assert.deepEqual(
    allSaves(later.store)
      .map(({ moves }) => moves)
      .sort(),
    [WIN, ["d"]].sort(),
  );
  assert.deepEqual(bestLine(later.store, later.state.deal), WIN);
});

test("unsaved moves that another tab undercuts stay on the table as a branch, and the player is told", () => {
  const browser = new Browser();
  const tab = browser.open("klondike/").play(WIN.slice(0, 3));
  const other = browser.open("klondike/");
  browser.storage.isFull = true;
  tab.play(WIN.slice(3, 27));
  browser.storage.isFull = false;
  other.send("undo");
  assert.deepEqual([tab.send("refresh").news, tab.played], [["save.branched"], WIN.slice(0, 27)]);
  assert.deepEqual(browser.open(`klondike/${tab.address}`).played, WIN.slice(0, 27));
  assert.deepEqual(browser.open("klondike/").played, WIN.slice(0, 2));
});

for (const failure of ["isFull", "isBlocked"]) {
  test(`when storage ${failure}, a game and its win pass to the page in another language`, () => {
    const browser = new Browser();
    browser.storage[failure] = true;
    const { store } = browser.open("klondike/").play(WIN).restart().play(["d"]);
    const next = browser.open("klondike/", structuredClone(store.handover));
    assert.deepEqual([next.played, next.store.hasUnsavedPlay], [["d"], true]);
    browser.storage[failure] = false;
    assert.ok(!next.send("refresh").store.hasUnsavedPlay);
    assert.deepEqual(bestLine(browser.open("klondike/").store, next.state.deal), WIN);
  });
}

test("each game keeps its own kind of deal, and starts from what was stored for both", () => {
  const browser = new Browser();
  browser.storage.set("settings", '{"version":1,"winnableOnly":true,"level":"hard"}');
  browser.open("aces-up/").choose({ level: "random" });
  const levels = ["aces-up/", "klondike/"].map((url) => browser.open(url).settings.level);
  assert.deepEqual(levels, ["random", "hard"]);
});

const SAVE = { version: 1, deal: DAILY, moves: "d d" };
for (const [text, news] of [
  [JSON.stringify(SAVE).slice(0, -5), "save.damaged"],
  ["null", "save.damaged"],
  ...[{ moves: "d 11" }, { undone: "constructor" }, { moves: 7 }, { deal: "daily/2026-03-09" }].map(
    (damage) => [JSON.stringify({ ...SAVE, ...damage }), "save.damaged"],
  ),
  [JSON.stringify({ ...SAVE, version: 2 }), "save.newer"],
]) {
  test(`the save ${text} is not used, and the player is told`, () => {
    const browser = new Browser();
    browser.storage.set(`game.${DAILY}`, text);
    const tab = browser.open("klondike/");
    assert.deepEqual([tab.played, tab.news], [[], [news]]);
    tab.play(["d"]);
    assert.equal(browser.storage.get(`game.${DAILY}`) === text, news === "save.newer");
    assert.deepEqual(browser.open("klondike/").played, ["d"]);
  });
}

test("a damaged save is reported at the bare address too", () => {
  for (const text of ["{", '{"version":1,"deal":"aces-up/1","moves":"1x"}']) {
    const browser = new Browser();
    browser.storage.set("game.aces-up/1", text);
    assert.deepEqual(browser.open("aces-up/").news, ["save.damaged"]);
  }
});

test("a full storage drops only the saves that the record of wins holds move for move", () => {
  const browser = new Browser();
  browser.open("aces-up/?deal=2").play(ACES_WIN);
  for (let number = 10; number < 70; number++)
    browser.open(`aces-up/?deal=${number}`).play(["d"]).send("lose");
  browser.storage.isFull = true;
  const tab = browser.open("aces-up/?deal=1").play(["d"]);
  assert.equal(allSaves(tab.store).filter(({ state }) => state === "stuck").length, 60);
  assert.deepEqual(browser.open("aces-up/?deal=2").played, ACES_WIN);
});

test("nothing is published under a secret that storage has refused", async () => {
  const browser = new Browser();
  const tab = competitor(browser).play(WIN);
  browser.storage.isFull = true;
  assert.deepEqual(await requestsOf(tab.compete("agree", { name: "Ada", secret: "s" })), []);
  browser.storage.isFull = false;
  assert.deepEqual(await requestsOf(tab.send("refresh")), [TODAY]);
});

test("consent to one leaderboard is none to another on the same origin", async () => {
  const browser = new Browser();
  competitor(browser).play(WIN).compete("agree", { name: "Ada", secret: "s" });
  browser.leaderboard = "http://localhost/club/";
  const other = competitor(browser).send("restartAsRun").play(WIN);
  assert.deepEqual([await requestsOf(other), other.app.competitor.secrets], [[], []]);
});

test("a view cannot change the game that it shows", () => {
  const tab = new Browser().open("klondike/");
  tab.app.subscribe(({ action }) => action.type === "play" && tab.send("undo"));
  assert.throws(() => tab.play(["d"]), /may not change/);
});

test("a link to the player's own moves leads to a win of their own", () => {
  const browser = new Browser();
  browser.open("klondike/").play(WIN.slice(0, 9));
  const tab = browser
    .open(`klondike/?date=${TODAY}${movesFragment(WIN.slice(0, 9))}`)
    .play(WIN.slice(9));
  assert.deepEqual([tab.state.game.branch, bestLine(tab.store, tab.state.deal)], ["", WIN]);
  const best = browser
    .open(`klondike/?date=${TODAY}${movesFragment(WIN)}`)
    .review()
    .send("undo");
  assert.equal(best.play(WIN.slice(-1)).state.game.ownMoves, Infinity);
});

test("a link that is restarted becomes the player's game if they have none", () => {
  const browser = new Browser();
  browser.open(`klondike/?date=${TODAY}#v1.2.d-d`).restart().play(["d"]);
  assert.deepEqual(browser.open("klondike/").played, ["d"]);
});

test("a new name never turns a listed run into a refused one", async () => {
  const tab = competitor().play(WIN).compete("agree", { name: "Ada", secret: "s" });
  await requestsOf(tab);
  await requestsOf(tab.compete("agree", { name: "Bea", secret: "s" }), () => ({
    reason: "closed_date",
  }));
  assert.equal(tab.app.competitor.runs[TODAY].refusal, undefined);
  assert.deepEqual(await requestsOf(tab), []);
});

test("a run that is under way on any day is at stake when Compete is switched off", () => {
  const browser = new Browser();
  const tab = competitor(browser);
  const { context } = browser.open(`klondike/?date=${addDays(TODAY, -1)}`).app;
  assert.ok(!isAnyRunUnderWay(context));
  tab.play(WIN.slice(0, 1));
  assert.ok(isAnyRunUnderWay(context));
  tab.play(WIN.slice(1));
  assert.ok(!isAnyRunUnderWay(context));
});
