// The Game dialog of Solve my game: another board, pasted text, and the link.

import { orRefusal, Refusal } from "../deals/deals.js";
import { offeredVariants } from "../games/variant.js";
import { allSaves, BOARD, saveKey } from "../store/saves.js";
import { contextOf, localDate } from "../store/storage.dom.js";
import { playedMoves } from "../table/timeline.js";
import { radioGroup } from "../ui/choice.dom.js";
import { copyField } from "../ui/copy-field.dom.js";
import { menuItem, openDialog } from "../ui/dialog.dom.js";
import { button, el, setText } from "../ui/elements.dom.js";
import { site, siteRoot } from "../ui/site.dom.js";
import { t, UNKNOWN_CARD } from "../ui/words.js";
import { emptyBoard, freshBoard } from "./board.js";
import { enteredInText, enteredOn, storedGame } from "./entered-game.js";
import { fragmentOf } from "./link.js";

/** @import {Session} from "./session.js" */
/** @import {Board, EnteredGame, Rules, SolveGame} from "./types.js" */

/** @typedef {{session: Session, games: SolveGame[], store: import("../store/store.js").Store,
 *   begin: (entered: EnteredGame) => void, edit: (variant: Board["variant"]) => void}} SolvePage */

const EXAMPLE = `Foundations: 2D AH
Waste: 9D 4C
Column 1: KH QS
Column 2: ? 8C 7D
Column 3: ? ? 5S
Column 4: ? ? ? JH
Column 5: ? ? ? ? 10C
Column 6: ? ? ? ? ? 3S
Column 7: ? ? ? ? ? ? 6D`;

/** @param {Rules} rules */
export function rulesTitle({ game, variant }) {
  const title = game.rulesName?.(variant.options);
  return title ? t("share.subject", { game: game.name, title }) : t(...game.name);
}

/** @param {SolvePage} page @param {boolean} [isFirst] whether there is no board yet */
export function openMenu(page, isFirst = false) {
  const { session, games, store, begin } = page;
  const earlier = allSaves(store, saveKey(BOARD)).flatMap(({ key, time, cursor }) => {
    const entered = key !== session.entered.key && storedGame(games, store, key);
    if (!entered) return [];
    const saved = { moves: t("menu.saved", { count: cursor }), date: localDate(time) };
    return menuItem(rulesTitle(entered.board), t("menu.savedOn", saved), () => begin(entered));
  });
  const { board } = session.entered;
  const offered = games.flatMap((game) =>
    offeredVariants(game).map((variant) => ({ game, variant })),
  );
  if (!offered.some(({ variant }) => variant.id === board.variant.id))
    offered.push({ game: board.game, variant: board.variant });
  /** @type {Rules} */
  let chosen = board;
  const choice = radioGroup(t("menu.rules"), "choice pairwise", offered, {
    chosen: offered.find(({ variant }) => variant.id === board.variant.id),
    nameOf: rulesTitle,
    choose: (rules) => (chosen = rules),
  });
  /** @param {"fresh" | "underWay" | "paste" | "edit" | "link"} name @param {() => void} run */
  const item = (name, run) => menuItem(t(`solve.menu.${name}`), t(`solve.menu.${name}Detail`), run);
  const another = [
    item("fresh", () => begin(enteredOn(freshBoard(chosen.game, chosen.variant)))),
    item("underWay", () => begin(enteredOn(emptyBoard(chosen.game, chosen.variant), true))),
    item("paste", () => openPaste(page, chosen)),
  ];
  const present = [
    item("edit", () => page.edit(chosen.game === board.game ? chosen.variant : board.variant)),
    item("link", () => openLink(session)),
  ];
  /** @param {string} heading @param {Node[]} items */
  const section = (heading, items) =>
    items.length ? [el("h3", {}, heading), el("div", { class: "menu" }, ...items)] : [];
  openDialog({
    title: t(isFirst ? "solve.menu.first" : "tool.game"),
    body: [
      choice,
      el("div", { class: "menu" }, ...another),
      ...section(t("solve.menu.this"), isFirst ? [] : present),
      ...section(t("solve.menu.earlier"), earlier),
    ],
  });
}

/** @param {SolvePage} page @param {Rules} chosen */
function openPaste({ games, begin }, chosen) {
  const field = el("textarea", {
    rows: "6",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    "aria-describedby": "paste-problem",
  });
  const problem = el("p", { class: "problem", id: "paste-problem", role: "alert" });
  const choices = el("div", { class: "menu" });
  function read() {
    const found = orRefusal(() =>
      enteredInText(site.patterns, games, field.value, chosen, (game) => contextOf(game).deals),
    );
    choices.replaceChildren();
    if (found instanceof Refusal) return setText(problem, t(...found.phrase));
    if (found.length === 1) {
      dialog.close();
      return begin(found[0]);
    }
    setText(problem, t("solve.text.whichWay"));
    for (const [at, entered] of found.entries()) {
      const list = entered.board.columns.map((cards) => cards.at(-1) ?? UNKNOWN_CARD);
      const way = t(at ? "solve.text.across" : "solve.text.down");
      choices.append(menuItem(way, t("said.tops", { cards: { list } }), () => begin(entered)));
    }
  }
  const dialog = openDialog({
    title: t("solve.menu.paste"),
    body: [
      el("label", { class: "field" }, t("solve.text.label"), field),
      problem,
      choices,
      el("div", { class: "row" }, button({ label: t("dialog.done"), primary: true, run: read })),
      el("pre", { class: "muted" }, el("code", {}, EXAMPLE)),
    ],
  });
  field.focus();
}

/** @param {Session} session */
function openLink({ entered, timeline }) {
  // It names no language, so it opens in its reader's.
  const url = new URL("solve/", siteRoot).href + fragmentOf(entered.board, playedMoves(timeline));
  const { field, outcome, elements } = copyField(t("solve.menu.link"), () => ({ url }));
  field.value = url;
  outcome.textContent = t("share.opensPosition");
  openDialog({ title: t("share.title"), body: elements });
}
