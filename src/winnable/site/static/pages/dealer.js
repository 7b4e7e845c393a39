// Decides which game is on the table, and keeps the address bar naming it.

import { today } from "../session/dates.js";
import { DealError, dealFromId, dealFromQuery, numberedDeal } from "../session/deals.js";
import { Keeper, SAVE_PROBLEMS, tellOfSave } from "../session/keeper.js";
import { isShareLink, movesFragment, sharedMoves } from "../session/links.js";
import { allSaves, damagedKeys, parseSave, saveKey, tidySaves } from "../session/saves.js";
import { settings } from "../session/settings.js";
import { readItem, removeItem } from "../session/storage.js";
import { randomDeal, winnableDeal } from "../solver/picker.js";
import { solve } from "../solver/solver.js";
import { byId } from "../ui/dom.js";
import { clearNotice, say, showNotice, speak } from "../ui/messages.js";
import { whileSolving } from "../ui/solving.js";

/** @import {Action, Deal, Page} from "../types.js" */

const OF_DEAL = {
  winnable: "This deal can be won.",
  unwinnable: "This deal cannot be won, however it is played.",
  unknown: "The solver could not tell whether this deal can be won.",
};

const chosenDraw = () => (settings.drawThree ? 3 : 1);
const address = () => location.search + (isShareLink(location.hash) ? location.hash : "");

export class Dealer {
  #page;
  #keeper;
  #waysOn;
  #address = "";
  #hasTidied = false;
  #picking = new AbortController();

  /** @param {Page} page @param {() => Action[]} waysOn offered when a link opens no deal */
  constructor(page, waysOn) {
    this.#page = page;
    this.#keeper = new Keeper(page.session);
    this.#waysOn = waysOn;
    page.session.subscribe(() => this.#picking.abort());
    addEventListener("popstate", () => {
      // A jump to a heading of the help text is no reason to deal again.
      const isHeading = document.getElementById(location.hash.slice(1));
      if (!isHeading && address() !== this.#address) this.followAddress();
    });
  }

  /** Opens what the address names. */
  followAddress() {
    const { session, variant } = this.#page;
    this.#address = address();
    try {
      const deal = dealFromQuery(variant.game, location.search);
      if (deal) this.#openLinked(deal);
      else this.#resume();
    } catch (error) {
      if (!(error instanceof DealError)) throw error;
      session.load({ deal: session.noDeal });
      byId("deal-title").textContent = "No deal";
      showNotice("link", { text: error.message, tone: "warning", actions: this.#waysOn() });
    }
  }

  /** @param {Deal} deal */
  #openLinked(deal) {
    let moves;
    try {
      moves = sharedMoves(deal, location.hash);
    } catch (error) {
      if (!(error instanceof DealError)) throw error;
      this.open(deal, { replace: true });
      const text = `${error.message} Its deal is open, without the link’s moves.`;
      showNotice("link", { text, tone: "warning", closable: true });
      return;
    }
    if (moves.length) this.#openShared(deal, moves);
    else this.#show(deal);
  }

  /** A shared position becomes the deal's game, unless the player has one or it is a daily's.
   * @param {Deal} deal @param {string[]} moves */
  #openShared(deal, moves) {
    const { session } = this.#page;
    const link = movesFragment(moves);
    const key = saveKey(deal, "");
    const own = parseSave(readItem(key));
    const isBlank = typeof own === "object" && !own.moves.length && !own.undone.length && !own.won;
    if (isBlank && !deal.date) removeItem(key);
    const isSame = typeof own === "object" && own.shared && movesFragment(own.moves) === link;
    const hasOwn = readItem(key) !== null && !isSame;
    const beside = hasOwn || deal.date !== null;
    this.open(deal, { link: beside ? link : "", moves, replace: true });
    const opened =
      movesFragment(session.played) === link
        ? "This is a shared position."
        : "You have played on from this shared position.";
    const label = hasOwn ? "Back to my game" : "Play from the start";
    showNotice("link", {
      text: hasOwn ? `${opened} Your own game of this deal is kept.` : opened,
      actions: beside ? [{ label, run: () => this.open(deal) }] : [],
      closable: true,
    });
    session.untilChanged.addEventListener("abort", () => clearNotice("link"));
  }

  /** Goes on with the game that was played last, or else deals a new one. */
  #resume() {
    const { game } = this.#page.variant;
    const damaged = damagedKeys(game);
    for (const key of damaged) removeItem(key);
    const [last] = this.savedGames();
    const report = () => damaged.length && tellOfSave(SAVE_PROBLEMS.damaged);
    if (last?.save.state === "playing") {
      this.open(last.deal, { link: last.save.link, replace: true });
      report();
    } else {
      this.dealAnother({ replace: true }).then(report);
    }
  }

  /** This game's saves, the latest first. Each deal is shuffled only when it is reached. */
  *savedGames() {
    const { game } = this.#page.variant;
    for (const save of allSaves()) {
      const deal =
        save.state === "playing" || game === "aces-up" ? dealFromId(game, save.deal) : null;
      if (deal) yield { save, deal, isOpen: save.key === this.#keeper.key };
    }
  }

  /** @param {Deal} deal @param {{link?: string, moves?: string[], replace?: boolean}} [how] */
  open(deal, { link = "", moves, replace = false } = {}) {
    // Today's deal goes by the bare address, which a bookmark can keep.
    const query = deal.date === today() && !link ? "" : deal.query;
    history[replace ? "replaceState" : "pushState"](null, "", location.pathname + query + link);
    this.#address = address();
    this.#show(deal, link, moves);
  }

  /** @param {Deal} deal @param {string} [link] @param {string[]} [moves] */
  #show(deal, link = "", moves = []) {
    const { variant } = this.#page;
    clearNotice("link");
    byId("deal-title").textContent = deal.title;
    document.title = `${variant.name}: ${deal.title} · Winnable`;
    this.#keeper.open(deal, { link, moves });
    // Only as the page opens: a game left for the new day's deal can still be gone back to.
    if (!this.#hasTidied) tidySaves(this.#keeper.key);
    this.#hasTidied = true;
    const tops = this.#page.controls.describeTops();
    speak(`${variant.name}, ${deal.title}. ${tops}`);
  }

  /** Opens a deal that the player named. In Winnable mode it says whether this one is.
   * @param {number} number */
  openNumber(number) {
    const { session, variant } = this.#page;
    this.open(numberedDeal(variant.game, number, chosenDraw()));
    if (!settings.winnableOnly) return;
    const signal = session.untilChanged;
    whileSolving(solve(session.deal.opening, signal).then(({ verdict }) => say(OF_DEAL[verdict])));
  }

  /** Deals a new numbered game, in the mode that the settings name. */
  async dealAnother({ replace = false } = {}) {
    const { session, variant } = this.#page;
    const draw = chosenDraw();
    const random = () => this.open(randomDeal(variant.game, draw, session.deal), { replace });
    if (!settings.winnableOnly) return random();
    this.#picking.abort();
    this.#picking = new AbortController();
    const { signal } = this.#picking;
    const picking = winnableDeal(variant.game, draw, session.deal, signal).then((deal) => {
      this.open(deal, { replace });
      say(OF_DEAL.winnable);
    });
    await whileSolving(picking, {
      signal,
      onSlow: () => say("Finding a winnable deal…"),
      onFail: (text) =>
        showNotice("link", {
          text,
          tone: "warning",
          closable: true,
          actions: [{ label: "Play a random deal", run: random }],
        }),
    });
  }
}
