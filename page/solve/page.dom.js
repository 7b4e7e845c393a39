// Puts Solve my game together: the entered game, the table, the coach, the keypad and the advice.

import { Coach } from "../coach/coach.dom.js";
import { orRefusal, Refusal } from "../deals/deals.js";
import { kernel, preloadSolver } from "../engine/engine.dom.js";
import { Solver } from "../engine/solver.js";
import { variantOf } from "../games/variant.js";
import { followSettings, hostWith } from "../settings/switches.dom.js";
import { Preferences } from "../store/settings.js";
import { contextOf, handOver, openContext, watchStorage } from "../store/storage.dom.js";
import { guardUnsaved } from "../store/unsaved.dom.js";
import { shortcutOf } from "../table/shortcuts.js";
import { mountTable } from "../table/table.dom.js";
import { openDialog } from "../ui/dialog.dom.js";
import { byId, el, setText } from "../ui/elements.dom.js";
import { followHistory, showAddress } from "../ui/history.dom.js";
import { say } from "../ui/notices.dom.js";
import { loadTheRest } from "../ui/parts.dom.js";
import { site } from "../ui/site.dom.js";
import { sentences, t } from "../ui/words.js";
import { Advice } from "./advice.dom.js";
import { faultsOf, freshBoard } from "./board.js";
import { enteredInLink, enteredOn, LAST, storedGame } from "./entered-game.js";
import { Entering } from "./entering.dom.js";
import { Keypad } from "./keypad.dom.js";
import { fragmentOf } from "./link.js";
import { openMenu, rulesTitle } from "./menu.dom.js";
import { Session } from "./session.js";
import "./solve-page.css";

/** @import {EnteredGame, SolveGame} from "./types.js" */

/** The game in the address, or null if that has none which can be used. @param {SolveGame[]} games */
function linkedGame(games) {
  const linked =
    /^#v\d/i.test(location.hash) && orRefusal(() => enteredInLink(games, location.hash));
  if (!(linked instanceof Refusal)) return linked || null;
  setTimeout(() =>
    openDialog({ title: t("solve.title"), body: [el("p", {}, t(...linked.phrase))] }),
  );
  return null;
}

/** While the keypad is open, its keys come before the table's.
 * @param {Preferences} preferences @param {Keypad} keypad */
function listenToTyping(preferences, keypad) {
  /** @param {KeyboardEvent} event */
  function type(event) {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isHeard =
      keypad.element.contains(document.activeElement) || preferences.current.shortcuts;
    if (isChord || !isHeard || !keypad.isOpen || document.querySelector("dialog[open]")) return;
    const key = shortcutOf(event) || event.key;
    if ((!event.repeat && !keypad.type(key)) || key === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", type, true);
}

/** @param {SolveGame[]} games the usual one first */
export async function startSolvePage(games) {
  const { store } = await openContext(games[0]);
  const first =
    linkedGame(games) ??
    storedGame(games, store, store.read(LAST)) ??
    enteredOn(freshBoard(games[0], variantOf(games[0])));
  const { game } = first.board;
  const session = new Session(first, contextOf(game));
  const preferences = new Preferences(store, game.id);
  const showMenu = () => openMenu({ session, games, store, begin });
  const canCoach = () => !session.unknown.length && !keypad.isOpen;
  document.body.classList.add(game.id);
  const table = mountTable(game, {
    // Collecting would act on stand-ins, and the keypad wants the dock's room.
    ...hostWith(preferences, { collect: false, lowStock: false }),
    act: (step) => session.act(step),
    tools: {
      undo: { key: "u", can: () => session.canUndo, run: undo },
      correct: { key: "x", run: () => entering.correct() },
      coach: {
        can: canCoach,
        run: () => (canCoach() ? coach.open() : say(t("solve.needsEveryCard"))),
      },
      menu: { key: "n", run: showMenu },
      deal: { run: showMenu },
      move: { key: "m", run: () => advice.makeMove() },
    },
  });
  followSettings(preferences, table);
  /** @type {import("../coach/coach.dom.js").CoachHost} */
  const host = {
    table,
    game,
    solver: new Solver(kernel, game, site.budgets),
    newDeal: { label: t("deal.new"), run: showMenu },
    facts: { grade: null, follow: () => () => {} },
    canJudge: () => session.entered.board.variant.id in site.variants,
    isAllowed: async () => true,
    notePeek() {},
    isRunAtStake: () => false,
    isContested: () => false,
    challenge: () => null,
    playFrom: ({ cursor }) => session.act({ type: "seek", cursor }),
    keepMistakes() {},
  };
  const coach = new Coach(host);
  const keypad = new Keypad();
  const advice = new Advice(session, host);
  const entering = new Entering(session, table, keypad, refresh);
  const showUnsaved = guardUnsaved(store);
  const panel = byId("panel");
  panel.append(keypad.element, advice.element);

  function undo() {
    if (table.isLooking) table.act({ type: "undo" });
    else if (session.canUndo) session.undo();
    else say(t("tool.noUndo"));
  }

  /** A game that has no save yet is named by its link. @param {EnteredGame} entered */
  const addressOf = ({ key, board, moves }) => (key ? "" : fragmentOf(board, moves));

  function refresh() {
    const [hadFocus, wasOpen] = [panel.contains(document.activeElement), keypad.isOpen];
    entering.show();
    if (keypad.isOpen || table.isLooking) advice.hide();
    else advice.show();
    if (hadFocus && wasOpen !== keypad.isOpen) (keypad.isOpen ? keypad : advice).focus();
    setText(byId("deal-title"), rulesTitle(session.entered.board));
    table.showTools();
    showUnsaved();
    if (session.entered.key) showAddress("", { isNewPlace: false, wasToday: false });
  }

  /** @param {EnteredGame} entered */
  function begin(entered) {
    const { key, board } = entered;
    if (key) store.update(LAST, () => key);
    if (board.game !== game) {
      // Each game has its own table, so another game takes another page.
      history.replaceState(null, "", location.pathname + addressOf(entered));
      handOver();
      return location.reload();
    }
    entering.rewind();
    session.open(entered);
    showAddress(addressOf(entered), { isNewPlace: false, wasToday: false });
    // A board that is being entered lacks cards, which needs no word.
    const faults = board.columns.flat().length ? faultsOf(board).slice(0, 2) : [];
    const isVisit = !key && location.hash && store.read(LAST) && !faults.length;
    say(sentences(isVisit ? [["solve.visiting"]] : faults));
  }

  function followOtherTab() {
    const { key, board, moves, cursor } = session.entered;
    const stored = storedGame(games, store, key);
    const isSame =
      stored?.cursor === cursor &&
      fragmentOf(stored.board, stored.moves) === fragmentOf(board, moves);
    if (!stored || isSame) return;
    session.open(stored);
    say(t("save.otherTab"));
  }

  session.onChange = (isMove) => {
    entering.forgetCorrection();
    if (!isMove) advice.forgetPlan();
    table.unknown = session.unknown;
    table.show(session.timeline, isMove ? undefined : { isQuiet: true });
  };
  table.subscribe(refresh);
  listenToTyping(preferences, keypad);
  followHistory(() => begin(linkedGame(games) ?? session.entered));
  watchStorage(followOtherTab);
  begin(first);
  table.fit();
  loadTheRest(preloadSolver);
}
