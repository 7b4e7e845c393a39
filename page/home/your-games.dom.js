// "Your games": unfinished games, wins and losses, and the file that carries them elsewhere.

import { COACHED_GAMES } from "../coach/coached-games.js";
import { movesFragment } from "../deals/links.js";
import { kernel } from "../engine/engine.dom.js";
import { Solver } from "../engine/solver.js";
import { branchAddress } from "../play/state.js";
import { chooseLanguage, chosenLanguage } from "../settings/language.dom.js";
import { fileControls } from "../store/file-of-games.dom.js";
import { reviewedGames } from "../store/mistakes.js";
import { allSaves, branchOf } from "../store/saves.js";
import { howFar, isUnfinished } from "../store/unfinished.js";
import { allWins, GRADES, winningMoves } from "../store/wins.js";
import { openDialog } from "../ui/dialog.dom.js";
import { button, el } from "../ui/elements.dom.js";
import { leaveSpareEntry } from "../ui/history.dom.js";
import { site } from "../ui/site.dom.js";
import { Task } from "../ui/task.js";
import { t } from "../ui/words.js";
import { gradeWins } from "./judge-games.js";
import { mistakesView } from "./mistakes.dom.js";
import "./your-games.css";

/** @import {Deals} from "../deals/deals.js" */
/** @import {Save} from "../store/saves.js" */
/** @import {Context} from "../types.js" */
/** @import {Win} from "../store/wins.js" */
/** @import {Deal} from "../types.js" */

const ROWS_LISTED = 10;

/** @param {Deals} deals @param {Deal} deal @param {string} detail
 * @param {{query: string, fragment?: string, canReview: boolean}} game */
function row(deals, deal, detail, { query, fragment = "", canReview }) {
  const [address, title] = [`${deals.game.id}/${query}`, t(...deal.title)];
  const review = {
    href: `${address}&review${fragment}`,
    "aria-label": t("games.review", { title }),
  };
  return el(
    "li",
    {},
    el("a", { href: address + fragment }, title),
    el("span", { class: "muted" }, detail),
    canReview && deal.thresholds ? el("a", review, t("coach.review")) : "",
  );
}

/** @param {Deals} deals @param {Win & {id: string}} win */
function winRow(deals, win) {
  const deal = deals.fromId(win.id);
  if (!deal) return "";
  const moves = winningMoves(deal, win) ?? [];
  const detail = moves.length ? t("menu.saved", { count: moves.length }) : "";
  const game = { query: deal.query, fragment: movesFragment(moves), canReview: moves.length > 0 };
  return row(deals, deal, detail, game);
}

/** @param {Deals} deals @param {Save & {key: string}} save */
function saveRow(deals, save) {
  const [deal, branch] = [deals.fromId(save.deal), branchOf(save.key)];
  if (!deal) return "";
  const game = { query: branchAddress(deal, branch), canReview: true };
  return row(deals, deal, t(...howFar(save)), game);
}

/** A few rows at a time, since each is dealt and replayed.
 * @template T @param {T[]} items @param {(item: T) => Node | string} rowOf */
function pagedList(items, rowOf) {
  const list = el("ul");
  const more = button({ label: t("compete.more"), run: listMore });
  function listMore() {
    const rows = items.splice(0, ROWS_LISTED).map(rowOf);
    const hadFocus = document.activeElement === more;
    list.append(...rows);
    more.toggleAttribute("hidden", !items.length);
    const first = rows.find((each) => each instanceof Element);
    if (hadFocus) first?.querySelector("a")?.focus();
  }
  listMore();
  return [list, more];
}

/** @param {Deals} deals @param {(Win & {id: string})[]} wins */
const winsByGrade = (deals, wins) =>
  [...GRADES, null].flatMap((grade) => {
    const alike = wins.filter((win) => win.grade === grade);
    if (!alike.length) return [];
    const heading = t("games.group", { name: t(`grade.${grade ?? "none"}`), count: alike.length });
    return [el("h4", {}, heading), ...pagedList(alike, (win) => winRow(deals, win))];
  });

/** @param {Context} context */
const winsIn = ({ store, deals }) => allWins(store).filter(({ id }) => deals.hasBegun(id));

