// A day's board, as a table and a chart. Names only ever become text.

import { el } from "../ui/elements.dom.js";
import { countLetters } from "../ui/whole-words.dom.js";
import { dateName, t } from "../ui/words.js";

/** @import {Board, Entry} from "./standings.js" */

const FEWEST_RUNS_CHARTED = 10;

/** @param {Board} board @param {string} date */
export function boardTable({ entries, total, you }, date) {
  const rows = entries.map((entry, index) => row(entry, index === you?.index));
  if (you && you.index === null && !you.hidden) rows.push(row(you, true, "far"));
  if (!rows.length) return el("p", { class: "muted" }, t("board.empty", { date }));
  const heads = [t("board.rank"), t("board.name"), t("board.actions")];
  const players = el("span", { class: "muted" }, t("board.players", { count: total }));
  return el(
    "table",
    {},
    el("caption", {}, dateName(date), " ", players),
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
    el("tbody", {}, ...rows),
  );
}

/** @param {Entry} entry @param {boolean} own @param {string | null} kind */
const row = ({ rank, name, actions }, own, kind = null) =>
  el(
    "tr",
    { "aria-current": own ? "true" : null, class: kind },
    el("td", {}, `${rank}`),
    el("td", {}, countLetters(el("bdi", {}, name)), " ", own ? youChip() : ""),
    el("td", {}, `${actions}`),
  );

const youChip = () => el("span", { class: "chip" }, t("board.you"));

/** How the day's runs are spread, as bars. One band, or a few runs, would say nothing.
 * @param {Board} board */
export function spreadChart({ spread = [], total, you }) {
  if (spread.length < 2 || total < FEWEST_RUNS_CHARTED) return "";
  const tallest = Math.max(...spread.map(({ runs }) => runs));
  const bands = spread.map(({ least, most, runs }, index) => {
    const bar = el("i");
    bar.style.width = `${(100 * runs) / tallest}%`;
    const isOwn = index === you?.band;
    return el(
      "li",
      { class: isOwn ? "own" : null },
      el("span", {}, least === most ? `${least}` : `${least}–${most}`),
      el("span", { "aria-hidden": "true" }, bar),
      el("span", {}, t("board.runs", { count: runs }), " ", isOwn ? youChip() : ""),
    );
  });
  return el(
    "figure",
    { class: "spread" },
    el("figcaption", {}, t("board.spread")),
    el("ul", {}, ...bands),
  );
}
