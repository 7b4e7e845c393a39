import { SolverFailure } from "../solver/failure.js";
import { t } from "../words.js";
import { say } from "./notices.js";

/** A search that ends sooner than this needs no word about waiting. */
const PATIENCE_MILLISECONDS = 150;

/** Sees work with the solver through: cancelled work ends silently, and a failure is reported.
 * @param {Promise<unknown>} work
 * @param {{signal?: AbortSignal, onSlow?: () => void, onFail?: (text: string) => void}} [handlers]
 */
export async function whileSolving(work, { signal, onSlow, onFail = say } = {}) {
  const timer = setTimeout(() => signal?.aborted || onSlow?.(), PATIENCE_MILLISECONDS);
  try {
    await work;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    console.error(error);
    if (!signal?.aborted)
      onFail(t(error instanceof SolverFailure ? error.reason : "solver.stopped"));
  } finally {
    clearTimeout(timer);
  }
}
