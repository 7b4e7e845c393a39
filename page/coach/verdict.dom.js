// "Can I still win?": a winning line, or else the deadlock and the way back. It sees the hidden cards.

import { t } from "../ui/words.js";
import { accountFor } from "./account.js";
import { showMe } from "./hint.dom.js";
import { playBack } from "./playback.dom.js";
import { accountPhrase, deadlockSaid, lossSaid } from "./wording.js";

/** @import {Button} from "../types.js" */
/** @import {Coach} from "./coach.dom.js" */

/** @param {Coach} coach @param {AbortSignal} signal */
export async function showVerdict(coach, signal) {
  const { adviser, panel, host, known } = coach;
  const { position, unseen } = known;
  const { verdict } = await adviser.solver.solve(position, signal);
  if (verdict === "winnable")
    return panel.show({
      says: [["verdict.winnableLong"]],
      tone: "good",
      actions: [showWin(coach)],
    });
  const back = {
    label: t("coach.rewind"),
    primary: true,
    run: () => coach.peek((next) => rewind(coach, next)),
  };
  const actions = [host.table.timeline.cursor ? back : host.newDeal];
  if (verdict === "unknown")
    return panel.show({ says: [["verdict.unknownLong"]], tone: "warning", actions });
  host.noteLoss();
  const said = deadlockSaid(adviser.game, await adviser.deadlock({ position, unseen: [] }, signal));
  const isInSight = !said.named.some((card) => unseen.includes(card));
  const why = { label: t("coach.turnOver"), run: () => panel.turnOver(said) };
  panel.show({
    says: [["verdict.unwinnableLong"], ...(isInSight ? said.says : [])],
    named: isInSight ? said.named : [],
    tone: "bad",
    actions: isInSight ? actions : [...actions, why],
  });
}

/** @param {Coach} coach @returns {Button} */
const showWin = (coach) => ({
  label: t("coach.line"),
  run: () =>
    coach.peek(async (signal) => {
      const [{ solver }, { table, isContested }] = [coach.adviser, coach.host];
      // A short line would give away the best run on a leaderboard that is still open.
      const { line } = await (isContested()
        ? solver.solve(table.position, signal)
        : solver.shortLine(table.position, signal, "short"));
      playBack(coach, line, table.timeline.cursor);
    }),
});

/** Undoes the game to its last winnable position, and gives the review's account of it.
 * @param {Coach} coach @param {AbortSignal} signal */
async function rewind(coach, signal) {
  const { adviser, panel, host } = coach;
  const line = host.table.timeline;
  const account = await accountFor(adviser, line, signal, host.canJudge());
  const { lastWinnable: cursor, winning } = account;
  const says = [accountPhrase(account, host.wasEntered)];
  if (cursor < 0) return panel.show({ says, tone: "warning", actions: [host.newDeal] });
  host.table.act({ type: "seek", cursor });
  const { known } = coach;
  if (known.position !== line.positions[cursor]) return;
  if (!winning) return panel.show({ says, tone: "warning", actions: [showWin(coach)] });
  const said = lossSaid(adviser.game, known.position, line.moves[cursor], account);
  panel.show({ ...said, actions: [showMe(coach, winning, known), showWin(coach)] });
}
