// "What now?": the hint, why it is good, and how other moves compare.

import { el } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";
import { isFaulty } from "./adviser.js";
import { barsFor, chancePhrase, faultSaid, LEAST_IN_POINTS, planSaid } from "./wording.js";

/** @import {Button, Known, Plan} from "../types.js" */
/** @import {Coach} from "./coach.dom.js" */

/** @param {Coach} coach @param {string[]} moves @param {Known} known @returns {Button} */
export const showMe = ({ panel }, moves, { unseen }) => ({
  label: t("coach.showMe"),
  run: () => panel.demonstrate(moves, unseen),
});

/** @param {Coach} coach @returns {Button} */
const otherMoves = (coach) => ({
  label: t("coach.otherMoves"),
  run: () =>
    coach.ask(async (signal) =>
      showChoice(coach, await coach.adviser.plans("compare", coach.known, signal), 1),
    ),
});

/** @param {Coach} coach @param {AbortSignal} signal */
export async function showHint(coach, signal) {
  const { adviser, panel, known, host } = coach;
  const hint = await adviser.game.hint(known, adviser, signal, host.canJudge());
  const { move } = hint;
  if (move) coach.noteHint(known, move);
  const why = {
    label: t("coach.why"),
    run: () => coach.ask((next) => explain(coach, `${move}`, next)),
  };
  panel.show({ ...hint, actions: hint.isAdvice ? [why, otherMoves(coach)] : [] });
}

/** @param {Coach} coach @param {string} move @param {AbortSignal} signal */
async function explain(coach, move, signal) {
  const { advice, played } = await coach.adviser.judge(coach.known, move, signal);
  showPlan(coach, advice.moves[0] === move ? advice : played);
}

/** It stays up for as long as the player keeps to it. @param {Coach} coach @param {Plan} plan */
function showPlan(coach, plan) {
  const { adviser, panel, known, host } = coach;
  const said = planSaid(adviser.game, known.position, plan);
  const { chance, moves, step } = plan;
  if (chance >= LEAST_IN_POINTS && plan.reason?.kind !== "wins")
    said.says.push(["advice.chance", { chance: chancePhrase(chance) }]);
  panel.show({
    ...said,
    actions: [showMe(coach, moves, known), otherMoves(coach)],
    follow({ steps }) {
      const { cursor, moves: all } = host.table.timeline;
      const made = all.slice(cursor - steps, cursor);
      const goesOn = steps > 0 && steps < moves.length && `${made}` === `${moves.slice(0, steps)}`;
      if (goesOn) showPlan(coach, { ...plan, moves: moves.slice(steps), step: step - steps });
      return goesOn;
    },
  });
}

/** Writes each choice's chance on the card that it first moves, and gives the labels.
 * @param {Coach} coach @param {Plan[]} plans best first */
function labelChoices({ adviser, host: { table } }, plans) {
  const best = plans[0].chance;
  /** @type {Map<Element, HTMLElement>} */
  const labels = new Map();
  for (const { moves, chance } of plans) {
    const place = table.board.stopAt(adviser.game.route(table.position, moves[0]).from);
    const text =
      chance < LEAST_IN_POINTS
        ? t("chance.times", { ratio: best ? Math.round((10 * chance) / best) / 10 : 1 })
        : t("chance.percent", { percent: Math.min(Math.round(100 * chance), 99) });
    if (!labels.has(place))
      labels.set(place, el("b", { class: "odds", "aria-hidden": "true" }, text));
  }
  for (const [place, label] of labels) place.append(label);
  return [...labels.values()];
}

/** One choice in words, and all of them on the table. A move of the player's own is judged.
 * @param {Coach} coach @param {Plan[]} plans @param {number} index */
function showChoice(coach, plans, index) {
  const { adviser, panel, known } = coach;
  if (!plans.length) return panel.show({ says: [["advice.none"]] });
  const plan = plans[index % plans.length];
  const { says, move } = planSaid(adviser.game, known.position, plan);
  const bars = barsFor(plan.chance, plans[0].chance, "this");
  const next = { label: t("coach.nextChoice"), run: () => showChoice(coach, plans, index + 1) };
  for (const label of document.querySelectorAll(".odds")) label.remove();
  const labels = labelChoices(coach, plans);
  const unlabel = () => labels.map((label) => label.remove());
  const demonstrate = showMe(coach, plan.moves, known);
  panel.show({
    says: plan === plans[0] ? [...says, ["coach.playToAsk"]] : says,
    bars: plan === plans[0] ? bars.slice(0, 1) : bars,
    move,
    actions: [
      ...(plans.length > 1 ? [next] : []),
      { ...demonstrate, run: () => unlabel() && demonstrate.run?.() },
    ],
    follow: (change) => unlabel() && judgePlayed(coach, known, change.steps),
    onClose: unlabel,
  });
}

/** Says whether the player made a move, which is then judged.
 * @param {Coach} coach @param {Known} before @param {number} steps */
function judgePlayed(coach, before, steps) {
  const { adviser, panel, host } = coach;
  const { moves, cursor } = host.table.timeline;
  const move = moves[cursor - steps];
  if (steps <= 0 || host.table.position.isWon) return false;
  panel.run(async (signal) => {
    const judgement = await adviser.judge(before, move, signal);
    const { kind, played, advice } = judgement;
    const { known } = coach;
    const undo = { label: t("tool.undo"), run: () => host.table.act({ type: "undo" }) };
    const { says, bars, named, tone } = faultSaid(adviser.game, before.position, judgement, [
      `compare.${kind}`,
    ]);
    if (isFaulty(judgement)) return panel.show({ says, bars, named, tone, actions: [undo] });
    // Turning to a card of the stock is only on the way to the move that is being asked about.
    const follow = (/** @type {{steps: number}} */ change) =>
      kind === "free" && judgePlayed(coach, known, change.steps);
    panel.show({
      says: says.slice(0, 1),
      bars: barsFor(played.chance, advice.chance, "yours"),
      tone: "good",
      follow,
    });
  });
  return true;
}
