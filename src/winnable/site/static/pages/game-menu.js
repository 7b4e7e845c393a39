// The dialog behind the Game button: start again, choose a deal, share, or resume another game.

import { DealError, parseDealNumber } from "../session/deals.js";
import { changeSetting, settings } from "../session/settings.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { button, counted, el } from "../ui/dom.js";
import { openShare } from "../ui/share.js";

/** @import {Setting} from "../session/settings.js" */
/** @import {Action, Page} from "../types.js" */
/** @import {Dealer} from "./dealer.js" */

/** Two radio buttons for one setting.
 * @param {Setting} name @param {string} legend @param {[label: string, value: boolean][]} options */
function choice(name, legend, options) {
  const radios = options.map(([label, value]) => {
    const input = el("input", { type: "radio", name });
    input.checked = settings[name] === value;
    input.addEventListener("change", () => changeSetting(name, value));
    return el("label", {}, input, el("span", {}, label));
  });
  return el("div", { class: "choice", role: "radiogroup", "aria-label": legend }, ...radios);
}

/** @param {(number: number) => void} open */
function numberForm(open) {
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
    el("label", { class: "field" }, "Deal number", input),
    el("button", { type: "submit", class: "button" }, "Play"),
    problem,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      open(parseDealNumber(input.value));
    } catch (error) {
      if (!(error instanceof DealError)) throw error;
      problem.textContent = error.message;
      input.setAttribute("aria-invalid", "true");
    }
  });
  return form;
}

/** @param {Page} page @param {Dealer} dealer @param {Action[]} ownActions the game's own, first */
export function openGameMenu(page, dealer, ownActions) {
  const { session, variant } = page;
  const isKlondike = variant.game === "klondike";
  /** @param {() => void} [run] */
  const closing = (run) => () => {
    dialog.close();
    run?.();
  };
  const onThisDeal = [
    { label: "Restart this deal", run: () => session.seek(0) },
    { label: "Share", run: () => openShare(page) },
  ];
  const actions = [...(session.hasDeal ? onThisDeal : []), ...ownActions];
  const unfinished = [...dealer.savedGames()]
    .filter(({ save, isOpen }) => save.state === "playing" && save.moves.length && !isOpen)
    .map(({ save, deal }) => {
      const detail = `${counted(save.moves.length, "move")}${save.shared ? ", from a link" : ""}`;
      return menuItem(
        deal.title,
        detail,
        closing(() => dealer.open(deal, { link: save.link })),
      );
    });

  const dialog = openDialog({
    title: "Game",
    body: [
      el(
        "div",
        { class: "pairs" },
        ...actions.map((action) => button({ ...action, run: closing(action.run) })),
      ),
      el("h3", {}, isKlondike ? "Numbered deals" : "Another deal"),
      choice("winnableOnly", "Mode", [
        ["Winnable", true],
        ["Random", false],
      ]),
      isKlondike
        ? choice("drawThree", "Cards turned", [
            ["Turn one", false],
            ["Turn three", true],
          ])
        : "",
      button({ label: "New deal", primary: true, run: closing(() => dealer.dealAnother()) }),
      numberForm((number) => {
        dialog.close();
        dealer.openNumber(number);
      }),
      ...(unfinished.length
        ? [el("h3", {}, "Unfinished games"), el("div", { class: "menu" }, ...unfinished)]
        : []),
    ],
  });
}
