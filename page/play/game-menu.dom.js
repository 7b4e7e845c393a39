// The dialog behind the Game button: start again, choose a deal, share, or resume another game.

import { orRefusal, Refusal } from "../deals/deals.js";
import { offeredVariants } from "../games/variant.js";
import { allSaves, branchOf, saveKey } from "../store/saves.js";
import { localDate } from "../store/storage.dom.js";
import { howFar, isUnfinished } from "../store/unfinished.js";
import { GRADES } from "../store/wins.js";
import { radio, radioGroup, segment } from "../ui/choice.dom.js";
import { confirmAction, menuItem, openDialog } from "../ui/dialog.dom.js";
import { button, el, iconButton } from "../ui/elements.dom.js";
import { site } from "../ui/site.dom.js";
import { t } from "../ui/words.js";
import { openShare } from "./share.dom.js";

/** @import {App} from "./app.js" */
/** @import {Level} from "../store/settings.js" */
/** @import {Button, Variant} from "../types.js" */
/** @import {Dealer} from "./dealer.dom.js" */
/** @import {Page} from "./page.dom.js" */

const GAMES_LISTED = 30;
/** With their names in the catalogue. @type {Map<Level, "winnable" | "random">} */
const RARER_KINDS = new Map([
  ["any", "winnable"],
  ["random", "random"],
]);

/** The three grades, and folded under them the rarer kinds of deal.
 * @param {Page} page @param {HTMLElement} form the one that opens a deal by its number */
function levelChoice({ preferences }, form) {
  const foldedChoice = el("small");
  /** @type {Map<Level, HTMLInputElement>} */
  const inputs = new Map();
  function showChoice() {
    const { level } = preferences.current;
    for (const [each, input] of inputs) input.checked = each === level;
    const name = RARER_KINDS.get(level);
    foldedChoice.textContent = name ? t(`mode.${name}`) : "";
  }
  /** The fold has a group of its own, since Tab may pass over a group whose choice is hidden.
   * @param {Level} level */
  function input(level) {
    const made = radio(RARER_KINDS.has(level) ? "rarer" : "grade", false, () => {
      preferences.change({ level });
      showChoice();
    });
    inputs.set(level, made);
    return made;
  }
  const options = [...RARER_KINDS].map(([level, name]) => {
    const text = el("span", {}, t(`mode.${name}`), " ", el("small", {}, t(`mode.${name}Detail`)));
    return el("label", { class: "option" }, input(level), text);
  });
  const rarer = el(
    "details",
    {},
    el("summary", {}, t("menu.moreKinds"), " ", foldedChoice),
    ...options,
    form,
  );
  const grades = GRADES.map((grade) => segment(input(grade), t(`grade.${grade}`)));
  showChoice();
  const row = el("fieldset", { class: "choice" }, ...grades);
  const line = el("p", { class: "muted explanation" });
  const element = el(
    "div",
    { class: "kinds", role: "group", "aria-label": t("menu.mode") },
    row,
    line,
    rarer,
  );
  /** Rules that have no fair player have no grades. @param {string} variant */
  function fitTo(variant) {
    row.disabled = !site.variants[variant];
    const shares = site.variants[variant]?.carefulWins ?? [];
    const [easy, medium, hard] = shares.map((share) => Math.round(100 * share));
    line.textContent = t(row.disabled ? "menu.noGrades" : "menu.carefulWins", {
      easy,
      medium,
      hard,
    });
  }
  return { element, fitTo };
}

/** @param {Page} page @param {Variant} chosen @param {(variant: Variant) => void} onChoose */
function rulesChoice({ preferences, game }, chosen, onChoose) {
  const { rulesName } = game;
  if (!rulesName) return [];
  const options = offeredVariants(game).map((variant) => {
    const input = radio("variant", variant.id === chosen.id, () => {
      preferences.change({ variant: variant.id });
      onChoose(variant);
    });
    return segment(input, t(...rulesName(variant.options)));
  });
  return [
    radioGroup(t("menu.rules"), "choice pairwise", options),
    el("p", { class: "muted" }, t("menu.rulesExplained")),
  ];
}

