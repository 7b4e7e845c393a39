// The kernel as the core takes it. Its engine is a part, since no first move needs it.

import { Part } from "../parts.js";
import { SolverFailure } from "./failure.js";

const PAUSE_MILLISECONDS = 100;

/** @type {typeof import("./engine.js") | undefined} */
let engine;
const part = new Part("engine", async () => (engine = await import("./engine.js")));

/** Fetches all that the solver will ever need. */
export const preloadSolver = async () => (await part.load()).preload();

/** @type {import("../../core/solver.js").Kernel} */
export const kernel = {
  get isReady() {
    return Boolean(engine?.hasStarted);
  },
  pause: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS)),
  async run(...search) {
    const { run } = await part
      .load()
      .catch(() => Promise.reject(new SolverFailure("solver.failed")));
    return run(...search);
  },
};
