// Pasted text: a typed board or a deck line, as docs/formats.md has them. tests/data/typed-boards.txt
// holds this equal to Python's reader.

import { excerpt, orRefusal, Refusal } from "../deals/deals.js";
import { ACE, cardOf, ORDERED_DECK, rankOf, SUITS, suitOf } from "../games/cards.js";
import { variantOf } from "../games/variant.js";
import { boardOf, checkDeck, faultsOf, freeCards, roomOn, settled, withEach } from "./board.js";
import { LONGEST_TEXT } from "./link.js";
import { statedIn, statedRules } from "./stated-rules.js";

/** @import {Board, Patterns, Rules, SolveGame} from "./types.js" */
/** The cards of each pile as they were typed, by its label. @typedef {Map<string, string>} Typed */

const COMMENT = /(?:^|\s)(?:#(?![\d#])|\/\/).*/;
const AND_THE_REST = /\.{3,}\s*$/;
const SUIT_SIGNS = "♣♦♥♠♧♢♡♤";
const CONVERT = "winnable deal klondike --file FILE --format board";
const OTHER_FORMATS = { PySol: /^talon:/m, Solvitaire: /tableau piles/, KlondikeSolver: /\d{150}/ };

/** @param {string} word */
function cardIn(word) {
  if (/^(\?\??|xx?)$/.test(word)) return null;
  const code = word
    .toUpperCase()
    .replace("10", "T")
    .replace(/^([♠-♧])(.)$/, "$2$1")
    .replace(/[♠-♧]/, (sign) => SUITS[SUIT_SIGNS.indexOf(sign) % SUITS.length]);
  if (ORDERED_DECK.includes(code)) return code;
  throw new Refusal(["solve.text.notCard", { text: excerpt(word) }]);
}

/** @param {string} text */
const wordsIn = (text) =>
  (text.replace(/(\b\w\w?) (?=[♠-♧](?!\w))/g, "$1").match(/[^\s.,;|"'()[\]<>]+/g) ?? []).filter(
    (word) => !/^(--?|none|empty)$/.test(word),
  );

function pileIn(text = "") {
  if (text.includes("...")) throw new Refusal(["solve.text.notCard", { text: "…" }]);
  return wordsIn(text).map(cardIn);
}

/** @param {Patterns} patterns @param {SolveGame[]} games @param {string[]} lines @returns {Typed} */
function pilesIn(patterns, games, lines) {
  const typed = new Map();
  for (const line of lines.map((line) => line.replace(COMMENT, "").trim())) {
    const [, column, number, name, text] = new RegExp(`^(?:${patterns.pile})$`).exec(line) ?? [];
    const label =
      name?.replace(/^(foundation|discard|recycle)$/, "$1s") ??
      `column ${Number(column ?? number)}`;
    const isSlip = () =>
      new RegExp(`^(?:${patterns.slip})`).test(line) &&
      !statedIn(patterns, games, line).stated.length;
    if (text === undefined ? isSlip() : typed.has(label))
      throw new Refusal(["solve.text.badLine", { text: excerpt(line) }]);
    if (text !== undefined) typed.set(label, text);
  }
  return typed;
}

/** @param {SolveGame} game */
const columnLabels = (game) =>
  Array.from({ length: game.columnCount }, (_, at) => `column ${at + 1}`);

/** A game with the rules that are stated. A text that states none has those that were chosen.
 * @param {SolveGame} game @param {Record<string, any>} stated @param {Rules} chosen @returns {Rules} */
function rulesOf(game, { game: _, dealt, ...options }, chosen) {
  if (!Object.keys(options).length && chosen.game === game) return chosen;
  for (const [name, value] of Object.entries(options)) {
    const { values = [], refusal = "solve.text.badRule" } = game.options[name] ?? {};
    if (!values.includes(value)) throw new Refusal([refusal, { text: `${value}` }]);
  }
  return { game, variant: variantOf(game, options) };
}

/** @param {SolveGame} game @param {number} column from 1 */
function faceDownIn(game, column, text = "") {
  const marked = pileIn(text.match(/<[^<>]*>/g)?.join(" "));
  const isDown = pileIn(text).map((card) => !card || marked.includes(card));
  const count = isDown.lastIndexOf(true) + 1;
  if (isDown.slice(0, count).includes(false))
    throw new Refusal(["solve.fault.unknownUnder", { column }]);
  return game.hasFaceDown ? count : 0;
}

/** @param {SolveGame} game */
function goneIn(game, text = "") {
  const written = pileIn(text);
  const cards = written.flatMap((card) => card ?? []);
  if (cards.length < written.length) throw new Refusal(["solve.text.notCard", { text: "?" }]);
  if (game.gonePile !== "foundations") return cards;
  const builtUp = cards.flatMap((top) =>
    Array.from({ length: rankOf(top) }, (_, below) => cardOf(below + 1, suitOf(top))),
  );
  return [...new Set(builtUp)];
}

/** @param {Rules} rules @param {Typed} typed @returns {Board} */
function boardIn({ game, variant }, typed) {
  const labels = [...columnLabels(game), "stock", game.gonePile];
  if (game.hasWaste) labels.push("waste", "recycles");
  const stray = [...typed.keys()].find((label) => !labels.includes(label));
  if (stray) throw new Refusal(["solve.text.badLine", { text: stray }]);
  const recycles = typed.get("recycles")?.trim() ?? "0";
  if (!/^\d$/.test(recycles)) throw new Refusal(["solve.fault.passes"]);
  const stock = typed.get("stock");
  const board = settled({
    game,
    variant,
    columns: columnLabels(game).map((label) => pileIn(typed.get(label))),
    faceDown: columnLabels(game).map((label, at) => faceDownIn(game, at + 1, typed.get(label))),
    stock: pileIn(stock?.replace(AND_THE_REST, "")),
    waste: pileIn(typed.get("waste")),
    gone: goneIn(game, typed.get(game.gonePile)),
    recycles: Number(recycles),
  });
  checkDeck(board);
  const [free, count] = [freeCards(board), roomOn(board)];
  // Aces are never discarded, so with one out of sight the stock cannot be spent.
  const couldBeSpent =
    game.gonePile === "discards" &&
    !typed.has("discards") &&
    free.every((card) => rankOf(card) !== ACE);
  const isOpen = stock === undefined ? !couldBeSpent : AND_THE_REST.test(stock);
  if (isOpen || !count) return boardOf(board, board);
  if (couldBeSpent && count === free.length) return { ...board, gone: free };
  if (count === 1 && free.length === 1) throw new Refusal(["solve.text.lacks", { card: free[0] }]);
  throw new Refusal(["solve.text.missing", { count }]);
}

/** 52 cards, laid down each column in turn, and across the rows as a person deals them.
 * @param {Rules} rules @param {(string | null)[]} deck */
function dealtFrom(rules, deck) {
  const { game, variant } = rules;
  const places = game.listing(game.opening(ORDERED_DECK, variant.options));
  const rows = places.columns.flatMap((_, row) =>
    places.columns.flatMap((pile) => pile[row] ?? []),
  );
  const [down, across] = [ORDERED_DECK, [...rows, ...places.stock]].map((order) =>
    boardOf(
      rules,
      withEach(places, (place) => deck[order.indexOf(place)]),
    ),
  );
  const [lacking] = freeCards(down);
  if (deck.length < ORDERED_DECK.length) throw new Refusal(["solve.text.lacks", { card: lacking }]);
  checkDeck(down);
  return { down, across };
}

/** The board that a text gives, or the two that it could mean. It may have faults that editing can mend.
 * @param {Patterns} patterns @param {SolveGame[]} games @param {string} text @param {Rules} chosen */
export function readTyped(patterns, games, text, chosen) {
  if (text.length > LONGEST_TEXT) throw new Refusal(["solve.text.tooLong", { most: LONGEST_TEXT }]);
  const plain = text
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .toLowerCase();
  const [name] = Object.entries(OTHER_FORMATS).find(([, mark]) => mark.test(plain)) ?? [];
  if (name) throw new Refusal(["solve.text.otherFormat", { name, command: CONVERT }]);
  const lines = plain.split(/[\r\n]+/).map((line) => line.trim());
  const stated = statedRules(patterns, games, lines);
  /** @param {string} line */
  const isCards = (line) => !(orRefusal(() => pileIn(line)) instanceof Refusal);
  const deck = pileIn(
    lines
      .map((line) => line.replace(COMMENT, ""))
      .filter(isCards)
      .join(" "),
  );
  if (deck.length === ORDERED_DECK.length || (deck.length === 51 && !deck.includes(null))) {
    const { down, across } = dealtFrom(rulesOf(stated.game ?? chosen.game, stated, chosen), deck);
    const isAlike = `${down.columns}` === `${across.columns}`;
    return stated.dealt === "across" ? [across] : stated.dealt || isAlike ? [down] : [down, across];
  }
  if (!lines.some((line) => new RegExp(`^(?:${patterns.pile})`).test(line)))
    throw new Refusal(["solve.text.notBoard"]);
  const typed = pilesIn(patterns, games, lines);
  const readings = (stated.game ? [stated.game] : [chosen.game, ...games]).map((game) =>
    orRefusal(() => boardIn(rulesOf(game, stated, chosen), typed)),
  );
  const boards = readings.flatMap((each) => (each instanceof Refusal ? [] : each));
  const board = boards.find((each) => !faultsOf(each).length) ?? boards[0] ?? readings[0];
  if (board instanceof Refusal) throw board;
  return [board];
}
