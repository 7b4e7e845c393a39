// Brings deals to the table, and keeps the address, the tab's title and the heading naming them.

import { listedDeal, randomDeal, winnableDeal } from "../deals/picker.js";
import { whileSolving } from "../engine/waiting.dom.js";
import { offeredVariants } from "../games/variant.js";
import { saveKey } from "../store/saves.js";
import { readWin } from "../store/wins.js";
import { byId, el, setText } from "../ui/elements.dom.js";
import { firstAddress, followHistory, showAddress } from "../ui/history.dom.js";
import { clearNotice, say, showNotice } from "../ui/notices.dom.js";
import { pageShown } from "../ui/site.dom.js";
import { Task } from "../ui/task.js";
import { joined, t } from "../ui/words.js";
import { addressOf } from "./state.js";

/** @import {Change} from "./app.js" */
/** @import {Button, Deal} from "../types.js" */
/** @import {Page} from "./page.dom.js" */

export class Dealer {
  #page;
  #otherDeals;
  #grade = el("span", { id: "deal-grade" });
  #picking = new Task();
  newDeal = { label: t("deal.new"), run: () => this.dealAnother() };

  /** @param {Page} page @param {() => Button[]} otherDeals offered when a link opens no deal */
  constructor(page, otherDeals) {
    this.#page = page;
    this.#otherDeals = otherDeals;
    byId("deal-title").after(this.#grade);
    page.facts.follow(() => this.#showGrade());
    page.app.subscribe((change) => this.#follow(change));
  }

  start() {
    followHistory((address) => this.#arrive(address));
    // The home page leads here for a new deal.
    if (location.search === "?new") this.dealAnother();
    else this.#arrive(firstAddress());
  }

  /** @param {string} address */
  #arrive(address) {
    const { app } = this.#page;
    app.dispatch({ type: "arrive", address });
    if (!app.state.deal && !app.state.problem) this.dealAnother();
    // The game goes on without the warning.
    else this.#check(false).catch(() => {});
  }

  /** Has the solver's word on the numbered deal that is on the table, except in Random mode.
   * @param {boolean} isAsked */
  async #check(isAsked) {
    const { app, table, menus } = this.#page;
    const [{ deal }, signal] = [app.state, table.untilMoved];
    if (!deal || deal.date || this.#level === "random") return;
    await pageShown;
    await (await menus.load()).tellVerdict(this.#page, deal, signal, isAsked);
  }

  /** @param {Change} change */
  #follow({ action, hasMoved, isNewPlace }) {
    const { app, game } = this.#page;
    const { state } = app;
    if (hasMoved || action.type === "arrive") {
      this.#picking.restart();
      clearNotice("link/deal");
    }
    const title = state.deal ? t(...state.deal.title) : state.problem ? t("deal.none") : "";
    const isBranch = state.game?.branch && !state.game.challenge;
    const heading = isBranch ? t("deal.branch", { title }) : title;
    const site = document.querySelector("meta[name=application-name]")?.getAttribute("content");
    const tab = t("deal.tab", { game: game.name, title: heading, site: site ?? "" });
    setText(byId("deal-title"), heading);
    this.#showGrade();
    // In Random mode a grade would give away that the deal can be won.
    if (state.deal?.date || this.#level !== "random") this.#page.facts.want("grade");
    if (title && document.title !== tab) document.title = tab;
    if (state.deal) {
      const today = app.context.clock.today();
      const wasToday = state.asToday && state.game.branch === "" && state.deal.date !== today;
      showAddress(addressOf(state, today), { isNewPlace, wasToday });
    } else if (state.problem) {
      const actions = [...this.#otherDeals(), this.newDeal];
      showNotice("link/deal", { text: t(...state.problem), tone: "warning", actions });
    }
  }

  #showGrade() {
    const { grade } = this.#page.facts;
    setText(this.#grade, grade ? ` · ${t(`grade.${grade}`)}` : "");
  }

  get #level() {
    return this.#page.preferences.current.level;
  }

  /** That of the numbered deal on the table, or else the one that the settings name. */
  get nextVariant() {
    const { app, game, preferences } = this.#page;
    if (app.state.deal?.date === null) return app.state.deal.variant;
    const offered = offeredVariants(game);
    return offered.find(({ id }) => id === preferences.current.variant) ?? offered[0];
  }

  /** Opens a deal that the player named. In Winnable mode it says whether this one is.
   * @param {number} number @param {Deal["variant"]} variant */
  openNumber(number, variant) {
    this.#open(this.#page.app.context.deals.numbered(number, variant));
  }

  /** @param {Deal} deal */
  #open(deal) {
    this.#page.app.dispatch({ type: "open", deal });
    whileSolving(this.#check(true));
  }

  /** Deals at the level that the settings say. */
  dealAnother(variant = this.nextVariant) {
    const { app, solver } = this.#page;
    const { deals, store } = app.context;
    /** @param {Deal} deal */
    const isUsed = ({ id }) =>
      id === app.state.deal?.id || store.read(saveKey(id)) !== null || readWin(store, id) !== null;
    const picking = { deals, variant, isUsed, random: Math.random };
    const random = () => app.dispatch({ type: "open", deal: randomDeal(picking) });
    const signal = this.#picking.restart();
    if (this.#level === "random") return random();
    const listed = this.#level === "easy" && listedDeal(picking);
    if (listed) return this.#open(listed);
    const dealing = winnableDeal(picking, this.#level, solver, signal).then((deal) => {
      app.dispatch({ type: "open", deal });
      say(t("dealVerdict.winnableFresh"));
    });
    /** @param {string} reason */
    function dealUnchecked(reason) {
      random();
      const text = joined("format.sentences", [reason, t("deal.unchecked")]);
      showNotice("link/deal", { text, tone: "warning", closable: true });
    }
    whileSolving(dealing, {
      signal,
      onSlow: () => say(t("deal.finding")),
      onFail: dealUnchecked,
    });
  }
}
