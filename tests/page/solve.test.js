// Solve my game, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../page/deals/deals.js";
import { shuffledDeck } from "../../page/deals/shuffle.js";
import { acesUpToSolve } from "../../page/games/aces-up/listing.js";
import { klondikeToSolve } from "../../page/games/klondike/listing.js";
import { offeredVariants, variantOf } from "../../page/games/variant.js";
import { emptyBoard, faultsOf, freshBoard } from "../../page/solve/board.js";
import * as editing from "../../page/solve/editing.js";
import {
  enteredInLink,
  enteredInText,
  enteredOn,
  LAST,
  storedGame,
} from "../../page/solve/entered-game.js";
import { fragmentOf, LONGEST_TEXT } from "../../page/solve/link.js";
import { Session } from "../../page/solve/session.js";
import { allSaves } from "../../page/store/saves.js";
import { Store } from "../../page/store/store.js";
import { Browser, siteData, solveNow } from "./support.js";

const PATTERNS = siteData("solve").patterns;
const GAMES = [klondikeToSolve, acesUpToSolve];
const KLONDIKE = { game: klondikeToSolve, variant: variantOf(klondikeToSolve) };
const TOPS = ["8C", "3C", "7H", "2D", "JD", "AH", "8S"];
const TYPED = TOPS.map((card, at) => `Column ${at + 1}: ${"? ".repeat(at)}${card}\n`).join("");

/** With no game, the last one that was stored. */
function open(entered, browser = new Browser()) {
  const store = new Store(browser.storage);
  const first = entered ?? storedGame(GAMES, store, store.read(LAST));
  return Object.assign(new Session(first, { store, clock: browser.clock }), { browser, store });
}

const pasted = (text) => enteredInText(PATTERNS, GAMES, text, KLONDIKE)[0];
const play = (session, move) => session.act({ type: "play", moves: [move] });
const kept = ({ store }) => allSaves(store).map(({ key }) => storedGame(GAMES, store, key));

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
  const { game } = session;
  let count = 0;
  for (; session.asked; count++) {
    const at = game.piles(session.position).findIndex(({ cards }) => cards.includes(session.asked));
    const index = game.piles(session.position)[at].cards.indexOf(session.asked);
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
      let session = open(enteredOn(freshBoard(game, variant)));
      let asked = answer(session, real);
      assert.equal(asked, game.columnCount);
      for (const [index, move] of line.entries()) {
        play(session, move);
        if (index % 25 === 3) session = open(null, session.browser);
        real = real.play(move);
        const named = answer(session, real);
        asked += named;
        if (!named) continue;
        session.act({ type: "undo" });
        session.act({ type: "redo" });
        assert.equal(session.asked, undefined);
      }
      assert.ok(session.position.isWon);
      assert.equal(asked, 52);
      assert.equal(kept(session).length, 1);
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
    [session.timeline.cursor, session.asked, session.canUndo],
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
  assert.equal(session.position.columns[5].at(-1), "QD");
  assert.ok(session.unknown.includes("QH"));
  assert.equal(session.correct("AH", "5H"), 2);
  assert.equal(session.timeline.cursor, 0);
  session.correct("5H", "AS");
  assert.deepEqual(session.position.foundations, [0, 0, 0, 1]);
  session.correct("9D", "8C");
  assert.deepEqual([session.position.waste, session.position.columns[0]], [["8C"], ["9D"]]);
});

test("a game under way is entered pile by pile, and not left while it has a fault", () => {
  const session = open(enteredOn(emptyBoard(KLONDIKE.game, KLONDIKE.variant), true));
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
      const { board } = session.entered;
      assert.ok(card === "?" || editing.offeredFor(board, pile).includes(card));
      session.edit(
        card === "?" ? editing.withUnknown(board, pile) : editing.withAdded(board, pile, card),
      );
    }
  }
  // The foundation of spades would need the three, which is in a column.
  const offered = editing.offeredFor(session.entered.board, 7);
  assert.deepEqual(
    ["2S", "4S", "AD", "3D"].filter((card) => offered.includes(card)),
    ["2S", "3D"],
  );
  session.endEditing();
  assert.ok(open(null, session.browser).entered.isEditing);
  assert.deepEqual(faultsOf(session.entered.board), [
    ["solve.fault.run", { card: "7C", baseCard: "8C", column: 2 }],
  ]);
  session.edit(editing.withFaceDown(session.entered.board, 0));
  session.undo();
  session.edit(editing.withoutLast(session.entered.board, 1));
  session.endEditing();
  assert.equal(session.asked, session.position.columns[6].at(-1));
  assert.equal(
    fragmentOf(session.entered.board, []),
    "#v1.klondike-1.0.ad2d.xx4c..0khqs-1xx8c-2xxxx5s-3xxxxxxjh-4xxxxxxxxtc-5xxxxxxxxxx3s-3xxxxxxxx..0",
  );
});