/** Lists the wins by their new grades, unless that would take the focus from the player.
 * @param {HTMLElement} holder */
function regroupWins(holder) {
  const details = holder.querySelector("[data-section=won]");
  if (!details || details.querySelector(":is(a, button):focus")) return;
  for (const part of [...details.children].slice(1)) part.remove();
  details.dispatchEvent(new Event("toggle"));
}

/** @param {Context} context @param {(Save & {key: string})[]} saves @param {number} winCount
 * @param {Set<string>} opened the names of the sections that are unfolded */
function sectionsOf(context, saves, winCount, opened) {
  const { deals } = context;
  /** @param {string} name @param {string} summary @param {() => Node[]} fill */
  function section(name, summary, fill) {
    const id = `${deals.game.id}/${name}`;
    const details = el(
      "details",
      { class: "wins", "data-section": name },
      el("summary", {}, summary),
    );
    function follow() {
      opened[details.open ? "add" : "delete"](id);
      if (details.open && details.childElementCount === 1) details.append(...fill());
    }
    details.addEventListener("toggle", follow);
    details.open = opened.has(id);
    follow();
    return details;
  }
  /** @param {(Save & {key: string})[]} list */
  const listed = (list) => pagedList(list, (save) => saveRow(deals, save));
  const unfinished = saves.filter((save) => save.state === "playing" && isUnfinished(save));
  const lost = saves.filter((save) => save.state === "stuck");
  const sections = [
    unfinished.length &&
      section("unfinished", t("games.unfinished", { count: unfinished.length }), () =>
        listed(unfinished),
      ),
    winCount &&
      section("won", t("games.winCount", { count: winCount }), () =>
        winsByGrade(deals, winsIn(context)),
      ),
    lost.length &&
      section("lost", t("games.lost", { count: lost.length }), () => [...listed(lost)]),
  ].filter((each) => each !== 0);
  const none = el("p", { class: "muted" }, t("games.none"));
  return [el("h3", {}, t(...deals.game.name)), ...(sections.length ? sections : [none])];
}

/** @param {Context[]} contexts in the order of COACHED_GAMES @param {() => void} onImport */
export function openYourGames(contexts, onImport) {
  const [{ store }] = contexts;
  const languageBefore = chosenLanguage();
  const lists = el("div");
  const opened = new Set(contexts.map((context) => `${context.deals.game.id}/unfinished`));
  const tables = COACHED_GAMES.map((game, place) => {
    const table = {
      context: contexts[place],
      game,
      solver: new Solver(kernel, game, site.budgets),
    };
    return { ...table, holder: el("div"), mistakes: mistakesView(table) };
  });
  lists.append(...tables.flatMap(({ holder, mistakes }) => [holder, mistakes.section]));
  const working = new Task();

  function draw() {
    const allSaved = allSaves(store);
    for (const { context, holder, mistakes } of tables) {
      const { deals } = context;
      const saves = allSaved.filter(({ deal }) => deals.hasBegun(deal));
      const wins = winsIn(context);
      holder.replaceChildren(...sectionsOf(context, saves, wins.length, opened));
      const hasFinished = wins.length || saves.some(({ state }) => state !== "playing");
      // A lost game that has been started again still counts.
      mistakes.section.hidden = !hasFinished && !reviewedGames(context).length;
    }
  }

  /** The games take turns, since they share one kernel. */
  async function refresh() {
    const signal = working.restart();
    draw();
    for (const { context, solver, holder } of tables) {
      if (await gradeWins(context, solver, signal).catch(() => false)) regroupWins(holder);
    }
    for (const { mistakes } of tables) if (!signal.aborted) await mistakes.fill(signal);
  }

  const file = fileControls(() => {
    refresh();
    onImport();
  });
  refresh();
  openDialog({
    title: t("games.title"),
    body: [
      lists,
      el("p", { class: "muted" }, t("games.carry")),
      el("div", { class: "pairs" }, file.exportButton, file.importButton),
      file.outcome,
    ],
    onClose() {
      working.restart();
      // A file may have brought a language, which waits until its outcome has been read.
      const language = chosenLanguage();
      if (language && language !== languageBefore) leaveSpareEntry(() => chooseLanguage(language));
    },
  });
}
