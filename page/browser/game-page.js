// Puts a game's page together: the core, its views, and the controls that send it actions.

import { App } from "../core/app.js";
import { Deals } from "../core/deals.js";
import { Solver } from "../core/solver.js";
import { DealFacts } from "./deal-facts.js";
import { Dealer } from "./dealer.js";
import { forgetPress, loadTheRest, Part } from "./parts.js";
import { tellNews } from "./record-notices.js";
import { site } from "./site.js";
import { kernel, preloadSolver } from "./solver/kernel.js";
import { clock, openStore, watchStorage } from "./storage.js";
import { Controls } from "./table/controls.js";
import { tellHowToMove } from "./table/guidance.js";
import { listenToKeyboard } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { Table } from "./table/table.js";
import { byId, setAttributes } from "./ui/dom.js";
import { say, showNotice } from "./ui/notices.js";
import { whileSolving } from "./ui/solving.js";
import { ignoreStrayTaps } from "./ui/stray-taps.js";
import { followSettings } from "./ui/switches.js";
import { guardUnsaved } from "./unsaved.js";
import { sentences, t } from "./words.js";
import "../styles/game-page.css";

/** @import {Button, Game, GameBasics} from "../types.js" */

/**
 * @typedef {object} Page What a page's features share.
 * @property {Game} game its advice is there for the parts that wait for it, as the coach does
 * @property {App} app
 * @property {Solver} solver
 * @property {Controls} controls
 * @property {DealFacts} facts
 * @property {Part<typeof import("./menus.js")>} menus
 * @property {Part<import("./coach/coach.js").Coach>} coach
 */

/**
 * @typedef {object} Extras What a page adds to those of every game.
 * @property {() => Button[]} [deals] its own ways to choose a deal
 * @property {Part<() => Button[]>} [menu] more buttons, for the Game menu and the end of a game
 * @property {Record<string, () => void>} [shortcuts]
 */

/** @param {Page} page */
function showHint({ game, app, solver, controls }) {
  if (!app.line || app.position.isWon) return;
  const signal = app.untilMoved;
  const positions = app.line.positions.slice(0, app.line.cursor + 1);
  const played = { positions, hasCoach: Boolean(app.state.deal?.thresholds) };
  const hinting = game.hint(app.position, solver, signal, played).then(({ move, says }) => {
    if (!signal.aborted) controls.showHint(move, sentences(says));
  });
  whileSolving(hinting, { signal, onSlow: () => say(t("solver.searching")) });
}

/** @param {GameBasics<any>} basics @param {Part<Game<any>>} wholeGame
 * @param {(page: Page) => Extras} [extend] */
export function startGamePage(basics, wholeGame, extend) {
  const game = /** @type {Game} */ ({ ...basics });
  const addAdvice = async () => void Object.assign(game, await wholeGame.load());
  const app = new App({ store: openStore(), clock, deals: new Deals(game, site, clock) });
  followSettings(app);
  const controls = new Controls(new Table(byId("board"), game, app), app, game);
  const solver = new Solver(kernel, game, site.budgets);
  const facts = new DealFacts(app, solver);
  const menus = new Part("menus", async () => {
    await loadButtons();
    return import("./menus.js");
  });
  /** @type {Page["coach"]} */
  const coach = new Part("coach", async () => {
    await addAdvice();
    const { Coach } = await import("./coach/coach.js");
    return app.joinLate(() => new Coach(page, dealer.newDeal));
  });
  const outcome = new Part("outcome", async () => {
    await Promise.all([addAdvice(), loadButtons()]);
    const { showOutcomes } = await import("./outcome.js");
    app.joinLate(() => showOutcomes(page, dealer.newDeal, () => ownButtons()));
  });
  const { hash } = location;
  const help = new Part("help", async (html) => {
    const part = await import("./help.js");
    part.showHelp(html, hash);
    return part;
  });
  /** @type {Page} */
  const page = { game, app, solver, controls, facts, menus, coach };
  const { deals = () => [], menu, shortcuts = {} } = extend?.(page) ?? {};
  const dealer = new Dealer(page, deals);
  tellNews(app);
  guardUnsaved(app);

  let ownButtons = deals;
  async function loadButtons() {
    const more = await menu?.load();
    if (more) ownButtons = () => [...deals(), ...more()];
  }

  const can = {
    undo: () => Boolean(app.line?.cursor),
    redo: () => app.line !== null && app.line.cursor < app.line.moves.length,
    hint: () => app.line !== null && !app.position.isWon,
    coach: () => app.line !== null,
  };
  app.subscribe(({ action }) => {
    if (action.type === "play") {
      forgetPress();
      // If the connection was lost too soon, a winner is at least told why nothing happens.
      if (app.position.isWon) outcome.use(() => {});
    }
    for (const [id, isPossible] of Object.entries(can)) {
      setAttributes(byId(id), { "aria-disabled": `${!isPossible()}` });
    }
  });

  const openMenu = () => menus.use((part) => part.openGameMenu(page, dealer, ownButtons()));
  const buttons = {
    undo: () => (can.undo() ? app.dispatch({ type: "undo" }) : say(t("tool.noUndo"))),
    redo: () => (can.redo() ? app.dispatch({ type: "redo" }) : say(t("tool.noRedo"))),
    hint: () => wholeGame.use((game) => showHint({ ...page, game })),
    coach: () => can.coach() && coach.use((part) => part.open()),
    menu: openMenu,
    deal: openMenu,
    rules: () => help.use((part) => part.openRules()),
    settings: () => menus.use((part) => part.openSettings(page)),
  };
  for (const [id, run] of Object.entries(buttons)) byId(id).addEventListener("click", run);
  tellHowToMove(page);
  ignoreStrayTaps();
  listenToPointer(page);
  listenToKeyboard(page, {
    d: () => controls.play("d"),
    u: buttons.undo,
    r: buttons.redo,
    h: buttons.hint,
    c: buttons.coach,
    n: dealer.newDeal.run,
    "?": () => menus.use((part) => part.openKeys(game)),
    ...shortcuts,
  });

  watchStorage((key) => app.dispatch({ type: "refresh", key }));
  // "Your games" leads here.
  const wantsReview = new URLSearchParams(location.search).has("review");
  dealer.start();
  if (wantsReview && app.line?.moves.length) coach.use((part) => part.review());
  if ("stranded" in document.documentElement.dataset) {
    showNotice("link/language", { text: t("language.offline"), tone: "warning", closable: true });
  }
  controls.fitBoard();
  document.documentElement.dataset.ready = "";
  loadTheRest(preloadSolver);
}
