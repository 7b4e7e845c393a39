// Puts Solve my game together: the work, the games' table and coach, the keypad and the advice.

import { orRefusal, Refusal } from "../../core/deals.js";
import { faultsOf, freshBoard } from "../../core/solve/board.js";
import {
  EARLIER_WORK,
  storedWork,
  WORK,
  workInLink,
  workOn,
  workText,
} from "../../core/solve/keeping.js";
import { fragmentOf } from "../../core/solve/link.js";
import { withShares } from "../../core/solve/outlook.js";
import { replaceWork, Session } from "../../core/solve/session.js";
import { Solver } from "../../core/solver.js";
import { variantOf } from "../../games/variant.js";
import { Coach } from "../coach/coach.js";
import { DealFacts } from "../deal-facts.js";
import { followHistory, showAddress } from "../history.js";
import { loadTheRest } from "../parts.js";
import { site } from "../site.js";
import { kernel, preloadSolver } from "../solver/kernel.js";
import { clock, openStore, watchStorage } from "../storage.js";
import { wholePile } from "../table/controls.js";
import { listenToKeyboard } from "../table/keyboard.js";
import { shortcutOf } from "../table/keys.js";
import { listenToPointer } from "../table/pointer.js";
import { readPile } from "../table/speech.js";
import { openDialog } from "../ui/dialog.js";
import { byId, el, setAttributes, setText } from "../ui/dom.js";
import { say, speak } from "../ui/notices.js";
import { ignoreStrayTaps } from "../ui/stray-taps.js";
import { followSettings } from "../ui/switches.js";
import { sentences, t } from "../words.js";
import { Advice } from "./advice.js";
import { Entering } from "./entering.js";
import { Keypad } from "./keypad.js";
import { openMenu, rulesTitle } from "./menu.js";
import { discreetGame, SolveControls } from "./table.js";
import "../../styles/solve-page.css";

/** @import {SolveGame, Work} from "../../core/solve/types.js" */
/** @import {Store} from "../../core/store.js" */
/** @import {Page} from "../game-page.js" */

/** @param {Refusal} refusal */
const tellOf = ({ phrase }) =>
  openDialog({ title: t("solve.title"), body: [el("p", {}, t(...phrase))] });

/** The work in a link, or null if the address has none that can be used.
 * @param {SolveGame[]} games */
function linkedWork(games) {
  const work = /^#v\d/i.test(location.hash) && orRefusal(() => workInLink(games, location.hash));
  if (!(work instanceof Refusal)) return work || null;
  setTimeout(() => tellOf(work));
  return null;
}

/** @param {SolveGame[]} games @param {Store} store @returns {Work} */
function firstWork(games, store) {
  const [stored, linked] = [storedWork(games, store, WORK), linkedWork(games)];
  const own = stored instanceof Refusal ? null : stored;
  if (linked) replaceWork(store, own, linked);
  else if (stored instanceof Refusal) setTimeout(() => tellOf(stored));
  return linked ?? own ?? workOn(freshBoard(games[0], variantOf(games[0])));
}

/** While the keypad is open, its keys come before the table's.
 * @param {Page} page @param {Keypad} keypad */
