// What Compete asks before it clears or removes anything.

import { confirmAction } from "../ui/dialog.dom.js";
import { t } from "../ui/words.js";

/** @import {App} from "../play/app.js" */

/** @param {App} app */
export async function offerRestart(app) {
  const { state } = app;
  const agrees = await confirmAction({
    title: t("restartRun.title"),
    text: t(state.deal && state.game.state === "won" ? "restartRun.textWon" : "restartRun.text"),
    accept: t("restartRun.accept"),
    decline: t("restartRun.decline"),
  });
  if (agrees && app.state.deal === state.deal) app.dispatch({ type: "restartAsRun" });
}

export const confirmGivingUp = () =>
  confirmAction({
    title: t("run.giveUpTitle"),
    text: t("run.giveUpText"),
    accept: t("run.giveUp"),
    decline: t("run.keep"),
    warns: true,
  });

/** @param {App} app */
export async function offerToLeave(app) {
  const question = { title: t("leave.title"), text: t("leave.text"), accept: t("leave.accept") };
  if (await confirmAction(question)) app.dispatch({ type: "compete", does: "leave" });
}

/** @param {App} app @param {string} date */
export async function offerToDiscard(app, date) {
  const question = {
    title: t("discard.title"),
    text: t("discard.text"),
    accept: t("discard.accept"),
  };
  if (await confirmAction(question)) app.dispatch({ type: "compete", does: "discard", date });
}
