// Puts Solve my game together: the entered game, the table, the coach, the keypad and the advice.

import { Adviser } from "../coach/adviser.js";
import { Coach } from "../coach/coach.dom.js";
import { offerLinkedLine } from "../coach/playback.dom.js";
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
import { makeAdvice } from "./advice.dom.js";
import { faultsOf, freshBoard } from "./board.js";
import { enteredInLink, enteredOn, LAST, storedGame } from "./entered-game.js";
import { makeQuestions } from "./entering.dom.js";
import { Keypad } from "./keypad.dom.js";
import { fragmentOf } from "./link.js";
import { openMenu, rulesTitle } from "./menu.dom.js";
import { offerPicture } from "./picture.dom.js";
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
    if (isChord || !isHeard || !keypad.question || document.querySelector("dialog[open]")) return;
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
  const known = linkedGame(games) ?? storedGame(games, store, store.read(LAST));
  const first = known ?? enteredOn(freshBoard(games[0], variantOf(games[0])));
  const { game } = first.board;
  const session = new Session(first, contextOf(game));
  const preferences = new Preferences(store, game.id);
  const showMenu = (isFirst = false) => openMenu({ session, games, store, begin, edit }, isFirst);
  const canCoach = () => !session.unknown.length && !keypad.question;
  document.body.classList.add(game.id);
  const table = mountTable(game, {
    // Collecting would act on stand-ins, and the keypad wants the dock's room.
    ...hostWith(preferences, { collect: false, lowStock: false }),
    act: (step) => session.act(step),
    tools: {
      undo: { key: "u", can: () => session.canUndo, run: undo },
      correct: { key: "x", run: correct },
      coach: {
        can: canCoach,
        run: () => (canCoach() ? coach.open() : say(t("solve.needsEveryCard"))),
      },
      menu: { key: "n", run: showMenu },
      deal: { run: showMenu },
      move: { key: "m", run: () => advice.step() },
      "pick-picture": { run: offerPicture() },
    },
  });
  followSettings(preferences, table);
  const coach = new Coach(new Adviser(game, new Solver(kernel, game, site.budgets)), {
    table,
    newDeal: { label: t("solve.another"), run: () => showMenu() },
    wasEntered: true,
    canJudge: () => session.entered.board.variant.id in site.variants,
    isAllowed: async () => true,
    notePeek() {},
    noteLoss() {},
    isContested: () => false,
    playFrom(from) {
      session.act({ type: "play", moves: [], from });
      table.look(null);
    },
    keepMistakes() {},
  });
  const keypad = new Keypad();
  const advice = makeAdvice(session, coach);
  const questions = makeQuestions(session, table, refresh);
  const showUnsaved = guardUnsaved(store);
  const panel = byId("panel");
  panel.append(keypad.element, advice.element);

  function undo() {
    if (table.isLooking) table.act({ type: "undo" });
    else if (session.canUndo) session.undo();
    else say(t("tool.noUndo"));
    if (session.entered.isEditing) questions.resume();
  }

  function correct() {
    coach.panel.close();
    questions.correct();
  }

  /** @param {import("../types.js").Variant} variant */
  function edit(variant) {
    session.beginEditing(variant);
    questions.resume();
    say(t("solve.tapPile"));
  }

  /** A game that has no save yet is named by its link. @param {EnteredGame} entered */
  const addressOf = ({ key, board, moves }) => (key ? "" : fragmentOf(board, moves));

  function refresh() {
    const [hadFocus, wasOpen] = [panel.contains(document.activeElement), Boolean(keypad.question)];
    if (table.isLooking) return advice.hide();
    const question = questions.current();
    keypad.ask(question);
    byId("stage").classList.toggle("entering", Boolean(question));
    table.instead = question && ((spot) => questions.reachFor(spot) || say(question.prompt));
    if (question) table.markMove(null);
    if (question) advice.hide();
    else advice.show();
    if (hadFocus && wasOpen !== Boolean(question)) (question ? keypad : advice).focus();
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
    const { hash } = location;
    session.open(entered);
    if (!key && !session.unknown.length) offerLinkedLine(coach, hash, entered.cursor);
    if (entered.isEditing) questions.resume();
    const isBlank = !board.columns.flat().some(Boolean);
    showAddress(isBlank ? "" : addressOf(entered), { isNewPlace: false, wasToday: false });
    const faults = isBlank || key ? [] : faultsOf(board).slice(0, 2);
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
    questions.forgetCorrection();
    if (!isMove) advice.forget();
    table.unknown = session.unknown;
    table.show(session.timeline, isMove ? undefined : { isQuiet: true });
  };
  table.subscribe(refresh);
  listenToTyping(preferences, keypad);
  followHistory(() => begin(linkedGame(games) ?? session.entered));
  watchStorage(followOtherTab);
  const isNewcomer = !known && !location.hash;
  begin(first);
  if (isNewcomer) showMenu(true);
  table.fit();
  loadTheRest(preloadSolver);
}
