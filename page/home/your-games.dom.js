// "Your games": the record of each game, its list of games, and the file that carries them elsewhere.

import { Adviser } from "../coach/adviser.js";
import { COACHED_GAMES } from "../coach/coached-games.js";
import { movesFragment } from "../deals/links.js";
import { kernel } from "../engine/engine.dom.js";
import { Solver } from "../engine/solver.js";
import { branchAddress } from "../play/state.js";
import { chooseLanguage, chosenLanguage } from "../settings/language.dom.js";
import { fileControls } from "../store/file-of-games.dom.js";
import { branchOf } from "../store/saves.js";
import { localDate } from "../store/storage.dom.js";
import { howFar } from "../store/unfinished.js";
import { winningMoves } from "../store/wins.js";
import { openDialog } from "../ui/dialog.dom.js";
import { button, el } from "../ui/elements.dom.js";
import { leaveSpareEntry } from "../ui/history.dom.js";
import { site } from "../ui/site.dom.js";
import { Task } from "../ui/task.js";
import { t } from "../ui/words.js";
import { mistakesView } from "./mistakes.dom.js";
import { recordOf } from "./record.js";
import "./your-games.css";

/** @import {Deals} from "../deals/deals.js" */
/** @import {Context, Phrase} from "../types.js" */
/** @import {Entry, Tally} from "./record.js" */

const ROWS_LISTED = 10;
const FIGURES = /** @type {const} */ (["begun", "won", "share", "fewest"]);

/** @param {Deals} deals @param {Tally[]} tallies */
function recordTable(deals, tallies) {
  const rows = tallies.map(({ example, begun, won, fewest }) => {
    const deal = deals.fromId(example);
    if (!deal) return "";
    const rules = deal.date
      ? t("games.dailies")
      : t(...(deals.game.rulesName?.(deal.variant.options) ?? deals.game.name));
    const share = t("chance.percent", { percent: Math.floor((100 * won) / begun) });
    const figures = [begun, won, share, fewest < Infinity ? fewest : "–"];
    const cells = figures.map((figure) => el("td", {}, t("games.figure", { text: figure })));
    return el("tr", {}, el("th", { scope: "row" }, rules), ...cells);
  });
  const heads = FIGURES.map((name) => el("th", { scope: "col" }, t(`games.${name}`)));
  return el("table", { class: "record" }, el("tr", {}, el("td"), ...heads), ...rows);
}

/** @param {Deals} deals @param {Entry} entry */
function gameRow(deals, entry) {
  const deal = deals.fromId(entry.deal);
  if (!deal) return [];
  const moves = "win" in entry ? (winningMoves(deal, entry.win) ?? []) : entry.save.moves;
  const query = "win" in entry ? deal.query : branchAddress(deal, branchOf(entry.save.key));
  const fragment = "win" in entry ? movesFragment(moves) : "";
  /** @type {Phrase} */
  const how =
    "save" in entry
      ? howFar(entry.save)
      : [moves.length ? "games.wonIn" : "calendar.won", { count: moves.length }];
  const [address, title] = [`${deals.game.id}/${query}`, t(...deal.title)];
  const review = {
    href: `${address}&review${fragment}`,
    "aria-label": t("games.reviewOf", { title }),
  };
  return el(
    "li",
    {},
    el("a", { href: address + fragment }, title),
    moves.length && deal.thresholds ? el("a", review, t("games.review")) : "",
    el(
      "small",
      {},
      entry.time ? t("games.playedOn", { moves: how, date: localDate(entry.time) }) : t(...how),
    ),
  );
}

/** A few rows at a time, since each is dealt and replayed.
 * @param {Deals} deals @param {Entry[]} entries */
function gameList(deals, entries) {
  const list = el("ul", { class: "game-list" });
  const more = button({ label: t("compete.more"), run: () => listMore(ROWS_LISTED) });
  /** @param {number} count */
  function listMore(count) {
    const rows = entries.splice(0, count).flatMap((entry) => gameRow(deals, entry));
    const hadFocus = document.activeElement === more;
    list.append(...rows);
    more.hidden = !entries.length;
    if (hadFocus) rows[0]?.querySelector("a")?.focus();
  }
  listMore(3);
  return [list, more];
}

/** @param {Context[]} contexts in the order of COACHED_GAMES @param {() => void} onImport */
export function openYourGames(contexts, onImport) {
  const languageBefore = chosenLanguage();
  const records = el("div", { class: "records" });
  const drawing = new Task();

  function draw() {
    const signal = drawing.restart();
    const parts = COACHED_GAMES.flatMap((game, place) => {
      const context = contexts[place];
      const [heading, { tallies, entries }] = [el("h3", {}, t(...game.name)), recordOf(context)];
      if (!tallies.length) return [heading, el("p", { class: "muted" }, t("games.none"))];
      const adviser = new Adviser(game, new Solver(kernel, game, site.budgets));
      return [
        heading,
        recordTable(context.deals, tallies),
        mistakesView(adviser, context, signal),
        ...gameList(context.deals, entries),
      ];
    });
    records.replaceChildren(...parts);
  }

  // Back from a game or a lesson then leads to this list again.
  records.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) history.replaceState(history.state, "", "#games");
  });
  const file = fileControls(() => {
    draw();
    onImport();
  });
  draw();
  openDialog({
    title: t("games.title"),
    body: [
      records,
      el("p", { class: "muted" }, t("games.carry")),
      el("div", { class: "pairs" }, file.exportButton, file.importButton),
      file.outcome,
    ],
    onClose() {
      drawing.restart();
      // A file may have brought a language, which waits until its outcome has been read.
      const language = chosenLanguage();
      if (language && language !== languageBefore) leaveSpareEntry(() => chooseLanguage(language));
    },
  });
}
