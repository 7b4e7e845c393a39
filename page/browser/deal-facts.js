// The difficulty and par of the deal on the table, worked out while nothing else needs the solver.

import { gradeOf } from "../core/grades.js";
import { pageShown } from "./site.js";

/** @import {App} from "../core/app.js" */
/** @import {Solver} from "../core/solver.js" */
/** @import {Grade} from "../types.js" */

export class DealFacts {
  /** @type {Grade | null} */
  grade = null;
  /** @type {number | null} */
  par = null;
  #app;
  #solver;
  #untilNewDeal = new AbortController();
  #asked = new Set();
  /** @type {Set<() => void>} */
  #views = new Set();

  /** @param {App} app @param {Solver} solver */
  constructor(app, solver) {
    this.#app = app;
    this.#solver = solver;
    app.subscribe(({ isNewDeal }) => {
      if (!isNewDeal) return;
      this.#untilNewDeal.abort();
      this.#untilNewDeal = new AbortController();
      this.#asked.clear();
      this.grade = this.par = null;
    });
  }

  /** Gives the function that stops it. @param {() => void} view called when a fact arrives */
  follow(view) {
    this.#views.add(view);
    return () => void this.#views.delete(view);
  }

  /** Starts on a fact, unless that has been done for this deal. @param {"grade" | "par"} fact */
  async want(fact) {
    const { deal } = this.#app.state;
    if (!deal || this.#asked.has(fact)) return;
    this.#asked.add(fact);
    const [solver, { signal }] = [this.#solver, this.#untilNewDeal];
    try {
      // The cards come first, also on the network.
      await pageShown;
      if (fact === "grade") {
        this.grade = await solver.inBackground((own) => gradeOf(deal, solver, own), signal);
      } else {
        const { line } = await solver.inBackground(
          (own) => solver.shortLine(deal.opening, own, "par"),
          signal,
        );
        this.par = line.length || null;
      }
    } catch (error) {
      // The game goes on without it.
      if (!signal.aborted) console.warn(error);
      return;
    }
    for (const view of this.#views) view();
  }
}
