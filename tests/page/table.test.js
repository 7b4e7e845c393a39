// What the table works out without a browser: its layout, its keys, its speech and its settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { acesUpTable } from "../../page/games/aces-up/layout.js";
import { AcesUp } from "../../page/games/aces-up/rules.js";
import { ORDERED_DECK } from "../../page/games/cards.js";
import { klondikeTable } from "../../page/games/klondike/layout.js";
import { Klondike } from "../../page/games/klondike/rules.js";
import { explainTaps, WAYS_TO_MOVE, wayToMove } from "../../page/settings/ways-to-move.js";
import { readSettings } from "../../page/store/settings.js";
import { CARD_HEIGHT, layOut, roomNeeded } from "../../page/table/geometry.js";
import { intentOfTap, pileUnder } from "../../page/table/intents.js";
import { shortcutOf } from "../../page/table/shortcuts.js";
import { readPile, tellOfChange } from "../../page/table/speech.js";
import { Browser } from "./support.js";

const cards = (count) => ORDERED_DECK.slice(0, count);
const klondike = (draw, length) =>
  new Klondike({
    columns: Array(7).fill(cards(length)),
    faceDown: Array(7).fill(Math.min(6, length - 1)),
    stock: cards(5),
    waste: cards(5),
    foundations: [1, 1, 1, 1],
    draw,
  });
const LONGEST = [
  [klondikeTable, klondike(1, 19)],
  [klondikeTable, klondike(3, 19)],
  [acesUpTable, new AcesUp(Array(4).fill(cards(13)), cards(4), cards(9))],
];

/** The layout on a screen whose bars take 150 pixels, beside a notice of some height. */
function laidOut(game, position, screen, settings = {}, notice = 0) {
  const [piles, grid] = [game.piles(position), game.grid(position, screen)];
  const { least, dock } = roomNeeded(piles, grid, screen.width, settings);
  const height = Math.max(screen.height - 150 - dock - notice, least);
  const fullHeight = height + notice;
  const board = { width: screen.width, height, fullHeight, foot: fullHeight + dock };
  return { board, ...layOut(piles, grid, board, settings) };
}

test("the longest columns fit and every index shows, on any screen", () => {
  for (let width = 160; width <= 2560; width = Math.round(width * 1.17)) {
    for (let height = 160; height <= 2560; height = Math.round(height * 1.17)) {
      for (const [[game, position], isOn] of LONGEST.flatMap((g) => [
        [g, true],
        [g, false],
      ])) {
        const settings = { largeIndex: isOn, leftHanded: isOn };
        const screen = { width, height, lowStock: !isOn };
        const { board, card, face, boxes } = laidOut(game, position, screen, settings);
        const where = JSON.stringify(screen);
        assert.ok(card >= Math.min(26, width / 11), where);
        for (const box of boxes.values()) {
          assert.ok(box.x >= 0 && box.x + box.width <= width, where);
          assert.ok(box.y + box.offsets.at(-1).y + card * CARD_HEIGHT <= board.foot, where);
        }
        const [above, below] = boxes.get("column-4").offsets.slice(-2);
        assert.ok(below.y - above.y >= face.tight * card - 1, where);
      }
    }
  }
});

const PHONE = { width: 390, height: 844, lowStock: true };

test("on an upright phone a covered card shows a finger's breadth", () => {
  const { boxes } = laidOut(klondikeTable, klondike(1, 12), PHONE);
  const [above, below] = boxes.get("column-7").offsets.slice(-2);
  assert.ok(below.y - above.y >= 43);
});

test("on an upright phone the stock is at the bottom, and no notice moves it", () => {
  for (const [game, position] of LONGEST) {
    const bottom = (screen, notice) => {
      const { y, height } = laidOut(game, position, screen, {}, notice).boxes.get("stock");
      return Math.round(y + height);
    };
    assert.ok(bottom(PHONE, 0) > 650);
    assert.ok(Math.abs(bottom(PHONE, 120) - bottom(PHONE, 0)) <= 1);
    assert.ok(bottom({ ...PHONE, lowStock: false }, 0) < 150);
  }
});

/** Where the card of column 3 lands, if it is held by its top and let go at a pile's foot. */
function droppedAt(pile, takers) {
  const { boxes, card } = laidOut(klondikeTable, klondike(1, 1), PHONE);
  const [home, there] = [boxes.get("column-3"), boxes.get(pile)];
  const [x, y] = [there.x + card / 2, there.y + card * CARD_HEIGHT - 2];
  const finger = { x, y, dx: x - home.x - card / 2, dy: y - home.y - 5 };
  const takes = (name) => takers.some((taker) => name.startsWith(taker));
  return pileUnder({ boxes, cardWidth: card }, { pile: "column-3", index: 0 }, finger, takes);
}

test("a card that is let go low on any foundation goes up, if it can", () => {
  for (const suit of "CDHS") {
    const pile = `foundation-${suit}`;
    assert.equal(droppedAt(pile, ["foundation", "column"]), pile);
  }
  assert.equal(droppedAt("foundation-S", ["column-6"]), "column-6");
  assert.equal(droppedAt("column-7", ["foundation"]), "column-7");
  assert.equal(droppedAt("column-3", ["foundation", "column"]), null);
});

