// What Compete asks before it publishes, clears or removes anything.

import { isWaiting } from "../../core/competitor.js";
import { site } from "../site.js";
import { confirmAction, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../words.js";
import { nameForm, suggestedName } from "./panel.js";

/** @import {App} from "../../core/app.js" */

/** @param {App} app @param {string} title @param {Node[]} text @param {string} label
 * @param {(name: string) => void} then */
function askForName(app, title, text, label, then) {
  const form = nameForm(app.competitor.name || suggestedName(), label, (name) => {
    dialog.close();
    then(name);
  });
  const dialog = openDialog({ title, body: [...text, form] });
}

/** @param {App} app */
export const askToRename = (app) =>
  askForName(
    app,
    t("name.change"),
    [el("p", { class: "muted" }, t("name.closedBoards"))],
    t("name.save"),
    (name) => app.dispatch({ type: "compete", does: "rename", name }),
  );

/** @param {App} app @param {string} host the leaderboard's @param {string} date of the run */
export function askToSend(app, host, date) {
  const others = Object.entries(app.competitor.runs).flatMap(([day, run]) =>
    day !== date && isWaiting(run) ? day : [],
  );
  const along = others.length
    ? t("consent.others", { date: { list: others }, count: others.length })
    : "";
  const privacy = el("a", { href: site.links.privacy, target: "_blank" }, t("consent.privacy"));
  const text = [
    // With the focus here, a stray Enter after the winning move presses nothing.
    el("p", { tabindex: "-1", autofocus: "" }, t("consent.sent", { host })),
    ...(along ? [el("p", {}, el("b", {}, along))] : []),
    el("p", {}, t("consent.removal"), " ", privacy),
  ];
  askForName(app, t("consent.title"), text, t("compete.send"), (name) => {
    const secret = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));
    app.dispatch({ type: "compete", does: "agree", name, secret });
  });
}

/** @param {App} app */
export async function offerRestart(app) {
  const { state } = app;
  const agrees = await confirmAction({
    title: t("restartRun.title"),
    text: t(state.deal && state.own.state === "won" ? "restartRun.textWon" : "restartRun.text"),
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
