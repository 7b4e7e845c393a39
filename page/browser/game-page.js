// Puts a game's page together: the core, its views, and the controls that send it actions.

import { App } from "../core/app.js";
import { Deals } from "../core/deals.js";
import { Solver } from "../core/solver.js";
import { Coach } from "./coach/coach.js";
import { DealFacts } from "./deal-facts.js";
import { Dealer } from "./dealer.js";
import { openGameMenu } from "./game-menu.js";
import { showOutcomes } from "./outcome.js";
import { tellOfRecords } from "./record-notices.js";
import { site } from "./site.js";
import { kernel } from "./solver/engine.js";
import { clock, openStore, watchStorage } from "./storage.js";
import { Controls } from "./table/controls.js";
import { offerQuickPlay, tellHowToMove } from "./table/guidance.js";
import { listenToKeyboard } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { openRules } from "./table/rules-dialog.js";
import { Table } from "./table/table.js";
import { byId, setAttributes } from "./ui/dom.js";
import { tellIfStranded } from "./ui/language-view.js";
import { say } from "./ui/notices.js";
import { followSettings, openKeys, openSettings } from "./ui/settings-view.js";
import { whileSolving } from "./ui/solving.js";
import { ignoreStrayTaps } from "./ui/stray-taps.js";
import { guardUnsaved } from "./unsaved.js";
import { sentences, t } from "./words.js";

/** @import {Button, Game} from "../types.js" */

/** The parts of a page that its features share.
 * @typedef {{game: Game, app: App, solver: Solver, controls: Controls, facts: DealFacts}} Page */

/**
 * @typedef {object} Extras What a page adds to those of every game.
 * @property {() => Button[]} [deals] its own ways to choose a deal
 * @property {() => Button[]} [menu] for the Game menu and the end of a game
 * @property {Record<string, () => void>} [shortcuts]
 */

/** @param {Page} page */
function showHint({ game, app, solver, controls }) {
  if (!app.line || app.position.isWon) return;
  const signal = app.untilMoved;
  const hinting = game.hint(app.position, solver, signal).then(({ move, says }) => {
    if (signal.aborted) return;
    controls.markMove(move);
    say(sentences(says));
  });
  whileSolving(hinting, { signal, onSlow: () => say(t("solver.searching")) });
}

/** @param {Game<any>} game @param {(page: Page) => Extras} [extend] */
export function startGamePage(game, extend) {
  const app = new App({ store: openStore(), clock, deals: new Deals(game, site, clock) });
  followSettings(app);
  const controls = new Controls(new Table(byId("board"), game, app), app, game);
  const solver = new Solver(kernel, game, site.budgets);
  const page = { game, app, solver, controls, facts: new DealFacts(app, solver) };
  const { deals = () => [], menu = () => [], shortcuts = {} } = extend?.(page) ?? {};
  const dealer = new Dealer(page, deals);
  const coach = new Coach(page, dealer.newDeal);
  tellOfRecords(page);
  guardUnsaved(app);
  showOutcomes(page, coach, dealer.newDeal, () =>
    [...deals(), ...menu()].filter(({ isNext }) => isNext),
  );

  const can = {
    undo: () => Boolean(app.line?.cursor),
    redo: () => app.line !== null && app.line.cursor < app.line.moves.length,
    hint: () => app.line !== null && !app.position.isWon,
    coach: () => app.line !== null,
  };
  app.subscribe(() => {
    for (const [id, isPossible] of Object.entries(can)) {
      setAttributes(byId(id), { "aria-disabled": `${!isPossible()}` });
    }
  });

  const openMenu = () => openGameMenu(page, dealer, [...deals(), ...menu()]);
  const buttons = {
    undo: () => (can.undo() ? app.dispatch({ type: "undo" }) : say(t("tool.noUndo"))),
    redo: () => (can.redo() ? app.dispatch({ type: "redo" }) : say(t("tool.noRedo"))),
    hint: () => showHint(page),
    coach: () => can.coach() && coach.open(),
    menu: openMenu,
    deal: openMenu,
    rules: openRules,
    settings: () => openSettings(page),
  };
  for (const [id, run] of Object.entries(buttons)) byId(id).addEventListener("click", run);
  tellHowToMove(page);
  offerQuickPlay(page);
  ignoreStrayTaps();
  listenToPointer(page);
  listenToKeyboard(page, {
    d: () => controls.play("d"),
    u: buttons.undo,
    r: buttons.redo,
    h: buttons.hint,
    c: buttons.coach,
    n: dealer.newDeal.run,
    "?": () => openKeys(game),
    ...shortcuts,
  });

  watchStorage((key) => app.dispatch({ type: "refresh", key }));
  dealer.start();
  tellIfStranded();
  controls.fitBoard();
  document.documentElement.dataset.ready = "";
}
