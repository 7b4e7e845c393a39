// The pieces of the Compete panel. Names only ever become text.

import { cleanName, fitsBoard, NAME_LENGTH } from "../../core/names.js";
import { button, el } from "../ui/dom.js";
import { dateName, t } from "../words.js";

/** @import {Board, Entry} from "./api.js" */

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
    el("td", {}, el("bdi", {}, name), " ", own ? youChip() : ""),
    el("td", {}, `${actions}`),
  );

const youChip = () => el("span", { class: "chip" }, t("board.you"));

/** How the day's runs are spread, as bars. One band alone would say nothing. @param {Board} board */
export function spreadChart({ spread = [], you }) {
  if (spread.length < 2) return "";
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

/** Such as "Calm Otter". */
export function suggestedName() {
  /** @param {string} words */
  const pick = (words) => words.split(" ")[Math.floor(Math.random() * words.split(" ").length)];
  return t("name.suggested", { mood: pick(t("name.moods")), animal: pick(t("name.animals")) });
}

/** A form for the name; the server checks it in full.
 * @param {string} name @param {string} label the button's @param {(name: string) => void} save */
export function nameForm(name, label, save) {
  const input = el("input", { type: "text", value: name, dir: "auto", autocomplete: "off" });
  const submit = Object.assign(button({ label, primary: true }), { type: "submit" });
  const field = el("label", { class: "field" }, t("name.label"), input);
  const form = el("form", { class: "row compete-name" }, field, submit);
  input.addEventListener("input", () => input.setCustomValidity(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const clean = cleanName(input.value);
    input.setCustomValidity(fitsBoard(clean) ? "" : t("name.length", { count: NAME_LENGTH }));
    if (input.reportValidity()) save(clean);
  });
  return form;
}
