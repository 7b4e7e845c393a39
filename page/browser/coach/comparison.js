// "What about this move?": the few best choices side by side, and any move of the player's own.

import { judge } from "../../core/account.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { el, setText } from "../ui/dom.js";
import { whileSolving } from "../ui/solving.js";
import { sentences, t } from "../words.js";
import { chanceNote } from "./chances.js";
import { bothChances, chancePhrase, isFaulty, planWords, reasonPhrases } from "./wording.js";

/** @import {Known, Phrase, Plan} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

/** @param {Page} page @param {Known} known @param {Plan} plan @param {() => void} choose */
function choiceItem({ game }, { position }, plan, choose) {
  const { move, rest } = planWords(game, position, plan);
  const detail = sentences([...rest, ...reasonPhrases(game, plan)]);
  const item = menuItem(t("playback.move", { move }), detail, choose);
  item.prepend(el("b", { class: "odds" }, t(...chancePhrase(plan.chance))), " ");
  return item;
}

/** A list of the legal moves, and what the coach makes of the one that is chosen.
 * @param {Page} page @param {Known} known @param {string | undefined} first
 * @param {AbortSignal} signal */
function ownMove({ game, solver }, known, first, signal) {
  const { position } = known;
  const options = position.notation.moves
    .filter(([move]) => !position.refusal(move))
    .map(([move]) =>
      el("option", { value: move }, t("playback.move", { move: game.describe(position, move) })),
    );
  const select = el("select", {}, el("option", { value: "" }, t("compare.choose")), ...options);
  const answer = el("p", { class: "answer", role: "status" });

  /** @param {string} move */
  async function tell(move) {
    const judgement = await judge(known, move, solver, signal);
    const { kind, played } = judgement;
    /** @type {Phrase} */
    const odds = isFaulty(judgement)
      ? bothChances(judgement)
      : ["advice.chance", { chance: chancePhrase(played.chance) }];
    if (select.value !== move) return;
    setText(answer, sentences([[`compare.${kind}`], ...reasonPhrases(game, played), odds]));
  }

  function ask() {
    setText(answer, select.value && t("coach.searching"));
    const onFail = (/** @type {string} */ text) => setText(answer, text);
    if (select.value) whileSolving(tell(select.value), { signal, onFail });
  }

  select.value = first ?? "";
  select.addEventListener("change", ask);
  ask();
  return options.length ? [el("label", { class: "field" }, t("compare.own"), select), answer] : [];
}

/** @param {Page} page @param {Known} known the position on the table
 * @param {(plan: Plan, isBest: boolean) => void} show called with a choice that the player taps */
export function openComparison(page, known, show) {
  const { app, solver } = page;
  const asking = new AbortController();
  const { signal } = asking;
  const choices = el(
    "div",
    { class: "menu choices", "aria-live": "polite" },
    el("p", {}, t("coach.searching")),
  );
  const note = el("p", { class: "muted" }, chanceNote(page));
  const unfollow = page.facts.follow(() => setText(note, chanceNote(page)));

  async function listChoices() {
    const { plans } = await solver.askCoach("compare", known, signal);
    const items = plans
      .filter(({ moves }) => moves.length)
      .map((plan, place) =>
        choiceItem(page, known, plan, () => {
          dialog.close();
          show(plan, place === 0);
        }),
      );
    const none = el("p", {}, sentences([["advice.none"], ["advice.noneDetail"]]));
    choices.replaceChildren(...(items.length ? items : [none]));
  }

  whileSolving(listChoices(), { signal, onFail: (text) => choices.replaceChildren(text) });
  const dialog = openDialog({
    title: t("coach.compare"),
    body: [
      // In a review, or after Undo, the move that was played from here.
      ...ownMove(page, known, app.line?.moves[app.line.cursor], signal),
      el("h3", {}, t("compare.best")),
      choices,
      note,
    ],
    onClose() {
      asking.abort();
      unfollow();
    },
  });
  // Another tab may move the game on.
  app.untilMoved.addEventListener("abort", dialog.close, { signal });
}
