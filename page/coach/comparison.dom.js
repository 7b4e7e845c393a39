// "What about this move?": the few best choices side by side, and any move of the player's own.

import { whileSolving } from "../engine/waiting.dom.js";
import { menuItem, openDialog } from "../ui/dialog.dom.js";
import { el, setText } from "../ui/elements.dom.js";
import { Task } from "../ui/task.js";
import { sentences, t } from "../ui/words.js";
import { judge } from "./account.js";
import { chanceNote } from "./chances.dom.js";
import {
  afterSharedStart,
  bothChances,
  chancePhrase,
  isFaulty,
  noAdvice,
  planWords,
  reasonPhrases,
} from "./wording.js";

/** @import {Judgement} from "./account.js" */
/** @import {Known, Phrase, Plan, Position} from "../types.js" */
/** @import {CoachHost} from "./coach.dom.js" */

/** @param {CoachHost} host @param {Position} position @param {Plan} plan @param {() => void} choose */
function choiceItem({ game }, position, plan, choose) {
  const { move, rest } = planWords(game, position, plan);
  const detail = sentences([...rest, ...reasonPhrases(game, plan)]);
  const item = menuItem(t("playback.move", { move }), detail, choose);
  if (plan.reason?.kind !== "wins")
    item.prepend(el("b", { class: "odds" }, t(...chancePhrase(plan.chance))), " ");
  return item;
}

/** A list of the legal moves, and what the coach makes of the one that is chosen.
 * @param {CoachHost} host @param {Known} known @param {string | undefined} first
 * @param {(move: string) => Promise<Judgement>} judgeMove @param {AbortSignal} signal */
function ownMove({ game }, known, first, judgeMove, signal) {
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
    const judgement = await judgeMove(move);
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

/** @param {CoachHost} host @param {Known} known the position on the table
 * @param {(plan: Plan, isBest: boolean) => void} show called with a choice that the player taps */
export function openComparison(host, known, show) {
  const { table, game, solver } = host;
  const asking = new Task();
  const { signal } = asking;
  const choices = el(
    "div",
    { class: "menu choices", "aria-live": "polite" },
    el("p", {}, t("coach.searching")),
  );
  const note = el("p", { class: "muted" }, chanceNote(host));
  const unfollow = host.facts.follow(() => setText(note, chanceNote(host)));

  const listing = solver
    .askCoach("compare", known, signal)
    .then(({ plans }) => plans.filter(({ moves }) => moves.length));

  async function listChoices() {
    const plans = await listing;
    const { shared, position, rests } = afterSharedStart(game, known.position, plans);
    const items = rests.map((rest, place) =>
      choiceItem(host, position, rest, () => {
        dialog.close();
        const { moves } = plans[place];
        show({ ...rest, moves, step: rest.step + moves.length - rest.moves.length }, place === 0);
      }),
    );
    const first = shared ? t("compare.shared", { move: shared }) : "";
    const lead = items.length ? first : sentences(noAdvice(known));
    choices.replaceChildren(lead && el("p", {}, lead), ...items);
  }

  /** A move that is also among the choices has one chance and one reason in both places.
   * @param {string} move */
  async function judgeMove(move) {
    const judgement = await judge(known, move, solver, signal);
    const listed = (await listing).find(({ moves }) => `${moves}` === move);
    if (!listed) return judgement;
    if (isFaulty(judgement)) {
      listed.reason = judgement.played.reason;
      await listChoices();
    }
    return { ...judgement, played: listed };
  }

  whileSolving(listChoices(), { signal, onFail: (text) => choices.replaceChildren(text) });
  const dialog = openDialog({
    title: t("coach.compare"),
    body: [
      // In a review, or after Undo, the move that was played from here.
      ...ownMove(host, known, table.timeline.moves[table.timeline.cursor], judgeMove, signal),
      el("h3", {}, t("compare.best")),
      choices,
      note,
    ],
    onClose() {
      asking.restart();
      unfollow();
    },
  });
  // Another tab may move the game on.
  table.untilMoved.addEventListener("abort", dialog.close, { signal });
}
