// The difficulty and par of the deal on the table, which nobody is waiting for.

import { gradeOf } from "../deals/grades.js";
import { pageShown } from "../ui/site.dom.js";
import { Task } from "../ui/task.js";

/** @import {Grade} from "../types.js" */

export class DealFacts {
  /** @type {Grade | null} */
  grade = null;
  /** @type {number | null} */
  par = null;
  #app;
  #untilNewDeal = new Task();
  #asked = new Set();
  /** @type {Set<() => void>} */
  #views = new Set();

  /** @param {import("./app.js").App} app @param {import("../engine/solver.js").Solver} solver */
  constructor(app, solver) {
    this.#app = app;
    this.solver = solver;
    app.subscribe(({ isNewDeal }) => {
      if (!isNewDeal) return;
      this.#untilNewDeal.restart();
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
    const [{ solver }, { signal }] = [this, this.#untilNewDeal];
    try {
      // The cards come first, also on the network.
      await pageShown;
      if (fact === "grade") this.grade = await gradeOf(deal, solver, signal);
      else this.par = (await solver.shortLine(deal.opening, signal, "par")).line.length || null;
      for (const view of this.#views) view();
    } catch (error) {
      // The game goes on without it.
      if (!signal.aborted) console.warn(error);
    }
  }
}
