// Puts a game's page together: the table, the app that saves what is played on it, and the parts.

import { kernel, preloadSolver } from "../engine/engine.dom.js";
import { Solver } from "../engine/solver.js";
import { followSettings, hostWith } from "../settings/switches.dom.js";
import { Preferences } from "../store/settings.js";
import { openContext, watchStorage } from "../store/storage.dom.js";
import { guardUnsaved } from "../store/unsaved.dom.js";
import { mountTable } from "../table/table.dom.js";
import { byId, setText } from "../ui/elements.dom.js";
import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { forgetPress, loadTheRest, Part } from "../ui/parts.dom.js";
import { site } from "../ui/site.dom.js";
import { sentences, t } from "../ui/words.js";
import { App } from "./app.js";
import { DealFacts } from "./deal-facts.dom.js";
import { Dealer } from "./dealer.dom.js";

/** @import {Button, CoachedGame, Game} from "../types.js" */

/**
 * @typedef {object} Page What a game page's features share.
 * @property {Game} game
 * @property {App} app
 * @property {import("../table/table.dom.js").Table} table
 * @property {Preferences} preferences
 * @property {Solver} solver
 * @property {DealFacts} facts
 * @property {Part<typeof import("./menus.dom.js")>} menus
 * @property {Part<import("../coach/coach.dom.js").Coach>} coach
 *
 * @typedef {object} Extras What a page adds to those of every game.
 * @property {() => Button[]} [deals] its own ways to choose a deal
 * @property {Part<() => Button[]>} [menu] more buttons, for the Game menu and the end of a game
 */

/** Tells the player what has happened to their saves, or is wrong with a link. @param {App} app */
function tellNews(app) {
  app.subscribe(({ action, hasMoved, news }) => {
    if (action.type === "arrive" || hasMoved) clearNotice("news");
    if (news.length) showNotice("news", { text: sentences(news), tone: "warning", closable: true });
  });
}

/** Until their first move. @param {Page} page */
function tellHowToMove({ app, game, preferences }) {
  const { store, deals } = app.context;
  let isNew = !store.keys("").some((key) => deals.owns(key.replace(/^(game|win)\./, "")));
  app.subscribe(({ action }) => {
    isNew &&= action.type !== "play";
    const isWanted = isNew && app.position?.isWon === false;
    setText(byId("how-to-move"), isWanted ? t(...game.howToMove(preferences.current)) : "");
  });
}

/** @param {Game<any>} game @param {Part<CoachedGame<any>>} advice
 * @param {(page: Page) => Extras} [extend] */
export async function startGamePage(game, advice, extend) {
  const app = new App(await openContext(game));
  const { store } = app.context;
  const preferences = new Preferences(store, game.id);
  const openMenu = () => menus.use((part) => part.openGameMenu(page, dealer, ownButtons()));
  const hasDeal = () => app.state.deal !== null;
  const table = mountTable(game, {
    ...hostWith(preferences),
    act: (step) => app.dispatch(step),
    tools: {
      hint: {
        key: "h",
        can: () => hasDeal() && !table.position.isWon,
        run: () => coach.use((part) => part.hint()),
      },
      coach: { key: "c", can: hasDeal, run: () => hasDeal() && coach.use((part) => part.open()) },
      menu: { run: openMenu },
      deal: { run: openMenu },
      "new-deal": { key: "n", run: () => dealer.dealAnother() },
      rules: { run: () => help.use((part) => part.openRules()) },
      keys: { key: "?", run: () => help.use((part) => part.openKeys()) },
      settings: { run: () => menus.use((part) => part.openSettings(page)) },
    },
  });
  app.subscribe(({ action, isNewDeal }) => {
    const { deal, game } = app.state;
    table.show(game ?? table.empty, deal && isNewDeal ? { title: deal.title } : undefined);
    if (["arrive", "open", "playFrom"].includes(action.type)) table.look(null);
    if (action.type !== "play") return;
    forgetPress();
    // If the connection was lost too soon, a winner is at least told why nothing happens.
    if (app.position?.isWon) queueMicrotask(() => outcome.use(() => {}));
  });
  followSettings(preferences, table);

  const solver = new Solver(kernel, game, site.budgets);
  const facts = new DealFacts(app, solver.alongside());
  const menus = new Part("menus", async () => {
    await loadButtons();
    return import("./menus.dom.js");
  });
  /** @type {Page["coach"]} */
  const coach = new Part("coaching", async () => {
    const [coached, { startCoach }] = [await advice.load(), await import("./coaching.dom.js")];
    return startCoach(page, coached, dealer.newDeal);
  });
  const outcome = new Part("outcome", async () => {
    const [coached] = await Promise.all([advice.load(), loadButtons()]);
    const { showOutcomes } = await import("./outcome.dom.js");
    showOutcomes(page, coached, dealer.newDeal, () => ownButtons());
  });
  const { hash } = location;
  const help = new Part("help", async (html) => {
    const part = await import("./help.dom.js");
    part.showHelp(html, hash);
    return part;
  });
  /** @type {Page} */
  const page = { game, app, table, preferences, solver, facts, menus, coach };
  const { deals = () => [], menu } = extend?.(page) ?? {};
  const dealer = new Dealer(page, deals);
  tellNews(app);
  tellHowToMove(page);
  const showUnsaved = guardUnsaved(store);
  app.subscribe(showUnsaved);
  preferences.subscribe(showUnsaved);

  let ownButtons = deals;
  async function loadButtons() {
    const more = await menu?.load();
    if (more) ownButtons = () => [...deals(), ...more()];
  }

  watchStorage(() => app.dispatch({ type: "refresh" }));
  // "Your games" leads here.
  const wantsReview = new URLSearchParams(location.search).has("review");
  dealer.start();
  if (wantsReview && app.state.game?.moves.length) coach.use((part) => part.review());
  if ("stranded" in document.documentElement.dataset)
    showNotice("link/language", { text: t("language.offline"), tone: "warning", closable: true });
  table.fit();
  loadTheRest(preloadSolver);
}
