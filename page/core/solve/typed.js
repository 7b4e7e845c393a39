// Pasted text: a typed board or a deck line, as docs/formats.md has them. A test holds this equal
// to Python's reader.

import { ACE, cardOf, ORDERED_DECK, rankOf, SUITS, suitOf } from "../../games/cards.js";
import { variantOf } from "../../games/variant.js";
import { orRefusal, Refusal } from "../deals.js";
import { boardOf, checkDeck, faultsOf, freeCards, roomOn, settled, withEach } from "./board.js";
import { LONGEST_TEXT } from "./link.js";

/** @import {Variant} from "../../types.js" */
/** @import {Board, SolveGame} from "./types.js" */
/** What follows the colon, by each line's label. @typedef {Map<string, string>} Typed */

const LINE = /^(?:col(?:umn)?\s*(\d\d?)|([a-z]+))\s*(?::|(?=\d$))(.*)/i;
const AND_THE_REST = /\.{3,}\s*$/;
const SUIT_SIGNS = "♣♦♥♠♧♢♡♤";

/** @param {string} text */
const excerpt = (text) => (text.length > 20 ? `${text.slice(0, 20)}…` : text);

/** @param {string} word */
function cardIn(word) {
  if (/^\?\??$/.test(word)) return null;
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
  (text.split("#")[0].match(/[^\s.,;|"'()[\]<>]+/g) ?? []).filter(
    (word) => !/^(--?|none|empty)$/i.test(word),
  );

function pileIn(text = "") {
  if (text.split("#")[0].includes("...")) throw new Refusal(["solve.text.notCard", { text: "…" }]);
  return wordsIn(text).map(cardIn);
}

/** @param {string[]} lines @returns {Typed} */
function labelled(lines) {
  const typed = new Map();
  for (const line of lines) {
    const [, column, name = "", text] = LINE.exec(line) ?? [];
    const label = column
      ? `column ${Number(column)}`
      : name.toLowerCase().replace(/^(foundation|discard)$/, "$1s");
    if (!label || typed.has(label))
      throw new Refusal(["solve.text.badLine", { text: excerpt(line) }]);
    typed.set(label, text);
  }
  return typed;
}

/** @param {SolveGame} game */
const columnLabels = (game) =>
  Array.from({ length: game.columnCount }, (_, at) => `column ${at + 1}`);

/** The labels that a game has no use for. @param {SolveGame} game @param {Typed} typed */
function strayLabels(game, typed) {
  const labels = [...columnLabels(game), ...Object.keys(game.options), "stock", game.gonePile];
  if (game.hasWaste) labels.push("waste", "recycles");
  return [...typed.keys()].filter((label) => !labels.includes(label));
}

/** @param {SolveGame} game @param {Typed} typed @param {Variant} chosen for text that has no rules */
function variantIn(game, typed, chosen) {
  const stated = Object.entries(game.options).filter(([name]) => typed.has(name));
  if (!stated.length && chosen.id.startsWith(game.id)) return chosen;
  const options = stated.map(([name, { values, refusal }]) => {
    const text = `${typed.get(name)}`.trim();
    const value = values.find((one) => one && `${one}` === text);
    if (!value) throw new Refusal([refusal, { text: excerpt(text) }]);
    return [name, value];
  });
  return variantOf(game, Object.fromEntries(options));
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

/** @param {SolveGame} game @param {Typed} typed @param {Variant} chosen @returns {Board} */
function boardIn(game, typed, chosen) {
  const recycles = typed.get("recycles")?.trim() ?? "0";
  if (!/^\d$/.test(recycles)) throw new Refusal(["solve.fault.passes"]);
  const stock = typed.get("stock");
  const board = settled({
    game,
    variant: variantIn(game, typed, chosen),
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
  throw new Refusal(["solve.text.missing", { count }]);
}

/** @param {Pick<Board, "game" | "variant">} rules @param {(string | null)[]} deck */
function dealtFrom(rules, deck) {
  const { game, variant } = rules;
  const places = game.listing(game.opening(ORDERED_DECK, variant.options));
  const board = boardOf(
    rules,
    withEach(places, (place) => deck[ORDERED_DECK.indexOf(place)]),
  );
  checkDeck(board);
  return board;
}

/** The board may have faults that editing can mend.
 * @param {SolveGame[]} games @param {string} text
 * @param {Pick<Board, "game" | "variant">} chosen what holds unless the text says otherwise */
export function readTyped(games, text, chosen) {
  if (text.length > LONGEST_TEXT) throw new Refusal(["solve.text.tooLong", { most: LONGEST_TEXT }]);
  const lines = text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !/^(#|\/\/)/.test(line));
  const words = wordsIn(lines.join(" "));
  if (words.length === ORDERED_DECK.length && !lines.join().includes(":"))
    return dealtFrom(chosen, words.map(cardIn));
  if (!lines.some((line) => LINE.test(line) && !line.includes("://")))
    throw new Refusal(["solve.text.notBoard"]);
  const typed = labelled(lines);
  const [[stray]] = games
    .map((game) => strayLabels(game, typed))
    .sort((a, b) => a.length - b.length);
  const fitting = [chosen.game, ...games].filter((game) => !strayLabels(game, typed).length);
  const readings = fitting.map((game) => orRefusal(() => boardIn(game, typed, chosen.variant)));
  const board =
    readings.find((each) => !(each instanceof Refusal) && !faultsOf(each).length) ??
    readings[0] ??
    new Refusal(["solve.text.badLine", { text: excerpt(stray) }]);
  if (board instanceof Refusal) throw board;
  return board;
}