/** What a tap on the top of a pile of Aces Up does. */
function tapInAcesUp(columns, pile, how = {}) {
  const position = new AcesUp(columns, cards(4), []);
  const index = acesUpTable.piles(position).find(({ id }) => id === pile).cards.length - 1;
  const intent = intentOfTap(acesUpTable, position, { pile, index }, how);
  return intent.move ?? (intent.refuse ?? intent.prompt)[0];
}

test("in Aces Up a tap fills a single gap, and asks which of several", () => {
  assert.equal(tapInAcesUp([["2C", "AS"], ["3D"], [], ["4H"]], "column-1"), "13");
  assert.equal(tapInAcesUp([["2C", "AS"], ["3D"], [], []], "column-1"), "acesUp.chooseGap");
});

test("in Aces Up a tap on either of a hint's marks plays the hint", () => {
  const columns = [["2C", "5S"], ["9S"], [], []];
  assert.equal(tapInAcesUp(columns, "column-1"), "1x");
  assert.equal(tapInAcesUp(columns, "column-1", { hinted: "14" }), "14");
  assert.equal(tapInAcesUp(columns, "column-4", { hinted: "14" }), "14");
  assert.equal(tapInAcesUp(columns, "column-3", { hinted: "14" }), "acesUp.chooseCard");
  assert.equal(tapInAcesUp(columns, "discard", { hinted: "1x" }), "1x");
  assert.equal(tapInAcesUp(columns, "discard"), "acesUp.refusal.discarded");
});

for (const [keyboard, key, code, shiftKey, shortcut] of [
  ["American", "U", "KeyU", true, "u"],
  ["Russian", "г", "KeyU", false, "u"],
  ["Russian", "?", "Digit7", true, "?"],
  ["Greek", "δ", "KeyD", false, "d"],
  ["Hebrew", "ג", "KeyD", false, "d"],
  ["Arabic", "؟", "Slash", true, "?"],
  ["Arabic", "لا", "KeyB", false, "b"],
  ["French", "é", "Digit2", false, "2"],
  ["French", "w", "KeyZ", false, "w"],
  ["Dvorak", "d", "KeyH", false, "d"],
  ["Dvorak", ",", "KeyW", false, ""],
  ["American", "!", "Digit1", true, ""],
  ["American", "Tab", "Tab", false, ""],
]) {
  test(`on the ${keyboard} keyboard, ${key} is "${shortcut}"`, () =>
    assert.equal(shortcutOf({ key, code, shiftKey }), shortcut));
}

test("reading the table names every card that shows, and no other", () => {
  const { position } = new Browser().open("klondike/?deal=1&draw=3").play(["d", "d"]).app;
  const read = klondikeTable.piles(position).flatMap((pile) => readPile(pile)[1].cards?.list ?? []);
  assert.deepEqual(read, [...position.waste.slice(-3), ...position.columns.map((c) => c.at(-1))]);
});

test("an undo tells what the piles that it changed now show", () => {
  const tab = new Browser().open("klondike/?deal=1").play("dd");
  const [before, { timeline, position }] = [tab.timeline, tab.send("undo")];
  const [undone, stock, waste, ...rest] = tellOfChange(klondikeTable, before, timeline, -1);
  assert.deepEqual([undone[0], stock[1].summary[1], rest], ["said.undone", { count: 23 }, []]);
  assert.deepEqual(waste[1].cards.list, position.waste);
});

const settingsFrom = (stored) => readSettings(JSON.stringify(stored), "klondike");

test("dragging starts on, and stays off for a player who turned it off", () => {
  const { dragging, oneTap, collect } = settingsFrom({ version: 1, sound: true });
  assert.deepEqual([dragging, oneTap, collect], [true, false, false]);
  assert.equal(settingsFrom({ version: 1, dragging: false }).dragging, false);
});

for (const [dragging, oneTap, doubleTap, way, said] of [
  [true, false, false, "tapOrDrag", "picksUp drags"],
  [false, false, false, "tapOnly", "picksUp neverDrags"],
  [true, true, false, "oneTap", "plays drags"],
  [false, true, false, "oneTap", "plays neverDrags"],
  [true, false, true, "doubleTap", "picksUp sendsUp drags"],
  [false, false, true, "doubleTap", "picksUp sendsUp neverDrags"],
  [true, true, true, "oneTap", "plays sendsUp drags"],
  [false, true, true, "oneTap", "plays sendsUp neverDrags"],
]) {
  const stored = { dragging, oneTap, doubleTap };
  test(`${JSON.stringify(stored)} stays in force until a way to move is chosen`, () => {
    const { store, preferences } = new Browser().open("klondike/");
    const read = () => readSettings(store.read("settings"), "klondike");
    store.write("settings", JSON.stringify({ version: 1, ...stored }));
    preferences.change({ sound: true });
    assert.deepEqual({ ...read(), ...stored }, read());
    assert.equal(wayToMove(read()), way);
    assert.equal(explainTaps(read()).join(" ").replaceAll("taps.", ""), said);
    for (const [other, change] of Object.entries(WAYS_TO_MOVE)) {
      preferences.change(change);
      assert.equal(wayToMove(read()), other);
    }
  });
}

test("a choice is read back, unless this release does not know it", () => {
  const { theme, felt, level, back } = settingsFrom({
    theme: "dark",
    felt: "tartan",
    level: "hard",
    back: 3,
  });
  assert.deepEqual([theme, felt, level, back], ["dark", "green", "hard", "red"]);
});
