// What the table works out without a browser: its layout, its keys, its speech and its settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcutOf } from "../../page/browser/table/keys.js";
import { CARD_HEIGHT, layOut, roomNeeded } from "../../page/browser/table/layout.js";
import { readPile, tellOfUndo } from "../../page/browser/table/speech.js";
import { readSettings } from "../../page/core/settings.js";
import { AcesUp } from "../../page/games/aces-up/rules.js";
import { acesUpTable } from "../../page/games/aces-up/table.js";
import { ORDERED_DECK } from "../../page/games/cards.js";
import { Klondike } from "../../page/games/klondike/rules.js";
import { klondikeTable } from "../../page/games/klondike/table.js";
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
  const { line, position } = new Browser().open("klondike/?deal=1").play("dd").send("undo").app;
  const [undone, stock, waste, ...rest] = tellOfUndo(klondikeTable, line, 2);
  assert.deepEqual([undone[0], stock[1].summary[1], rest], ["said.undone", { count: 23 }, []]);
  assert.deepEqual(waste[1].cards.list, position.waste);
});

const settingsFrom = (stored) => readSettings(JSON.stringify(stored), "klondike");

test("dragging starts on, and stays off for a player who turned it off", () => {
  const { dragging, oneTap, collect } = settingsFrom({ version: 1, sound: true });
  assert.deepEqual([dragging, oneTap, collect], [true, false, false]);
  assert.equal(settingsFrom({ version: 1, dragging: false }).dragging, false);
});

test("a choice is read back, unless this release does not know it", () => {
  const { theme, felt, level, back } = settingsFrom({
    theme: "dark",
    felt: "tartan",
    level: "hard",
    back: 3,
  });
  assert.deepEqual([theme, felt, level, back], ["dark", "green", "hard", "red"]);
});
