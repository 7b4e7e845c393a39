// Solve my game, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../page/core/deals.js";
import { emptyBoard, faultsOf, freshBoard } from "../../page/core/solve/board.js";
import * as editing from "../../page/core/solve/editing.js";
import {
  EARLIER_WORK,
  storedWork,
  WORK,
  workInLink,
  workInText,
  workOn,
} from "../../page/core/solve/keeping.js";
import { fragmentOf, LONGEST_TEXT } from "../../page/core/solve/link.js";
import { Session } from "../../page/core/solve/session.js";
import { Store } from "../../page/core/store.js";
import { acesUpToSolve } from "../../page/games/aces-up/solve.js";
import { klondikeToSolve } from "../../page/games/klondike/solve.js";
import { shuffledDeck } from "../../page/games/shuffle.js";
import { offeredVariants, variantOf } from "../../page/games/variant.js";
import { Browser, SITE, solveNow } from "./support.js";

const GAMES = [klondikeToSolve, acesUpToSolve];
const KLONDIKE = { game: klondikeToSolve, variant: variantOf(klondikeToSolve) };
const TOPS = ["8C", "3C", "7H", "2D", "JD", "AH", "8S"];
const TYPED = TOPS.map((card, at) => `Column ${at + 1}: ${"? ".repeat(at)}${card}\n`).join("");

/** With no work, what is stored. */
function open(work, browser = new Browser()) {
  const store = new Store(browser.storage);
  const session = new Session(work ?? storedWork(GAMES, store, WORK), store, browser.clock, SITE);
  session.open();
  return Object.assign(session, { browser, store });
}

const pasted = (text) => workInText(GAMES, text, KLONDIKE);
const play = (session, move) => session.app.dispatch({ type: "play", moves: [move] });

function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.phrase;
    throw error;
  }
  assert.fail("it was not refused");
}

/** Answers from the real table, where each card that is asked for must lie face up. */
function answer(session, real) {
  const { game, app } = session;
  let count = 0;
  for (; session.asked; count++) {
    const at = game.piles(app.position).findIndex(({ cards }) => cards.includes(session.asked));
    const index = game.piles(app.position)[at].cards.indexOf(session.asked);
    const { cards, hidden, spread } = game.piles(real)[at];
    assert.ok(index >= Math.max(hidden, cards.length - spread));
    session.name(cards[index]);
  }
  return count;
}

for (const game of GAMES) {
  for (const variant of offeredVariants(game).filter((_, at) => at % 3 === 0)) {
    test(`${variant.id} is followed to a win, and each card is asked for once`, () => {
      let [real, line] = [null, []];
      for (let number = 1; !line.length; number++) {
        real = game.opening(shuffledDeck(`${game.id}/${number}`), variant.options);
        line = solveNow(game, real);
      }
      let session = open(workOn(freshBoard(game, variant)));
      let asked = answer(session, real);
      assert.equal(asked, game.columnCount);
      for (const [index, move] of line.entries()) {
        play(session, move);
        if (index % 25 === 3) session = open(null, session.browser);
        real = real.play(move);
        const named = answer(session, real);
        asked += named;
        if (!named) continue;
        session.app.dispatch({ type: "undo" });
        session.app.dispatch({ type: "redo" });
        assert.equal(session.asked, undefined);
      }
      assert.ok(session.app.position.isWon);
      assert.equal(asked, 52);
      assert.deepEqual(session.browser.storage.keys(), [WORK]);
    });
  }
}

test("only a free card can be named, and Undo takes back a card before a move", () => {
  const session = open(pasted(TYPED));
  play(session, "6f");
  session.name("7H");
  assert.ok(session.asked);
  session.name("QH");
  session.undo();
  assert.ok(session.unknown.includes("QH") && session.asked);
  session.undo();
  assert.deepEqual(
    [session.app.line.cursor, session.asked, session.canUndo],
    [0, undefined, false],
  );
});

test("a correction keeps the moves that still fit, and another restores the rest", () => {
  const session = open(pasted(TYPED));
  for (const [move, card] of Object.entries({ "6f": "QH", d: "9D" })) {
    play(session, move);
    session.name(card);
  }
  assert.equal(session.correct("QH", "QD"), 0);
  assert.equal(session.app.position.columns[5].at(-1), "QD");
  assert.ok(session.unknown.includes("QH"));
  assert.equal(session.correct("AH", "5H"), 2);
  assert.equal(session.app.line.cursor, 0);
  session.correct("5H", "AS");
  assert.deepEqual(session.app.position.foundations, [0, 0, 0, 1]);
  session.correct("9D", "8C");
  assert.deepEqual([session.app.position.waste, session.app.position.columns[0]], [["8C"], ["9D"]]);
});

test("a game under way is entered pile by pile, and not left while it has a fault", () => {
  const session = open(workOn(emptyBoard(KLONDIKE.game, KLONDIKE.variant), true));
  const piles = [
    "KH QS",
    "8C ? 7C",
    "? ? 5S",
    "? ? ? JH",
    "? ? ? ? TC",
    "? ? ? ? ? 3S",
    "? ? ? ?",
    "2D",
    "? 4C",
  ];
  for (const [pile, cards] of piles.entries()) {
    for (const card of cards.split(" ")) {
      const { board } = session.work;
      assert.ok(card === "?" || editing.offeredFor(board, pile).includes(card));
      session.edit(
        card === "?" ? editing.withUnknown(board, pile) : editing.withAdded(board, pile, card),
      );
    }
  }
  // The foundation of spades would need the three, which is in a column.
  const offered = editing.offeredFor(session.work.board, 7);
  assert.deepEqual(
    ["2S", "4S", "AD", "3D"].filter((card) => offered.includes(card)),
    ["2S", "3D"],
  );
  session.endEditing();
  assert.ok(open(null, session.browser).work.isEditing);
  assert.deepEqual(faultsOf(session.work.board), [
    ["solve.fault.run", { card: "7C", baseCard: "8C", column: 2 }],
  ]);
  session.edit(editing.withFaceDown(session.work.board, 0));
  session.undo();
  session.edit(editing.withoutLast(session.work.board, 1));
  session.endEditing();
  assert.equal(session.asked, session.app.position.columns[6].at(-1));
  assert.equal(
    fragmentOf(session.work.board, []),
    "#v1.klondike-1.0.ad2d.xx4c..0khqs-1xx8c-2xxxx5s-3xxxxxxjh-4xxxxxxxxtc-5xxxxxxxxxx3s-3xxxxxxxx..0",
  );
});

