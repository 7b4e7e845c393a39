// What a player is told while the solver works.

import { Refusal } from "../deals/deals.js";
import { say } from "../ui/notices.dom.js";
import { isCancellation } from "../ui/task.js";
import { t } from "../ui/words.js";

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
    if (isCancellation(error)) return;
    console.error(error);
    if (!signal?.aborted)
      onFail(error instanceof Refusal ? t(...error.phrase) : t("solver.stopped"));
  } finally {
    clearTimeout(timer);
  }
}
