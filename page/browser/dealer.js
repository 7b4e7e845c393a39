// Brings deals to the table, and keeps the address, the tab's title and the heading naming them.

import { listedDeal, randomDeal, winnableDeal } from "../core/picker.js";
import { saveKey } from "../core/saves.js";
import { addressOf } from "../core/state.js";
import { readWin } from "../core/wins.js";
import { offeredVariants } from "../games/variant.js";
import { firstAddress, followHistory, showAddress } from "./history.js";
import { pageShown } from "./site.js";
import { byId, el, setText } from "./ui/dom.js";
import { clearNotice, say, showNotice } from "./ui/notices.js";
import { whileSolving } from "./ui/solving.js";
import { joined, t } from "./words.js";

/** @import {Change} from "../core/app.js" */
/** @import {Button, Deal} from "../types.js" */
/** @import {Page} from "./game-page.js" */

export class Dealer {
  #page;
  #otherDeals;
  #grade = el("span", { id: "deal-grade" });
  #picking = new AbortController();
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
    this.#arrive(firstAddress());
  }

  /** @param {string} address */
  #arrive(address) {
    const { app } = this.#page;
    app.dispatch({ type: "arrive", address });
    if (!app.state.deal && !app.state.problem) this.dealAnother(this.chosenVariant);
    // The game goes on without the warning.
    else this.#check("warnOfDeal").catch(() => {});
  }

  /** Has the solver's word on the numbered deal that is on the table, except in Random mode.
   * @param {"tellVerdict" | "warnOfDeal"} how */
  async #check(how) {
    const { app, menus } = this.#page;
    const [{ deal }, signal] = [app.state, app.untilMoved];
    if (!deal || deal.date || app.settings.level === "random") return;
    await pageShown;
    await (await menus.load())[how](this.#page, deal, signal);
  }

  /** @param {Change} change */
  #follow({ action, hasMoved, isNewPlace }) {
    const { app, game } = this.#page;
    const { state } = app;
    if (hasMoved || action.type === "arrive") {
      this.#picking.abort();
      clearNotice("link/deal");
    }
    const title = state.deal ? t(...state.deal.title) : state.problem ? t("deal.none") : "";
    const isBranch = state.deal && !state.linked && state.own.branch;
    const heading = isBranch ? t("deal.branch", { title }) : title;
    const site = document.querySelector("meta[name=application-name]")?.getAttribute("content");
    const tab = t("deal.tab", { game: game.name, title: heading, site: site ?? "" });
    setText(byId("deal-title"), heading);
    this.#showGrade();
    // In Random mode a grade would give away that the deal can be won.
    if (state.deal?.date || app.settings.level !== "random") this.#page.facts.want("grade");
    if (title && document.title !== tab) document.title = tab;
    if (state.deal) {
      const today = app.world.clock.today();
      const isAlone = !state.linked && !state.own.branch;
      const wasToday = state.asToday && isAlone && state.deal.date !== today;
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

  /** The variant that the settings name. */
  get chosenVariant() {
    const { app, game } = this.#page;
    const offered = offeredVariants(game);
    return offered.find(({ id }) => id === app.settings.variant) ?? offered[0];
  }

  /** Opens a deal that the player named. In Winnable mode it says whether this one is.
   * @param {number} number @param {Deal["variant"]} variant */
  openNumber(number, variant) {
    this.#open(this.#page.app.world.deals.numbered(number, variant));
  }

  /** @param {Deal} deal */
  #open(deal) {
    this.#page.app.dispatch({ type: "open", deal });
    whileSolving(this.#check("tellVerdict"));
  }

  /** Deals as the settings say, under the rules of the numbered deal on the table unless given. */
  dealAnother(
    variant = this.#page.app.state.deal?.date === null
      ? this.#page.app.state.deal.variant
      : this.chosenVariant,
  ) {
    const { app, solver } = this.#page;
    const { deals, store } = app.world;
    /** @param {Deal} deal */
    const isUsed = ({ id }) =>
      id === app.state.deal?.id || store.read(saveKey(id)) !== null || readWin(store, id) !== null;
    const picking = { deals, variant, isUsed, random: Math.random };
    const random = () => app.dispatch({ type: "open", deal: randomDeal(picking) });
    this.#picking.abort();
    if (app.settings.level === "random") return random();
    const listed = app.settings.level === "easy" && listedDeal(picking);
    if (listed) return this.#open(listed);
    this.#picking = new AbortController();
    const { signal } = this.#picking;
    const dealing = winnableDeal(picking, app.settings.level, solver, signal).then((deal) => {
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
