// Compete's panel under the table, and its link and count above it.

import { takesRuns } from "../deals/dates.js";
import { showCount } from "../play/count.dom.js";
import { runObstacle } from "../play/state.js";
import { button, byId, el, setText } from "../ui/elements.dom.js";
import { speak } from "../ui/notices.dom.js";
import { joined, t } from "../ui/words.js";
import { boardTable, spreadChart } from "./board.dom.js";
import { isWaiting } from "./competitor.js";
import { askToRename } from "./names.dom.js";
import { confirmGivingUp, offerRestart, offerToDiscard, offerToLeave } from "./questions.dom.js";
import { isAnyRunUnderWay } from "./status.js";
import "./compete.css";

/** @import {App} from "../play/app.js" */
/** @import {Board} from "./standings.js" */
/** @import {Button} from "../types.js" */
/** @import {Page} from "../play/page.dom.js" */
/** @import {Sync} from "./sync.js" */

/** @param {App} app @param {Sync} sync */
function canRestartAsRun({ state, context, hasRun }, { standings }) {
  if (!state.deal || state.game.branch !== "" || standings.board?.open === false) return false;
  return !hasRun && !runObstacle(state.deal, context);
}

/** @param {App} app @param {Sync} sync */
async function flipSwitch(app, sync) {
  const { on } = app.competitor;
  if (isAnyRunUnderWay(app.context) && !(await confirmGivingUp())) return;
  app.dispatch({ type: "compete", does: "switch", on: !on });
  // The server is asked first, so that no game is cleared for a leaderboard that is not there.
  await sync.read();
  const { failure } = sync.standings;
  if (failure === "absent") app.dispatch({ type: "compete", does: "switch", on: false });
  speak(t(...sync.status));
  const isUnwon = app.state.deal && app.state.game.state !== "won";
  if (isUnwon && canRestartAsRun(app, sync) && !failure && !document.querySelector("dialog"))
    offerRestart(app);
}

/** @param {App} app @param {Sync} sync @param {HTMLElement} table
 * @returns {(Button & {isShown: () => unknown})[]} */
function buttonsOf(app, sync, table) {
  const { outbox, standings } = sync;
  const date = () => app.state.deal?.date ?? "";
  const isOn = () => app.competitor.on;
  const maySend = () => isOn() && app.competitor.agreed && app.competitor.name;
  const isUnsent = () => isWaiting(app.competitor.runs[date()]);
  const isDue = () => isUnsent() || app.competitor.runs[date()]?.resend;
  async function refresh() {
    table.setAttribute("aria-busy", "true");
    await sync.sendAndRead();
    table.removeAttribute("aria-busy");
    speak(t(...sync.status));
  }
  return [
    {
      label: t("compete.send"),
      primary: true,
      isShown: () => isOn() && (standings.hasLostRun || (isDue() && !maySend())),
      run: () => sync.send(),
    },
    {
      label: t("compete.restart"),
      primary: true,
      isShown: () => canRestartAsRun(app, sync),
      run: () => offerRestart(app),
    },
    {
      label: t("compete.more"),
      isShown: () => standings.board?.next,
      run: () => sync.read((standings.board?.entries.length ?? 0) + 1),
    },
    { label: t("compete.refresh"), isShown: isOn, run: refresh },
    { label: t("name.change"), isShown: maySend, run: () => askToRename(app, outbox) },
    {
      label: t("discard.accept"),
      isShown: () => isUnsent() && (!maySend() || outbox.failure),
      run: () => offerToDiscard(app, date()),
    },
    {
      label: t("leave.accept"),
      // Also after leaving, since a restored backup can bring rows back.
      isShown: () => app.competitor.secrets.length && !app.competitor.leaving && !sync.hasJustLeft,
      run: () => offerToLeave(app),
    },
  ];
}

/** @param {Page} page @param {Sync} sync */
export function showPanel({ app, facts }, sync) {
  const toggle = el("input", { type: "checkbox", role: "switch" });
  const status = el("p", { id: "compete-status", tabindex: "-1" });
  const par = el("p", { class: "muted" });
  const table = el("div");
  const footnote = el("p", { class: "muted" });
  const buttons = buttonsOf(app, sync, table).map((each) => ({ ...each, element: button(each) }));
  const panel = el(
    "div",
    { class: "panel compete" },
    el("label", { class: "switch" }, toggle, t("compete.name")),
    status,
    par,
    table,
    el("div", { class: "row" }, ...buttons.map(({ element }) => element)),
    footnote,
  );
  const link = el("a", { href: "#compete", id: "compete-link" }, t("compete.name"));
  /** @type {Board | null} */
  let drawnBoard = null;

  function draw() {
    const { state, competitor } = app;
    const { on, agreed, name, secrets, leftAt } = competitor;
    const { board } = sync.standings;
    const date = state.deal?.date ?? "";
    const focused = document.activeElement;
    if (board !== drawnBoard)
      table.replaceChildren(...(board ? [boardTable(board, date), spreadChart(board)] : []));
    drawnBoard = board;
    for (const { element, isShown } of buttons) element.toggleAttribute("hidden", !isShown());
    const hasRowsToRemove = secrets.length > 0 && (!leftAt || sync.hasJustLeft);
    panel.toggleAttribute("hidden", !date && !hasRowsToRemove);
    toggle.checked = on;
    setText(status, t(...sync.status));
    const playsAs = agreed && name ? t("compete.playsAs", { name: `\u2068${name}\u2069` }) : "";
    setText(footnote, on ? joined("format.sentences", [playsAs, t("compete.howItCounts")]) : "");
    if (on && date) facts.want("par");
    setText(par, on && date && facts.par ? t("compete.par", { count: facts.par }) : "");
    const own = state.game;
    const counts = own && app.hasRun && board?.open !== false;
    showCount(app, counts ? { leader: board?.entries[0]?.actions ?? null } : null);
    const mayRun = takesRuns(date, app.context.clock.now()) && !competitor.peeked.includes(date);
    // A challenge's count has the link's place.
    const isInviting = !on && own?.moves.length === 0 && mayRun && !own.challenge;
    link.toggleAttribute("hidden", !isInviting);
    if (panel.contains(focused) && focused?.closest("[hidden]")) status.focus();
  }

  /** The panel lies below the first screen, where a player may never think to look. */
  function goToPanel() {
    toggle.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  }

  toggle.addEventListener("change", () => flipSwitch(app, sync).then(draw));
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goToPanel();
  });
  byId("compete").append(panel);
  byId("action-count").before(link);
  app.subscribe(draw);
  facts.follow(draw);
  draw();
  return { draw, goTo: goToPanel };
}
