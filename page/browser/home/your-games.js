// "Your games": unfinished games, wins and losses, and the file that carries them elsewhere.

import { gradeWins } from "../../core/grades.js";
import { movesFragment } from "../../core/links.js";
import { judgedGames } from "../../core/mistakes.js";
import { allSaves, branchOf, isUnfinished } from "../../core/saves.js";
import { Solver } from "../../core/solver.js";
import { branchAddress } from "../../core/state.js";
import { allWins, GRADES, winningMoves } from "../../core/wins.js";
import { ALL_GAMES } from "../../games/all-whole.js";
import { fileControls } from "../file-of-games.js";
import { howFar } from "../saved-game.js";
import { site } from "../site.js";
import { kernel } from "../solver/kernel.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../words.js";
import { mistakesView } from "./mistakes-view.js";
import "../../styles/games-list.css";

/** @import {App} from "../../core/app.js" */
/** @import {Deals} from "../../core/deals.js" */
/** @import {Save} from "../../core/saves.js" */
/** @import {World} from "../../core/state.js" */
/** @import {Win} from "../../core/wins.js" */
/** @import {Deal} from "../../types.js" */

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
  return row(deals, deal, howFar(save), game);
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

/** @param {World} world */
const winsIn = ({ store, deals }) => allWins(store).filter(({ id }) => deals.hasBegun(id));

/** Lists the wins by their new grades, unless that would take the focus from the player.
 * @param {HTMLElement} holder */
function regroupWins(holder) {
  const details = holder.querySelector("[data-section=won]");
  if (!details || details.querySelector(":is(a, button):focus")) return;
  for (const part of [...details.children].slice(1)) part.remove();
  details.dispatchEvent(new Event("toggle"));
}

/** @param {World} world @param {(Save & {key: string})[]} saves @param {number} winCount
 * @param {Set<string>} opened the names of the sections that are unfolded */
function sectionsOf(world, saves, winCount, opened) {
  const { deals } = world;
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
        winsByGrade(deals, winsIn(world)),
      ),
    lost.length &&
      section("lost", t("games.lost", { count: lost.length }), () => [
        ...listed(lost),
        el("p", { class: "muted" }, t("games.lostKept")),
      ]),
  ].filter((each) => each !== 0);
  const none = el("p", { class: "muted" }, t("games.none"));
  return [el("h3", {}, t(...deals.game.name)), ...(sections.length ? sections : [none])];
}

/** @param {App[]} apps in the order of ALL_GAMES @param {() => void} onImport */
export function openYourGames(apps, onImport) {
  const [app] = apps;
  const { store } = app.world;
  const lists = el("div");
  const opened = new Set(apps.map(({ world }) => `${world.deals.game.id}/unfinished`));
  const tables = ALL_GAMES.map((game, place) => {
    const table = { app: apps[place], game, solver: new Solver(kernel, game, site.budgets) };
    return { ...table, holder: el("div"), mistakes: mistakesView(table) };
  });
  lists.append(...tables.flatMap(({ holder, mistakes }) => [holder, mistakes.section]));
  let working = new AbortController();

  function draw() {
    const allSaved = allSaves(store);
    for (const { app, holder, mistakes } of tables) {
      const { deals } = app.world;
      const saves = allSaved.filter(({ deal }) => deals.hasBegun(deal));
      const wins = winsIn(app.world);
      holder.replaceChildren(...sectionsOf(app.world, saves, wins.length, opened));
      const hasFinished = wins.length || saves.some(({ state }) => state !== "playing");
      // A lost game that has been started again still counts.
      mistakes.section.hidden = !hasFinished && !judgedGames(store, deals).length;
    }
  }

  /** The games take turns, since they share one kernel. */
  async function refresh() {
    working.abort();
    working = new AbortController();
    const { signal } = working;
    draw();
    for (const { app, solver, holder } of tables) {
      if (await gradeWins(app, solver, signal).catch(() => false)) regroupWins(holder);
    }
    for (const { mistakes } of tables) if (!signal.aborted) await mistakes.fill(signal);
  }

  const file = fileControls(app, () => {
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
      working.abort();
      file.followLanguage();
    },
  });
}
