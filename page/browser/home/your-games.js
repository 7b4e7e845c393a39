// "Your games": the wins by game and difficulty, and the file that carries everything elsewhere.

import { Refusal } from "../../core/deals.js";
import { movesFragment } from "../../core/links.js";
import { exportGames, findDeal, importGames } from "../../core/transfer.js";
import { allWins, GRADES, winningMoves } from "../../core/wins.js";
import { clock } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { sentences, t } from "../words.js";

/** @import {Deals} from "../../core/deals.js" */
/** @import {Library} from "../../core/transfer.js" */
/** @import {Win} from "../../core/wins.js" */

const WINS_LISTED = 10;
/** Some browsers read the file only after the click has been handled. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @param {Deals} deals @param {(Win & {id: string})[]} wins */
function winList(deals, wins) {
  const list = el("ul");
  const more = button({ label: t("compete.more"), run: listMore });
  function listMore() {
    for (const win of wins.splice(0, WINS_LISTED)) {
      const deal = findDeal([deals], win.id);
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

/** @param {Deals} deals @param {Library} library @param {boolean} isOpen */
function winsOf(deals, { store }, isOpen) {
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

/** @param {Library} library @param {() => Promise<boolean>} gradeWins says whether it graded any
 * @param {() => void} onImport */
export function openYourGames(library, gradeWins, onImport) {
  const lists = el("div");
  const outcome = el("p", { role: "status" });
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: "" });
  let isBusy = false;

  function draw() {
    const open = [...lists.children].map((list) => list.hasAttribute("open"));
    lists.replaceChildren(
      ...library.games.map((deals, index) => winsOf(deals, library, open[index])),
    );
  }
  function refresh() {
    draw();
    gradeWins().then((hasGraded) => hasGraded && draw(), console.warn);
  }

  /** @param {() => Promise<string>} work gives what to say of it */
  async function perform(work) {
    if (isBusy) return;
    isBusy = true;
    outcome.className = "muted";
    outcome.textContent = t("games.checking");
    try {
      outcome.textContent = await work();
    } catch (error) {
      outcome.className = "problem";
      outcome.textContent = error instanceof Refusal ? t(...error.phrase) : t("import.unreadable");
    }
    isBusy = false;
  }

  async function download() {
    const file = `winnable-${clock.today()}.json`;
    const href = URL.createObjectURL(
      new Blob([await exportGames(library)], { type: "application/json" }),
    );
    el("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    return t("games.exported", { file });
  }

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    await perform(async () => {
      const { wins, games } = await importGames(file, library);
      return sentences([
        ["import.wins", { count: wins }],
        ["import.games", { count: games }],
      ]);
    });
    picker.value = "";
    refresh();
    onImport();
  });

  refresh();
  const actions = [
    button({ label: t("games.export"), run: () => perform(download) }),
    button({ label: t("games.import"), run: () => picker.click() }),
  ];
  openDialog({
    title: t("games.title"),
    body: [
      lists,
      el("p", { class: "muted" }, t("games.carry")),
      el("div", { class: "pairs" }, ...actions),
      picker,
      outcome,
    ],
  });
}
