// Solve my game, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deals, Refusal } from "../../page/deals/deals.js";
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
import { Browser, SITE, siteData, solveNow } from "./support.js";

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

const dealsOf = (game) => new Deals(game, SITE);
const pasted = (text) => enteredInText(PATTERNS, GAMES, text, KLONDIKE, dealsOf)[0];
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
      assert.equal(asked, 51, "the last card follows from the others");
      assert.equal(kept(session).length, 1);
    });
  }
}

test("only a free card can be named, and Undo takes back its move and keeps the card", () => {
  const session = open(pasted(TYPED));
  play(session, "6f");
  session.name("7H");
  assert.ok(session.asked);
  session.name("QD");
  session.takeBack();
  assert.ok(session.unknown.includes("QD") && session.asked);
  session.name("QH");
  session.undo();
  assert.deepEqual([session.timeline.cursor, session.asked], [0, undefined]);
  assert.ok(!session.unknown.includes("QH"));
});

test("turning three, the covered cards may stay unknown", () => {
  const session = open(pasted(`Draw: 3\n${TYPED}`));
  play(session, "d");
  session.skipCovered();
  session.name("9D");
  const { waste } = session.board;
  assert.deepEqual([waste, session.asked], [[null, null, "9D"], undefined]);
});

test("a correction keeps the moves that still fit, and Undo or another restores the rest", () => {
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
  session.undo();
  assert.deepEqual([session.timeline.cursor, session.position.foundations], [2, [0, 0, 1, 0]]);
  session.correct("AH", "5H");
  session.correct("5H", "AS");
  assert.deepEqual(session.position.foundations, [0, 0, 0, 1]);
  session.correct("9D", "8C");
  assert.deepEqual([session.position.waste, session.position.columns[0]], [["8C"], ["9D"]]);
});

/** Enters each pile's face-down count and cards, in the order of the steps. */
function underWay(piles) {
  const session = open(enteredOn(emptyBoard(KLONDIKE.game, KLONDIKE.variant), true));
  for (const [at, [faceDown, first, ...run]] of piles.entries()) {
    const step = editing.stepsOf(session.entered.board)[at];
    if (!first) continue;
    assert.ok(editing.offeredAt(session.entered.board, step, faceDown).includes(first));
    session.edit(editing.withEntered(session.entered.board, step, first, faceDown));
    for (const suit of run) {
      const card = editing.nextInRun(session.entered.board, at).find((each) => each[1] === suit);
      session.edit(editing.withRunCard(session.entered.board, at, card));
    }
  }
  return session;
}
const COLUMNS = [
  [0, "KH", "S", "D"],
  [1, "8C"],
  [2, "5S"],
  [3, "JH"],
  [4, "TC"],
  [5, "3S"],
  [6, "9H"],
];

test("a game under way is entered by what is not implied, and a reload keeps the place", () => {
  const begun = open(null, underWay(COLUMNS.slice(0, 2)).browser);
  assert.deepEqual([begun.entered.isEditing, editing.stepReached(begun.entered.board)], [true, 2]);
  const session = underWay([...COLUMNS, [], [0, "2D"], [], [], [0, "4C"]]);
  // The foundation of spades would need the three, which is in a column.
  const { board } = session.entered;
  assert.deepEqual(editing.offeredAt(board, editing.stepsOf(board)[10]), ["AS", "2S"]);
  session.endEditing();
  assert.equal(
    fragmentOf(session.entered.board, []),
    "#v1.klondike-1.0.ad2d.4c..0khqsjd-1xx8c-2xxxx5s-3xxxxxxjh-4xxxxxxxxtc-5xxxxxxxxxx3s-6xxxxxxxxxxxx9h..0",
  );
});

test("a stock that was left out is learnt as it turns, up to where it runs out", () => {
  const session = underWay([...COLUMNS, [], [], [], [], [0, "4C"]]);
  session.endEditing();
  play(session, "d");
  session.name("7D");
  play(session, "d");
  assert.ok(session.canEndStock);
  session.endStock();
  const { stock, waste } = session.board;
  assert.deepEqual([waste.length, stock.length, stock.slice(-2)], [0, 22, ["4C", "7D"]]);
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

test("a game with moves is kept beside its edited board", () => {
  const session = open(pasted(TYPED));
  play(session, "d");
  session.name("9D");
  const before = session.entered;
  session.beginEditing(KLONDIKE.variant);
  session.edit(editing.withRunCard(session.entered.board, 0, "7D"));
  assert.deepEqual([kept(session).length, kept(session).at(-1)], [2, before]);
});

test("this site's own link to a deal is read, with its moves", () => {
  const { board, moves } = pasted("https://cards.example/klondike/?deal=1&draw=3#v1.2.6f-d");
  assert.deepEqual(
    [board.variant.id, board.columns[0], moves],
    ["klondike-3", ["8C"], ["6f", "d"]],
  );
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