function listenToTyping({ app, game }, keypad) {
  /** @param {KeyboardEvent} event */
  function type(event) {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isInside = keypad.element.contains(document.activeElement);
    if (isChord || document.querySelector("dialog[open]") || !(isInside || app.settings.shortcuts))
      return;
    const key = shortcutOf(event) || event.key;
    // The table's own reading would name the stand-ins.
    if (key === "b") speak(sentences(game.piles(app.position).map(readPile)));
    else if (!keypad.isOpen || (!event.repeat && !keypad.type(key)) || key === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", type, true);
}

/** @param {SolveGame[]} games the usual one first */
export function startSolvePage(games) {
  const store = openStore();
  const session = new Session(firstWork(games, store), store, clock, site);
  const { app } = session;
  document.body.classList.add(session.game.id);
  followSettings(app);
  const game = discreetGame(session);
  const controls = new SolveControls(session, game);
  const budgets = withShares(site.budgets);
  const solver = new Solver(kernel, game, budgets);
  const facts = new DealFacts(app, solver);
  const page = /** @type {Page} */ (
    /** @type {unknown} */ ({ game, app, solver, controls, facts })
  );
  const coach = new Coach(page, { label: t("deal.new"), run: showMenu });
  const keypad = new Keypad();
  const advice = new Advice(session, page, budgets);
  const entering = new Entering(session, game, controls, keypad, refresh);
  const panel = byId("panel");
  panel.append(keypad.element, advice.element);

  const can = {
    undo: () => session.canUndo,
    redo: () => app.line !== null && app.line.cursor < app.line.moves.length,
    coach: () => !session.unknown.length && !keypad.isOpen,
  };

  /** A work that the browser will not store is kept in the address. */
  function showPlace() {
    const { board, moves, cursor } = session.work;
    const isSaved = store.isSaved(WORK);
    setText(byId("unsaved"), isSaved ? "" : t("unsaved.mark"));
    const address = isSaved
      ? ""
      : fragmentOf(board, moves.slice(0, Math.min(cursor, app.line?.cursor ?? 0)));
    showAddress(address, { isNewPlace: false, wasToday: false });
  }

  function refresh() {
    const [hadFocus, wasOpen] = [panel.contains(document.activeElement), keypad.isOpen];
    entering.show();
    if (keypad.isOpen || app.state.viewing) advice.hide();
    else advice.show();
    if (hadFocus && wasOpen !== keypad.isOpen) (keypad.isOpen ? keypad : advice).focus();
    setText(byId("deal-title"), rulesTitle(session.work.board));
    for (const [id, isPossible] of Object.entries(can))
      setAttributes(byId(id), { "aria-disabled": `${!isPossible()}` });
    showPlace();
  }

  /** Each game has its own table, so another game takes another page. @param {Work} work */
  function reloadWith({ board, moves, cursor }) {
    const link = store.isSaved(WORK) ? "" : fragmentOf(board, moves.slice(0, cursor));
    history.replaceState(null, "", location.pathname + link);
    location.reload();
  }

  /** @param {Work} work */
  function begin(work) {
    if (work.board.game !== session.game) {
      replaceWork(store, session.work, work);
      return reloadWith(work);
    }
    entering.rewind();
    session.replace(work);
    tellFaults();
  }

  /** Of a board that came whole. One that is being entered lacks cards, which needs no word. */
  function tellFaults() {
    const { board } = session.work;
    say(board.columns.flat().length ? sentences(faultsOf(board).slice(0, 2)) : "");
  }

  function showMenu() {
    const earlier = storedWork(games, store, EARLIER_WORK);
    openMenu({ session, games, begin }, earlier instanceof Refusal ? null : earlier);
  }

  function followOtherTab() {
    const work = storedWork(games, store, WORK);
    if (!work || work instanceof Refusal || workText(work) === workText(session.work)) return;
    if (work.board.game !== session.game) return reloadWith(work);
    session.open(work);
    say(t("save.otherTab"));
  }

  const buttons = {
    undo: () => (can.undo() ? session.undo() : say(t("tool.noUndo"))),
    redo: () => (can.redo() ? app.dispatch({ type: "redo" }) : say(t("tool.noRedo"))),
    correct: () => entering.correct(),
    coach: () => (can.coach() ? coach.open() : say(t("solve.needsEveryCard"))),
    menu: showMenu,
    deal: showMenu,
  };
  for (const [id, run] of Object.entries(buttons)) byId(id).addEventListener("click", run);
  ignoreStrayTaps();
  listenToPointer(page);
  listenToTyping(page, keypad);
  listenToKeyboard(page, {
    d: () => controls.play("d"),
    w: () => session.game.hasWaste && controls.focus(wholePile("waste")),
    m: () => advice.makeMove(),
    u: buttons.undo,
    r: buttons.redo,
    x: buttons.correct,
    n: showMenu,
  });
  app.subscribe(({ action }) => {
    if (action.type === "open") say("");
    refresh();
  });

  followHistory(() => {
    const work = linkedWork(games);
    if (work) begin(work);
    else showPlace();
  });
  watchStorage(followOtherTab);
  session.open();
  tellFaults();
  controls.fitBoard();
  document.documentElement.dataset.ready = "";
  loadTheRest(preloadSolver);
}
