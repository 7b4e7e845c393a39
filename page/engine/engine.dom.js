// The kernel as a solver takes it. Its workers are a part, since no first move needs them.

import { Refusal } from "../deals/deals.js";
import { Part } from "../ui/parts.dom.js";

/** @type {import("./pool.js").Pool | undefined} */
let pool;
const part = new Part("workers", async () => (pool = (await import("./workers.dom.js")).pool));

/** Fetches all that the solver will need. */
export const preloadSolver = async () => (await part.load()).prepare();

/** @type {import("./solver.js").Kernel} */
export const kernel = {
  get isReady() {
    return Boolean(pool?.isReady);
  },
  async run(search, signal) {
    const loaded = await part.load().catch(() => Promise.reject(new Refusal(["solver.failed"])));
    return loaded.run(search, signal);
  },
};
