// Compete's panel under the table. The core decides what is a run and what may be sent.

import { isAnyRunUnderWay } from "../../core/compete-actions.js";
import { codeInUse, dueRuns, isWaiting } from "../../core/competitor.js";
import { takesRuns } from "../../core/dates.js";
import { Outbox } from "../../core/outbox.js";
import { runObstacle } from "../../core/state.js";
import { site, siteRoot } from "../site.js";
import { button, byId, el, setText } from "../ui/dom.js";
import { say, speak } from "../ui/notices.js";
import { joined, t } from "../words.js";
import { connect } from "./api.js";
import { boardTable, spreadChart } from "./panel.js";
import {
  askToRename,
  askToSend,
  confirmGivingUp,
  offerRestart,
  offerToDiscard,
  offerToLeave,
} from "./questions.js";
import { Standings } from "./standings.js";
import { refusalPhrase, statusOf } from "./status.js";

/** @import {Button} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

const REREAD_MILLISECONDS = 8000;

/** Gives the function that lists the ways to the panel. @param {Page} page @returns {() => Button[]} */
export function attachCompete({ app, facts }) {
  if (site.leaderboard === null) return () => [];
  const server = connect(new URL(site.leaderboard, siteRoot));
  const outbox = new Outbox(app, server);
  const standings = new Standings(server);
  const date = () => app.state.deal?.date ?? "";
  const isOpen = () => takesRuns(date(), app.world.clock.now());
  let [sendTimer, readTimer] = [0, 0];
  /** Whether the player has just done something whose outcome they should hear. */
  let isAwaited = false;
  let hasLeft = false;

  const toggle = el("input", { type: "checkbox", role: "switch" });
  const status = el("p", { id: "compete-status", tabindex: "-1" });
  const par = el("p", { class: "muted" });
  const table = el("div");
  const footnote = el("p", { class: "muted" });
  const buttons = {
    send: button({
      label: t("compete.send"),
      primary: true,
      run: () => askToSend(app, server.host, date()),
    }),
    restart: button({ label: t("compete.restart"), primary: true, run: () => offerRestart(app) }),
    more: button({
      label: t("compete.more"),
      run: () => read((standings.board?.entries.length ?? 0) + 1),
    }),
    refresh: button({ label: t("compete.refresh"), run: refresh }),
    rename: button({ label: t("name.change"), run: () => askToRename(app) }),
    discard: button({ label: t("discard.accept"), run: () => offerToDiscard(app, date()) }),
    leave: button({ label: t("leave.accept"), run: () => offerToLeave(app) }),
  };
  const panel = el(
    "div",
    { class: "panel compete" },
    el("label", { class: "switch" }, toggle, t("compete.name")),
    status,
    par,
    table,
    el("div", { class: "row" }, ...Object.values(buttons)),
    footnote,
  );
  byId("compete").append(panel);
  const invitation = el("a", { href: "#compete", id: "compete-link" }, t("compete.name"));
  invitation.addEventListener("click", (event) => {
    event.preventDefault();
    goToPanel();
  });
  byId("action-count").before(invitation);

  /** The panel lies below the first screen, where a player may never think to look. */
  function goToPanel() {
    toggle.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  }

  function canRestart() {
    const { state, world } = app;
    if (!state.deal || state.visit || state.own.branch || standings.board?.open === false)
      return false;
    return !app.hasRun && !runObstacle(state.deal, world);
  }

  function draw() {
    const { state, competitor } = app;
    const { on, agreed, name, runs } = competitor;
    const run = runs[date()];
    const focused = document.activeElement;
    const shown = {
      send: on && isWaiting(run) && !(agreed && name),
      restart: canRestart(),
      more: on && Boolean(standings.board?.next),
      refresh: on,
      rename: on && agreed,
      discard: isWaiting(run) && (!on || !agreed || outbox.trouble !== null),
      leave: codeInUse(competitor) !== "",
    };
    for (const [key, element] of Object.entries(buttons)) {
      element.toggleAttribute("hidden", !shown[/** @type {keyof typeof shown} */ (key)]);
    }
    panel.toggleAttribute("hidden", !date() && !shown.leave && !competitor.leaving);
    toggle.checked = on;
    setText(status, hasLeft ? t("compete.left") : t(...statusOf(app, standings, outbox.trouble)));
    const playsAs = agreed && name ? t("compete.playsAs", { name: `\u2068${name}\u2069` }) : "";
    setText(footnote, on ? joined("format.sentences", [playsAs, t("compete.howItCounts")]) : "");
    if (on && date()) facts.want("par");
    setText(par, on && date() && facts.par ? t("compete.par", { count: facts.par }) : "");
    const own = state.deal && !state.visit ? state.own : null;
    const counts = own && app.hasRun && standings.board?.open !== false;
    setText(byId("action-count"), counts ? t("compete.actions", { count: own.cursor }) : "");
    const isInviting = !on && own?.moves.length === 0 && isOpen();
    invitation.toggleAttribute("hidden", !isInviting);
    if (panel.contains(focused) && focused?.closest("[hidden]")) status.focus();
  }

  function drawBoard() {
    const { board } = standings;
    table.replaceChildren(...(board ? [boardTable(board, date()), spreadChart(board)] : []));
    draw();
  }

  /** @param {number} [rows] */
  async function read(rows) {
    clearTimeout(readTimer);
    const { competitor } = app;
    if (!competitor.on || !date() || !(await standings.read(date(), codeInUse(competitor), rows)))
      return;
    drawBoard();
    if (standings.trouble === "unavailable") {
      readTimer = setTimeout(() => document.hidden || read(), REREAD_MILLISECONDS);
    }
  }

  async function sendAndRead() {
    const seconds = await outbox.flush();
    // At random, so that a room full of players does not come back in step.
    clearTimeout(sendTimer);
    if (seconds) sendTimer = setTimeout(sendAndRead, 1000 * (seconds + Math.random()));
    draw();
    await read();
    if (!isAwaited || (outbox.trouble && byId("status").textContent === status.textContent)) return;
    isAwaited = seconds > 0;
    say(status.textContent ?? "");
    if (standings.board && !outbox.trouble) table.scrollIntoView({ block: "nearest" });
  }

  async function refresh() {
    table.setAttribute("aria-busy", "true");
    await sendAndRead();
    table.removeAttribute("aria-busy");
    speak(status.textContent ?? "");
  }

  toggle.addEventListener("change", async () => {
    const { competitor } = app;
    if (isAnyRunUnderWay(app.world) && !(await confirmGivingUp())) return draw();
    app.dispatch({ type: "compete", does: "switch", on: !competitor.on });
    const restarts = () => canRestart() && app.state.deal && app.state.own.state !== "won";
    // The server is asked first, so that no game is cleared for a leaderboard that is not there.
    await read();
    if (standings.trouble === "absent")
      app.dispatch({ type: "compete", does: "switch", on: false });
    speak(status.textContent ?? "");
    if (restarts() && !standings.trouble && !document.querySelector("dialog")) offerRestart(app);
  });

  let wasOn = false;
  app.subscribe(({ action, isNewDeal }) => {
    const { competitor, position, state } = app;
    const { on, agreed, name, leaving, runs } = competitor;
    const does = action.type === "compete" ? action.does : "";
    if (isNewDeal || (on !== wasOn && standings.trouble !== "absent")) {
      standings.forget();
      drawBoard();
    }
    const hasWon = action.type === "play" && position.isWon && state.deal && app.hasRun;
    if (hasWon && !(agreed && name) && runs[date()].moves.length === state.own.cursor)
      askToSend(app, server.host, date());
    else if (hasWon || does === "agree" || does === "leave") isAwaited = true;
    if (does === "left") {
      isAwaited = false;
      hasLeft = true;
      say(t("compete.left"));
    } else if (does) hasLeft = false;
    if (action.type === "compete" && action.does === "hear" && action.run.refusal) {
      say(t(...refusalPhrase(action.run.refusal, action.date)));
    }
    const isDue = leaving || dueRuns(competitor).length > 0;
    const isPrompted = on !== wasOn || ["agree", "rename", "leave"].includes(does);
    // Only after the views have run, since what the server says is an action too.
    if (isNewDeal || hasWon || (isPrompted && isDue)) queueMicrotask(sendAndRead);
    else if (on && !wasOn && does !== "switch") read();
    wasOn = on;
    draw();
  });
  facts.follow(draw);
  addEventListener("online", sendAndRead);
  document.addEventListener("visibilitychange", () => document.hidden || read());
  return () => (date() ? [{ label: t("compete.name"), isNext: isOpen(), run: goToPanel }] : []);
}
