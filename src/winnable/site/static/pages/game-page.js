// Puts a game page together. Each game adds its hint, its endings and its own ways to a deal.

import { Coach } from "../coach/coach.js";
import { Session } from "../session/session.js";
import { Controls } from "../table/controls.js";
import { listenToKeyboard } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { Table } from "../table/table.js";
import { celebrate } from "../ui/celebrate.js";
import { byId, counted } from "../ui/dom.js";
import { clearNotice, say, showNotice } from "../ui/messages.js";
import { followSettings, openKeys, openSettings } from "../ui/settings-view.js";
import { Dealer } from "./dealer.js";
import { openGameMenu } from "./game-menu.js";

/** @import {Action, Variant} from "../types.js" */

/**
 * @param {Variant} variant
 * @param {object} own
 * @param {() => void} own.hint
 * @param {() => void} own.checkEnding called after each change that leaves the game unwon
 * @param {() => Action[]} own.dealActions the game's own ways to choose a deal
 * @param {() => Action[]} [own.menuActions] what else the game adds to the Game menu
 * @param {Record<string, () => void>} [own.shortcuts]
 */
export function createGamePage(variant, own) {
  followSettings();
  const session = new Session(variant.empty);
  const controls = new Controls(
    new Table(byId("board"), byId("notices"), variant),
    session,
    variant,
  );
  const page = { variant, session, controls };
  const newDeal = { label: "New deal", run: () => void dealer.dealAnother() };
  /** @type {Dealer} */
  const dealer = new Dealer(page, () => [...own.dealActions(), newDeal]);
  const coach = new Coach(page, newDeal);

  const isPlaying = () => session.hasDeal && !session.position.isWon;
  const undo = () =>
    session.cursor ? session.seek(session.cursor - 1) : say("There is nothing to undo.");
  const canRedo = () => session.cursor < session.moves.length;
  const redo = () =>
    canRedo() ? session.seek(session.cursor + 1) : say("There is nothing to redo.");
  const hint = () => isPlaying() && own.hint();
  const openCoach = () => session.hasDeal && coach.open();
  const openMenu = () =>
    openGameMenu(page, dealer, [...own.dealActions(), ...(own.menuActions?.() ?? [])]);

  const buttons = {
    undo,
    redo,
    hint,
    coach: openCoach,
    menu: openMenu,
    deal: openMenu,
    settings: () => openSettings(variant),
  };
  for (const [id, run] of Object.entries(buttons)) byId(id).addEventListener("click", run);
  listenToPointer(page);
  listenToKeyboard(page, {
    d: () => controls.play("d"),
    u: undo,
    r: redo,
    h: hint,
    c: openCoach,
    n: newDeal.run,
    "?": () => openKeys(variant),
    ...own.shortcuts,
  });

  const review = { label: "Review", run: () => coach.review() };
  session.subscribe(({ kind }) => {
    const enabled = {
      undo: session.cursor > 0,
      redo: canRedo(),
      hint: isPlaying(),
      coach: session.hasDeal,
    };
    for (const [id, on] of Object.entries(enabled))
      byId(id).setAttribute("aria-disabled", `${!on}`);
    byId("board").toggleAttribute("data-won", session.position.isWon);
    if (session.position.isWon) {
      const actions = [{ ...newDeal, primary: true }, ...own.dealActions(), review];
      showNotice("outcome", {
        text: `You won, in ${counted(session.cursor, "move")}.`,
        tone: "good",
        actions,
      });
      if (kind === "play") celebrate();
    } else if (session.hasDeal) {
      own.checkEnding();
    } else {
      clearNotice("outcome");
    }
  });

  return {
    ...page,
    dealer,
    /** Tells the player that the game is over, and how to go on. @param {string} text */
    showLoss(text) {
      const again = { label: "Same deal again", run: () => session.seek(0) };
      const rewind = { label: "Find the losing move", primary: true, run: () => coach.rewind() };
      const actions = [rewind, review, { label: "Undo", run: undo }, again, newDeal];
      showNotice("outcome", { text, tone: "bad", actions });
    },
    start() {
      dealer.followAddress();
      controls.fitBoard();
      document.documentElement.dataset.ready = "";
    },
  };
}