/** @param {App} app @param {(number: number) => void} open */
function numberForm(app, open) {
  const input = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-describedby": "number-problem",
  });
  const problem = el("p", { id: "number-problem", class: "problem", role: "alert" });
  const form = el(
    "form",
    { class: "row" },
    el("label", { class: "field" }, t("menu.number"), input),
    el("button", { type: "submit", class: "button" }, t("menu.play")),
    problem,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const number = orRefusal(() => app.context.deals.readNumber(input.value));
    if (!(number instanceof Refusal)) return open(number);
    problem.textContent = t(...number.phrase);
    input.setAttribute("aria-invalid", "true");
  });
  return form;
}

/** The latest games that could be gone on with. @param {App} app @param {() => void} close */
function unfinishedGames(app, close) {
  const { state, context } = app;
  const openKey =
    state.deal && state.game.branch !== null && saveKey(state.deal.id, state.game.branch);
  const saves = allSaves(context.store).filter(
    (save) => context.deals.owns(save.deal) && isUnfinished(save) && save.key !== openKey,
  );
  const list = el("div", { class: "menu" });
  const more = button({ label: t("compete.more"), run: listMore });
  const heading = el("h3", {}, t("menu.unfinished"));
  const note = saves.some(({ key }) => branchOf(key))
    ? [el("p", { class: "muted" }, t("menu.branches"))]
    : [];

  function listMore() {
    for (const save of saves.splice(0, GAMES_LISTED)) {
      const { key } = save;
      const deal = context.deals.fromId(save.deal);
      if (!deal) continue;
      const branch = branchOf(key);
      const title = t(...deal.title);
      const date = localDate(save.time);
      const moves = t(...howFar(save));
      const item = menuItem(title, save.time ? t("menu.savedOn", { moves, date }) : moves, () => {
        close();
        app.dispatch({ type: "open", deal, branch });
      });
      const remove = iconButton("close", t("menu.remove", { title }), async () => {
        const question = {
          title: t("menu.removeTitle"),
          text: t("menu.removeText", { title }),
          accept: t("menu.removeAccept"),
        };
        if (!(await confirmAction(question))) return;
        app.dispatch({ type: "remove", key });
        row.remove();
        if (!list.childElementCount) listMore();
      });
      const row = el("div", { class: "saved-game" }, item, remove);
      list.append(row);
    }
    more.hidden = !saves.length;
    for (const part of [heading, list, ...note]) part.hidden = !list.childElementCount;
  }

  listMore();
  return [heading, list, ...note, more];
}

/** @param {Page} page @param {Dealer} dealer @param {Button[]} ownActions the game's own */
export function openGameMenu(page, dealer, ownActions) {
  const { app, game } = page;
  const { state } = app;
  // The choice starts from the deal on the table. A link's rules are not stored as the player's.
  const onTable = state.deal && !state.deal.date && state.deal.variant.id;
  let variant = offeredVariants(game).find(({ id }) => id === onTable) ?? dealer.chosenVariant;
  /** @param {() => void} [run] */
  const closing = (run) => () => {
    dialog.close();
    run?.();
  };
  /** @type {Button[]} */
  const actions = [];
  if (state.deal) {
    const { deal } = state;
    actions.push(
      { label: t("menu.restart"), run: () => app.dispatch({ type: "seek", cursor: 0 }) },
      { label: t("share.title"), run: () => openShare(page) },
    );
    if (state.game.branch !== "") {
      actions.push({
        label: t("link.backToMine"),
        run: () => app.dispatch({ type: "open", deal }),
      });
    }
  }

  const form = numberForm(app, (number) => {
    dialog.close();
    dealer.openNumber(number, variant);
  });
  const levels = levelChoice(page, form);
  levels.fitTo(variant.id);

  const dialog = openDialog({
    title: t("tool.game"),
    body: [
      el(
        "div",
        { class: "pairs" },
        ...[...actions, ...ownActions].map((action) =>
          button({ ...action, run: closing(action.run) }),
        ),
      ),
      el("h3", {}, t(game.hasDailies ? "menu.numbered" : "menu.another")),
      ...rulesChoice(page, variant, (chosen) => {
        variant = chosen;
        levels.fitTo(chosen.id);
      }),
      levels.element,
      button({
        label: t("deal.new"),
        primary: true,
        run: closing(() => dealer.dealAnother(variant)),
      }),
      ...unfinishedGames(app, closing()),
      el("a", { class: "button", href: `${site.links.home}#games` }, t("games.title")),
    ],
  });
}
