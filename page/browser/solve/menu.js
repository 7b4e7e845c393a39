// The Game dialog of Solve my game: another board, pasted text, and the link.

import { orRefusal, Refusal } from "../../core/deals.js";
import { emptyBoard, freshBoard } from "../../core/solve/board.js";
import { workInText, workOn } from "../../core/solve/keeping.js";
import { fragmentOf } from "../../core/solve/link.js";
import { playedMoves } from "../../core/state.js";
import { offeredVariants } from "../../games/variant.js";
import { siteRoot } from "../site.js";
import { radio, radioGroup, segment } from "../ui/choice.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { t } from "../words.js";

/** @import {Session} from "../../core/solve/session.js" */
/** @import {Board, SolveGame, Work} from "../../core/solve/types.js" */

/** @typedef {{session: Session, games: SolveGame[], begin: (work: Work) => void}} Desk */

/** @param {Pick<Board, "game" | "variant">} rules */
export function rulesTitle({ game, variant }) {
  const title = game.rulesName?.(variant.options);
  return title ? t("share.subject", { game: game.name, title }) : t(...game.name);
}

/** @param {Desk} desk @param {Work | null} earlier */
export function openMenu(desk, earlier) {
  const { session, games, begin } = desk;
  const { board } = session.work;
  const offered = games.flatMap((game) =>
    offeredVariants(game).map((variant) => ({ game, variant })),
  );
  if (!offered.some(({ variant }) => variant.id === board.variant.id))
    offered.push({ game: board.game, variant: board.variant });
  /** @type {Pick<Board, "game" | "variant">} */
  let chosen = board;
  const note = el("p", { class: "muted", role: "status" });
  const choices = offered.map((rules) => {
    const isChosen = rules.variant.id === board.variant.id;
    function choose() {
      chosen = rules;
      note.textContent = session.offerRules(rules) ? "" : t("solve.menu.nextBoard");
    }
    return segment(radio("rules", isChosen, choose), rulesTitle(rules));
  });
  /** @param {"fresh" | "underWay" | "paste" | "edit" | "earlier" | "link"} name @param {() => void} run */
  const item = (name, run) =>
    menuItem(t(`solve.menu.${name}`), t(`solve.menu.${name}Detail`), () => {
      dialog.close();
      run();
    });
  const dialog = openDialog({
    title: t("tool.game"),
    body: [
      radioGroup(t("menu.rules"), "choice stacked", choices),
      note,
      el(
        "div",
        { class: "menu" },
        item("fresh", () => begin(workOn(freshBoard(chosen.game, chosen.variant)))),
        item("underWay", () => begin(workOn(emptyBoard(chosen.game, chosen.variant), true))),
        item("paste", () => openPaste(desk, chosen)),
      ),
      el("h3", {}, t("solve.menu.this")),
      el(
        "div",
        { class: "menu" },
        item("edit", () => {
          session.beginEditing();
          session.offerRules(chosen);
        }),
        item("link", () => openLink(session)),
        earlier ? item("earlier", () => begin(earlier)) : "",
      ),
    ],
  });
}

/** @param {Desk} desk @param {Pick<Board, "game" | "variant">} chosen */
function openPaste({ games, begin }, chosen) {
  const field = el("textarea", {
    rows: "6",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    "aria-describedby": "paste-problem",
  });
  const problem = el("p", { class: "problem", id: "paste-problem", role: "alert" });
  function read() {
    const work = orRefusal(() => workInText(games, field.value, chosen));
    if (work instanceof Refusal) {
      problem.textContent = t(...work.phrase);
      return;
    }
    dialog.close();
    begin(work);
  }
  const example = [
    "Foundations: 2D AH",
    "Waste: 9D 4C",
    ...[
      "KH QS",
      "? 8C 7D",
      "? ? 5S",
      "? ? ? JH",
      "? ? ? ? 10C",
      "? ? ? ? 3S",
      "? ? ? ? ? ? 6D",
    ].map((cards, at) => `Column ${at + 1}: ${cards}`),
  ].join("\n");
  const dialog = openDialog({
    title: t("solve.menu.paste"),
    body: [
      el("label", { class: "field" }, t("solve.text.label"), field),
      problem,
      el("div", { class: "row" }, button({ label: t("dialog.done"), primary: true, run: read })),
      el("pre", { class: "muted" }, el("code", {}, example)),
    ],
  });
  field.focus();
}

/** @param {Session} session */
function openLink({ work, app }) {
  const field = el("textarea", { readonly: "", rows: "4" });
  const outcome = el("p", { class: "muted", role: "status" }, t("share.opensPosition"));
  // It names no language, so it opens in its reader's.
  const address = new URL("solve/", siteRoot).href;
  field.value = address + fragmentOf(work.board, app.line ? playedMoves(app.line) : []);
  field.addEventListener("focus", () => field.select());
  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = t("share.copiedText");
    } catch {
      field.focus();
      outcome.textContent = t("share.selected");
    }
  }
  openDialog({
    title: t("share.title"),
    body: [
      el("label", { class: "field" }, t("solve.menu.link"), field),
      outcome,
      el("div", { class: "row" }, button({ label: t("share.copyText"), primary: true, run: copy })),
    ],
  });
}
