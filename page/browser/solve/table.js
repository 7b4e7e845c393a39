// The games' own table and controls, kept from showing or naming a stand-in.

import { site } from "../site.js";
import { Controls, wholePile } from "../table/controls.js";
import { Table } from "../table/table.js";
import { byId } from "../ui/dom.js";
import { t } from "../words.js";

/** @import {App} from "../../core/app.js" */
/** @import {Session} from "../../core/solve/session.js" */
/** @import {Game, Position, Spot} from "../../types.js" */

/** Worded as "an unknown card". */
const UNKNOWN = "??";

/** The game, with no stand-in in what it says. @param {Session} session @returns {Game} */
export function discreetGame(session) {
  const { game } = session;
  Object.assign(site.messages, { [`rank.${UNKNOWN[0]}`]: t("solve.unknownCard") });
  /** @template T @param {T} said @returns {T} */
  const masked = (said) =>
    JSON.parse(JSON.stringify(said), (_, value) =>
      session.unknown.includes(value) ? UNKNOWN : value,
    );
  return {
    ...game,
    piles: (position) => masked(game.piles(position)),
    narrate: (...move) => masked(game.narrate(...move)),
    tap: (...tap) => masked(game.tap(...tap)),
  };
}

class SolveTable extends Table {
  #session;
  #drawnFor = "";

  /** @param {Session} session */
  constructor(session) {
    super(byId("board"), session.game, session.app);
    this.#session = session;
  }

  /** @param {"deal" | "move" | "fit" | "none"} motion @param {Position} position
   * @param {string[]} sequence */
  show(motion, position, sequence) {
    const { unknown, app } = this.#session;
    // A card may turn out to be its own stand-in, which the table would take for no change.
    if (this.#drawnFor !== `${unknown}`) super.show("none", app.empty, []);
    this.#drawnFor = `${unknown}`;
    super.show(motion, position, sequence);
    for (const { id, name, cards, hidden } of this.piles) {
      for (const [above, view] of this.cardsFrom({ pile: id, index: hidden }).entries()) {
        if (!unknown.includes(cards[hidden + above])) continue;
        view.turn(null, null);
        for (const flip of view.element.getAnimations({ subtree: true })) flip.finish();
        if (view.element.hasAttribute("aria-label"))
          view.element.setAttribute("aria-label", t("label.card", { card: UNKNOWN, pile: name }));
      }
    }
  }
}

/** The app as the controls see it. A card that is entered is no move for them to follow.
 * @param {App} app */
const withoutEntries = (app) =>
  new Proxy(app, {
    get(_, name) {
      /** @type {App["subscribe"]} */
      const subscribe = (view) =>
        app.subscribe((change) => change.action.type === "open" || view(change));
      const member = name === "subscribe" ? subscribe : Reflect.get(app, name);
      return typeof member === "function" ? member.bind(app) : member;
    },
  });

export class SolveControls extends Controls {
  /** While this is set, no card moves, and it is told of what was reached for.
   * @type {((spot: Spot) => void) | null} */
  instead = null;

  /** @param {Session} session @param {Game} game */
  constructor(session, game) {
    super(new SolveTable(session), withoutEntries(session.app), game);
    session.app.subscribe(({ action }) => {
      if (action.type !== "open") return;
      this.markMove(null);
      this.redraw("none");
    });
  }

  /** @param {Spot} spot */
  tap(spot) {
    if (this.instead) this.instead(spot);
    else super.tap(spot);
  }

  /** @param {Spot} from @param {string} pile */
  drop(from, pile) {
    if (this.instead) this.instead(from);
    else super.drop(from, pile);
  }

  /** @param {string} move */
  play(move) {
    if (this.instead) this.instead(wholePile("stock"));
    else super.play(move);
  }
}
