// The Game dialog's way to another deal: one button, and folded under it the kind of deal.

import { orRefusal, Refusal } from "../deals/deals.js";
import { GRADES } from "../deals/grades.js";
import { offeredVariants } from "../games/variant.js";
import { radioGroup } from "../ui/choice.dom.js";
import { el, setAttributes, setText } from "../ui/elements.dom.js";
import { site } from "../ui/site.dom.js";
import { t } from "../ui/words.js";

/** @import {Level} from "../store/settings.js" */

/** @type {Level[]} */
const LEVELS = [...GRADES, "any", "random"];

/** @param {Level} level */
const levelName = (level) =>
  t(level === "any" ? "mode.winnable" : level === "random" ? "mode.random" : `grade.${level}`);

/** What is chosen here is kept only once a deal is made with it.
 * @param {import("./page.dom.js").Page} page @param {import("./dealer.dom.js").Dealer} dealer
 * @param {() => void} close */
export function newDealForm({ app, game, preferences }, dealer, close) {
  let [variant, { level }] = [dealer.nextVariant, preferences.current];
  const offered = offeredVariants(game);
  const number = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-describedby": "number-problem",
  });
  const problem = el("p", { id: "number-problem", class: "problem", role: "alert" });
  const [chosen, explanation] = [el("small"), el("p", { class: "muted explanation" })];
  const buttons = [0, 1].map(() => el("button", { type: "submit", class: "button primary" }));

  const levels = radioGroup(t("menu.mode"), "choice levels", LEVELS, {
    chosen: level,
    nameOf: levelName,
    choose: (each) => show(variant, each),
  });
  const rules = radioGroup(t("menu.rules"), "choice pairwise", offered, {
    chosen: offered.find(({ id }) => id === variant.id),
    nameOf: ({ options }) => t(...(game.rulesName?.(options) ?? game.name)),
    choose: (each) => show(each, level),
  });

  function show(newVariant = variant, newLevel = level) {
    [variant, level] = [newVariant, newLevel];
    // Rules that have no fair player have no grades.
    const [easy, medium, hard] = (site.variants[variant.id]?.carefulWins ?? []).map((share) =>
      Math.round(100 * share),
    );
    const name = game.rulesName?.(variant.options);
    setText(chosen, [name && t(...name), levelName(level)].filter(Boolean).join(" · "));
    const graded = easy ? "menu.carefulWins" : "menu.noGrades";
    const key =
      level === "any" ? "mode.winnableDetail" : level === "random" ? "mode.randomDetail" : graded;
    setText(explanation, t(key, { easy, medium, hard }));
    const typed = number.value.trim();
    for (const button of buttons)
      setText(button, typed ? t("deal.title", { number: typed.slice(0, 12) }) : t("deal.new"));
  }

  const kinds = el(
    "details",
    { class: "fold" },
    el("summary", {}, t("menu.mode"), " ", chosen),
    offered.length > 1 ? rules : "",
    levels,
    explanation,
    el(
      "div",
      { class: "row" },
      el("label", { class: "field" }, t("menu.number"), number),
      buttons[1],
    ),
    problem,
  );
  const form = el("form", { class: "new-deal" }, buttons[0], kinds);
  number.addEventListener("input", () => show());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = number.value.trim()
      ? orRefusal(() => app.context.deals.readNumber(number.value))
      : null;
    if (typed instanceof Refusal) {
      kinds.open = true;
      setAttributes(number, { "aria-invalid": "true" });
      return setText(problem, t(...typed.phrase));
    }
    // A link's rules are not stored as the player's.
    preferences.change(
      variant.id === dealer.nextVariant.id ? { level } : { level, variant: variant.id },
    );
    close();
    if (typed) dealer.openNumber(typed, variant);
    else dealer.dealAnother(variant);
  });
  show();
  return form;
}
