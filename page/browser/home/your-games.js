// "Your games": the wins by game and difficulty, and the file that carries everything elsewhere.

import { movesFragment } from "../../core/links.js";
import { allWins, GRADES, winningMoves } from "../../core/wins.js";
import { allDeals, fileControls } from "../file-of-games.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../words.js";
import "../../styles/games-list.css";

/** @import {App} from "../../core/app.js" */
/** @import {Deals} from "../../core/deals.js" */
/** @import {Store} from "../../core/store.js" */
/** @import {Win} from "../../core/wins.js" */

const WINS_LISTED = 10;

/** @param {Deals} deals @param {(Win & {id: string})[]} wins */
function winList(deals, wins) {
  const list = el("ul");
  const more = button({ label: t("compete.more"), run: listMore });
  function listMore() {
    for (const win of wins.splice(0, WINS_LISTED)) {
      const deal = deals.fromId(win.id);
      if (!deal) continue;
      const moves = winningMoves(deal, win) ?? [];
      const href = `${deals.game.id}/${deal.query}${movesFragment(moves)}`;
      const length = moves.length ? t("menu.saved", { count: moves.length }) : "";
      list.append(
        el(
          "li",
          {},
          el("a", { href }, t(...deal.title)),
          " ",
          el("span", { class: "muted" }, length),
        ),
      );
    }
    more.toggleAttribute("hidden", !wins.length);
  }
  listMore();
  return [list, more];
}

/** @param {Deals} deals @param {Store} store @param {boolean} isOpen */
function winsOf(deals, store, isOpen) {
  const wins = allWins(store).filter(({ id }) => deals.owns(id));
  const groups = [...GRADES, null].flatMap((grade) => {
    const alike = wins.filter((win) => win.grade === grade);
    const heading = t("games.group", { name: t(`grade.${grade ?? "none"}`), count: alike.length });
    return alike.length ? [el("h3", {}, heading), ...winList(deals, alike)] : [];
  });
  const summary = t(wins.length ? "games.group" : "games.noWins", {
    name: deals.game.name,
    count: wins.length,
  });
  if (!wins.length) return el("p", { class: "wins" }, summary);
  return el(
    "details",
    { class: "wins", open: isOpen ? "" : null },
    el("summary", {}, summary),
    ...groups,
  );
}

/** @param {App} app @param {() => Promise<boolean>} gradeWins says whether it graded any
 * @param {() => void} onImport */
export function openYourGames(app, gradeWins, onImport) {
  const lists = el("div");

  function draw() {
    const open = [...lists.children].map((list) => list.hasAttribute("open"));
    lists.replaceChildren(
      ...allDeals.map((deals, index) => winsOf(deals, app.world.store, open[index])),
    );
  }
  function refresh() {
    draw();
    gradeWins().then((hasGraded) => hasGraded && draw(), console.warn);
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
    onClose: file.followLanguage,
  });
}
