// Compete: the toggle, and what follows from it. While it is off, only a kept run is ever sent.

import { dateName } from "../session/dates.js";
import { button, capitalised, counted, el } from "../ui/dom.js";
import { readBoard } from "./api.js";
import { Outbox } from "./outbox.js";
import { boardTable, HOW_IT_COUNTS, nameForm, whatIsSent } from "./panel.js";
import { Player } from "./player.js";

const ABSENT = "Compete is unavailable: this copy of the site has no leaderboard.";

/** @param {import("../compete-host.js").CompeteHost} host */
export async function attachCompete(host) {
  const styles = el("link", {
    rel: "stylesheet",
    href: new URL("compete.css", import.meta.url).href,
  });
  await new Promise((resolve) => {
    styles.onload = styles.onerror = resolve;
    document.head.append(styles);
  });

  const player = new Player();
  const outbox = new Outbox(player, host.apiBase, heardBack);
  let game = host.game();
  let on = player.read().on || game.run;
  /** @type {import("./api.js").Board | null} */
  let board = null;
  let boardTrouble = "";
  let reads = 0;
  /** What the player last heard of a win made on this page; null without one. @type {string | null} */
  let told = null;
  /** The last winning line, so that stepping through it again does not ask again. */
  let offered = "";

  const toggle = el("input", { type: "checkbox", role: "switch" });
  const status = el("p", { id: "compete-status", tabindex: "-1" });
  const standings = el("div");
  const restart = button({ label: "Restart as a run", primary: true, run: offerRestart });
  const send = button({ label: "Send my run", primary: true, run: askToSend });
  const more = button({ label: "Show more", run: () => refresh(board?.next) });
  const rename = button({ label: "Change name", run: askForName });
  const playingAs = el("bdi");
  const details = el(
    "div",
    {},
    standings,
    el(
      "div",
      { class: "row" },
      restart,
      send,
      more,
      button({ label: "Refresh", run: refresh }),
      rename,
    ),
    el("p", { class: "muted" }, "You play as ", playingAs, `. ${HOW_IT_COUNTS}`),
  );
  const panel = el(
    "div",
    { class: "panel compete" },
    el("label", { class: "switch" }, toggle, "Compete"),
    status,
    details,
  );
  host.slot.append(panel);

  function draw() {
    const { name, secret } = player.read();
    const focused = document.activeElement;
    panel.hidden = !game.date;
    toggle.checked = on;
    details.hidden = !on;
    restart.hidden = game.run || game.shared || board?.open === false;
    send.hidden = !game.run || !game.won || !!secret;
    more.hidden = !board?.next;
    playingAs.textContent = name;
    status.textContent = describe();
    host.counter.textContent = game.run ? counted(game.moves.length, "action") : "";
    if (details.contains(focused) && focused?.closest("[hidden]")) status.focus();
  }

  function describe() {
    const run = player.read().runs[game.date ?? ""];
    if (boardTrouble === "absent") return ABSENT;
    if (outbox.trouble?.reason === "bad_name")
      return `${capitalised(outbox.trouble.detail ?? "")}. Change it to send your run.`;
    if (outbox.trouble) {
      const kept = player.stored ? "is kept" : "is kept while this page is open";
      return `The leaderboard cannot take your run just now. It ${kept}, and will be sent again.`;
    }
    if (!on) return "Play the daily deal for a place on its leaderboard.";
    if (run?.refusal && !run.sentAs) return `Your run was refused: ${run.refusal}.`;
    if (board?.you?.hidden) return "The host has hidden your runs from the leaderboard.";
    if (board?.open === false) return "This day's leaderboard has closed.";
    if (boardTrouble)
      return "The leaderboard cannot be reached. A run that you win is kept and sent later.";
    if (game.shared) return "A shared position is never a Compete run.";
    if (!game.run) return "This game is not a Compete run.";
    if (!game.won) return "This game is a Compete run.";
    if (board?.you)
      return `Your best is ${counted(board.you.actions, "action")}: rank ${board.you.rank} of ${board.total}.`;
    return run?.sentAs ? "Your run was sent." : "Your run has not been sent yet.";
  }

  /** Reads the first page, or adds the one `after` those shown. @param {string | null} after */
  async function refresh(after = null) {
    const { date } = game;
    const read = ++reads;
    if (!on || !date) return;
    const page = await readBoard(host.apiBase, date, player.read().secret, after);
    if (read !== reads) return;
    boardTrouble = "reason" in page ? page.reason : "";
    const before = (after && board?.entries) || [];
    // A board that cannot be read again is taken down, rather than left to go stale.
    if ("reason" in page) board = null;
    else {
      const earlier = after ? (board?.you?.index ?? null) : null;
      if (page.you)
        page.you.index = page.you.index === null ? earlier : before.length + page.you.index;
      board = { ...page, entries: [...before, ...page.entries] };
    }
    standings.replaceChildren(board ? boardTable(board, dateName(date)) : "");
    if (board?.open === false && !game.won) host.endRun();
    draw();
  }

  /** @param {string} date @param {import("./api.js").OwnRow} [row] */
  async function heardBack(date, row) {
    if (row && date === game.date) await refresh();
    draw();
    if (told !== null && told !== describe() && game.won) {
      told = describe();
      host.say(told);
      if (board && !outbox.trouble) standings.scrollIntoView({ block: "nearest" });
    }
    const { refusal, sentAs } = player.read().runs[date] ?? {};
    if (refusal && !sentAs) host.say(`Your run of ${dateName(date)} was refused: ${refusal}.`);
  }

  async function offerRestart() {
    const question = {
      title: "Restart as a Compete run?",
      text: "Only a game that starts with Compete on reaches the leaderboard. This game's moves will be cleared.",
      accept: "Restart",
      decline: "Keep this game",
    };
    const { date, fresh } = game;
    if ((fresh || (await host.confirm(question))) && on && date === game.date) host.restartAsRun();
  }

  /** @param {string} title @param {Node[]} text @param {string} label @param {() => void} then */
  function openNameDialog(title, text, label, then) {
    const form = nameForm(player.read().name, label, (name) => {
      player.update({ name });
      dialog.close();
      then();
      draw();
    });
    const dialog = host.openDialog({ title, body: [...text, form] });
  }

  function askForName() {
    openNameDialog("Change name", [], "Save", () => outbox.flush());
  }

  function askToSend() {
    const { date, moves } = game;
    openNameDialog("Send your run?", [whatIsSent(host.apiBase)], "Send my run", () => {
      player.agree();
      told = "";
      if (date) outbox.add(date, moves);
    });
  }

  /** @param {typeof game | null} before the game as it last was; null when the page opens */
  function follow(before) {
    game = host.game();
    const { date, moves, run, won, fresh } = game;
    const newDeal = date !== before?.date || game.shared !== before.shared;
    on ||= run;
    if (newDeal) {
      board = null;
      standings.replaceChildren();
      refresh();
    }
    if (date && run && won && (newDeal || !before?.won)) {
      told = newDeal ? null : "";
      if (player.read().secret) outbox.add(date, moves);
      else if (!newDeal && offered !== moves.join()) askToSend();
      offered = moves.join();
    }
    draw();
    // Only as a deal opens: later, the player may just have given up the run to ask the coach.
    if (on && newDeal && fresh && !run) host.restartAsRun();
  }

  /** @param {boolean} wanted */
  function switchTo(wanted) {
    on = wanted;
    player.update({ on });
    if (!on) host.endRun();
    else if (game.fresh) host.restartAsRun();
    draw();
  }

  toggle.addEventListener("change", async () => {
    const question = {
      title: "Give up this run?",
      text: "The game goes on, but it can no longer reach the leaderboard.",
      accept: "Give up the run",
      decline: "Keep competing",
    };
    const atStake = game.run && !game.fresh && !(game.won && player.read().secret);
    if (atStake && !(await host.confirm(question))) return draw();
    switchTo(!on);
    // The server is asked first, so that no game is cleared for a leaderboard that is not there.
    await refresh();
    if (on && boardTrouble === "absent") switchTo(false);
    host.announce(describe());
    if (on && !restart.hidden) offerRestart();
  });
  addEventListener("online", () => {
    outbox.flush();
    refresh();
  });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  host.subscribe(() => follow(game));
  follow(null);
  outbox.flush();
}