test("the work that another replaces is kept", () => {
  const session = open(pasted(TYPED));
  play(session, "d");
  const before = session.work;
  session.replace(workOn(freshBoard(KLONDIKE.game, KLONDIKE.variant)));
  session.name("2H");
  session.replace(pasted(TYPED.replace("8C", "9C")));
  assert.deepEqual(storedWork(GAMES, session.store, EARLIER_WORK), before);
});

test("the moves outlast an edit that changes nothing, and are kept aside by one that does", () => {
  const session = open(pasted(TYPED));
  play(session, "d");
  session.name("9D");
  const before = session.work;
  session.beginEditing();
  session.endEditing();
  assert.deepEqual([session.work, session.canUndo], [before, true]);
  session.beginEditing();
  session.edit(editing.withAdded(session.work.board, 0, "7D"));
  assert.deepEqual(storedWork(GAMES, session.store, EARLIER_WORK), before);
});

test("other rules are taken only while no move stands", () => {
  const session = open(pasted(TYPED));
  const drawThree = { game: KLONDIKE.game, variant: variantOf(KLONDIKE.game, { draw: 3 }) };
  play(session, "d");
  assert.equal(session.offerRules(drawThree), false);
  session.undo();
  assert.equal(session.offerRules(drawThree), true);
  assert.equal(session.work.board.variant.id, "klondike-3");
});

test("the stored form of version 1 opens, and one that is damaged or newer is refused", () => {
  const link = "#v1.aces-up.0....05h-09c-0as-02h.4x-d.2";
  const store = new Store(new Browser().storage);
  store.write(WORK, JSON.stringify({ version: 1, link, cursor: 1, isEditing: false }));
  const { app } = open(storedWork(GAMES, store, WORK));
  assert.deepEqual([app.position.discards, app.line.moves], [["2H"], ["4x", "d"]]);
  for (const text of ["{", JSON.stringify({ version: 2, link }), '{"version":1,"link":"#v1.x"}']) {
    store.write(WORK, text);
    assert.ok(storedWork(GAMES, store, WORK) instanceof Refusal);
  }
});

test("a link that is cut short, or plays on an unknown card, is refused", () => {
  const link = fragmentOf(pasted(TYPED).board, ["37"]);
  assert.equal(pasted(`See <https://cards.example/solve/${link}>.`).cursor, 1);
  for (let end = 2; end < link.length; end++)
    refusalOf(() => workInLink(GAMES, link.slice(0, end)));
  for (const [damaged, key] of [
    [link.replace("37.1", "37-d.2"), "link.illegal"],
    [link.replace("37.1", "12.1"), "link.illegal"],
    [link.replace("#v1", "#v2"), "link.newer"],
    [link.replace("klondike-1", "klondike-2"), "link.cutShort"],
    [link.replace("0....", "0.5s..."), "link.cutShort"],
    [link + "0".repeat(LONGEST_TEXT), "solve.text.tooLong"],
  ]) {
    assert.equal(refusalOf(() => workInLink(GAMES, damaged))[0], key);
  }
});

test("pasted text that cannot be a board names its fault", () => {
  const places = { list: [["pile.column", { column: 3 }], ["solve.pile.waste"]] };
  for (const [text, phrase] of [
    [`${TYPED}Waste: 7h`, ["solve.fault.twice", { card: "7H", places }]],
    [`${TYPED}Stock: ${"? ".repeat(26)}`, ["solve.fault.tooMany", { count: 2 }]],
    [`${TYPED}Stock: 9D`, ["solve.text.missing", { count: 23 }]],
    [`${TYPED}Waste: ... 4C`, ["solve.text.notCard", { text: "…" }]],
    [TYPED.replace("7H", "7X"), ["solve.text.notCard", { text: "7X" }]],
    [TYPED.replace("? 7H", "9S ? 7H"), ["solve.fault.unknownUnder", { column: 3 }]],
    ["", ["solve.text.notBoard"]],
    ["https://cards.example/klondike/?deal=7", ["solve.text.notBoard"]],
    [TOPS.join(" "), ["solve.text.notBoard"]],
    [`${TYPED}Column 8: KH`, ["solve.text.badLine", { text: "column 8" }]],
    ["x".repeat(LONGEST_TEXT + 1), ["solve.text.tooLong", { most: LONGEST_TEXT }]],
  ]) {
    assert.deepEqual(
      refusalOf(() => pasted(text)),
      phrase,
    );
  }
  const { board, isEditing } = pasted("Column 1: 5H\nColumn 2: 9C\nDiscards: AS");
  assert.ok(isEditing);
  assert.deepEqual(faultsOf(board), [
    ["solve.fault.ace", { card: "AS" }],
    ["solve.fault.rows", { count: 49 }],
  ]);
});