test("a link that is played on twice replaces no board", () => {
  const session = open(pasted(TYPED));
  play(session, "d");
  const before = session.entered;
  for (let visit = 0; visit < 2; visit++) {
    session.open(pasted(TYPED.replace("8C", "9C")));
    play(session, "d");
  }
  assert.deepEqual([kept(session).length, kept(session).at(-1)], [3, before]);
});

test("the moves outlast an edit that changes nothing, and are kept aside by one that does", () => {
  const session = open(pasted(TYPED));
  play(session, "d");
  session.name("9D");
  const before = session.entered;
  session.beginEditing();
  session.endEditing();
  assert.deepEqual([session.entered, session.canUndo], [before, true]);
  session.beginEditing();
  session.edit(editing.withAdded(session.entered.board, 0, "7D"));
  assert.deepEqual(kept(session).at(-1), before);
});

test("other rules are taken only while no move stands", () => {
  const session = open(pasted(TYPED));
  const drawThree = { game: KLONDIKE.game, variant: variantOf(KLONDIKE.game, { draw: 3 }) };
  play(session, "d");
  assert.equal(session.offerRules(drawThree), false);
  session.open(pasted(TYPED));
  assert.equal(session.offerRules(drawThree), true);
  assert.equal(session.entered.board.variant.id, "klondike-3");
});

test("a link that is cut short, or plays on an unknown card, is refused", () => {
  const link = fragmentOf(pasted(TYPED).board, ["37"]);
  assert.equal(pasted(`See <https://cards.example/solve/${link}>.`).cursor, 1);
  for (let end = 2; end < link.length; end++)
    refusalOf(() => enteredInLink(GAMES, link.slice(0, end)));
  for (const [damaged, key] of [
    [link.replace("37.1", "37-d.2"), "link.illegal"],
    [link.replace("37.1", "12.1"), "link.illegal"],
    [link.replace("#v1", "#v2"), "link.newer"],
    [link.replace("klondike-1", "klondike-2"), "link.cutShort"],
    [link.replace("0....", "0.5s..."), "link.cutShort"],
    [link + "0".repeat(LONGEST_TEXT), "solve.text.tooLong"],
  ]) {
    assert.equal(refusalOf(() => enteredInLink(GAMES, damaged))[0], key);
  }
});

test("pasted text that cannot be a board names its fault", () => {
  const command = "winnable deal klondike --file FILE --format board";
  const places = { list: [["pile.column", { column: 3 }], ["solve.pile.waste"]] };
  for (const [text, phrase] of [
    [`${TYPED}Waste: 7h`, ["solve.fault.twice", { card: "7H", places }]],
    [`${TYPED}Stock: ${"? ".repeat(26)}`, ["solve.fault.tooMany", { count: 2 }]],
    [`${TYPED}Stock: 9D`, ["solve.text.missing", { count: 23 }]],
    [`${TYPED}Waste: ... 4C`, ["solve.text.notCard", { text: "…" }]],
    [TYPED.replace("7H", "7X"), ["solve.text.notCard", { text: "7x" }]],
    [TYPED.replace("? 7H", "9S ? 7H"), ["solve.fault.unknownUnder", { column: 3 }]],
    ["Talon: 4H\n: 8C", ["solve.text.otherFormat", { name: "PySol", command }]],
    [shuffledDeck("klondike/1").slice(1).join(" "), ["solve.text.lacks", { card: "8C" }]],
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

test("52 cards may be two boards, unless the text says how they were dealt", () => {
  const deck = shuffledDeck("klondike/1").join(" ");
  const tops = (text) =>
    enteredInText(PATTERNS, GAMES, text, KLONDIKE).map(({ board }) => board.columns[1].at(-1));
  assert.deepEqual([deck, `Dealt across\n${deck}`, `${deck} # dealt down`].map(tops), [
    ["3C", "TS"],
    ["TS"],
    ["3C"],
  ]);
  assert.equal(tops(`Aces Up\n${deck}`).length, 1);
});
