// The dialog behind the Game button: start again, choose a deal, share, or resume another game.

import { dateAt } from "../core/dates.js";
import { orRefusal, Refusal } from "../core/deals.js";
import { allSaves, branchOf, isBorrowed, isUnfinished, saveKey } from "../core/saves.js";
import { GRADES } from "../core/wins.js";
import { offeredVariants } from "../games/variant.js";
import { site } from "./site.js";
import { confirmAction, menuItem, openDialog } from "./ui/dialog.js";
import { button, el, iconButton } from "./ui/dom.js";
import { openShare } from "./ui/share.js";
import { t } from "./words.js";

/** @import {App} from "../core/app.js" */
/** @import {DealSettings} from "../core/settings.js" */
/** @import {Button, Grade} from "../types.js" */
/** @import {Dealer} from "./dealer.js" */
/** @import {Page} from "./game-page.js" */

const GAMES_LISTED = 30;

/** Radio buttons for one of the settings of a new deal.
 * @param {App} app @param {string} legend @param {keyof DealSettings} name @param {string} chosen
 * @param {[label: string, value: string][]} options */
function choice(app, legend, name, chosen, options) {
  const radios = options.map(([label, value]) => {
    const input = el("input", { type: "radio", name });
    input.checked = value === chosen;
    input.addEventListener("change", () =>
      app.dispatch({ type: "settings", change: { [name]: value } }),
    );
    return el("label", {}, input, el("span", {}, label));
  });
  return el(
    "div",
    {
      class: options.length > 3 ? "choice modes" : "choice",
      role: "radiogroup",
      "aria-label": legend,
    },
    ...radios,
  );
}

/** @param {Grade} level @returns {[string, string]} */
const optionFor = (level) => [t(`grade.${level}`), level];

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
    const number = orRefusal(() => app.world.deals.readNumber(input.value));
    if (!(number instanceof Refusal)) return open(number);
    problem.textContent = t(...number.phrase);
    input.setAttribute("aria-invalid", "true");
  });
  return form;
}

/** The latest games that could be gone on with. @param {App} app @param {() => void} close */
function unfinishedGames(app, close) {
  const { state, world } = app;
  const openKey = state.deal && !state.visit && saveKey(state.deal.id, state.own.branch);
  const saves = allSaves(world.store).filter(
    (save) => world.deals.owns(save.deal) && isUnfinished(save) && save.key !== openKey,
  );
  const list = el("div", { class: "menu" });
  const more = button({ label: t("compete.more"), run: listMore });

  function listMore() {
    for (const { key, ...save } of saves.splice(0, GAMES_LISTED)) {
      const deal = world.deals.fromId(save.deal);
      if (!deal) continue;
      const branch = branchOf(key);
      const title = t(...deal.title);
      const kind = isBorrowed(save) ? "menu.savedLink" : branch ? "menu.savedBranch" : "menu.saved";
      const date = dateAt(save.time - new Date().getTimezoneOffset() * 60_000);
      const moves = t(kind, { count: save.cursor });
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
      });
      const row = el("div", { class: "saved-game" }, item, remove);
      list.append(row);
    }
    more.hidden = !saves.length;
  }

  listMore();
  return list.childElementCount ? [el("h3", {}, t("menu.unfinished")), list, more] : [];
}

/** @param {Page} page @param {Dealer} dealer @param {Button[]} ownActions the game's own */
export function openGameMenu(page, dealer, ownActions) {
  const { app, game } = page;
  const { state } = app;
  const { rulesName } = game;
  const variants = offeredVariants(game);
  /** @param {() => void} [run] */
  const closing = (run) => () => {
    dialog.close();
    run?.();
  };
  /** @type {Button[]} */
  const actions = [];
  if (state.deal) {
    const { deal } = state;
    // The choice starts from the deal on the table, which a link may have brought.
    const { id: variant } = deal.variant;
    if (
      !deal.date &&
      variant !== dealer.chosenVariant.id &&
      variants.some(({ id }) => id === variant)
    ) {
      app.dispatch({ type: "settings", change: { variant } });
    }
    actions.push(
      { label: t("menu.restart"), run: () => app.dispatch({ type: "restart" }) },
      { label: t("share.title"), run: () => openShare(page) },
    );
    if (state.visit || state.own.branch) {
      actions.push({
        label: t("link.backToMine"),
        run: () => app.dispatch({ type: "open", deal }),
      });
    }
  }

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
      choice(app, t("menu.mode"), "level", app.settings.level, [
        ...GRADES.map(optionFor),
        [t("mode.winnable"), "any"],
        [t("mode.random"), "random"],
      ]),
      rulesName
        ? choice(
            app,
            t("menu.rules"),
            "variant",
            dealer.chosenVariant.id,
            variants.map(({ id, options }) => [t(...rulesName(options)), id]),
          )
        : "",
      button({
        label: t("deal.new"),
        primary: true,
        run: closing(() => dealer.dealAnother(dealer.chosenVariant)),
      }),
      numberForm(app, (number) => {
        dialog.close();
        dealer.openNumber(number);
      }),
      ...unfinishedGames(app, closing()),
      el("a", { class: "button", href: `${site.links.home}#games` }, t("games.title")),
    ],
  });
}
