// The coach's reasons as sentences. kernel/aces_up/fair/reasons.c says when each kind holds.

import { valuesOf } from "../coaching.js";

/** @import {Phrase, Reason} from "../../types.js" */

const KINDS = /** @type {const} */ ([
  "wins",
  "discard",
  "free-ace",
  "gap-chain",
  "fill-gap",
  "hold",
  "only-deal",
  "dealt-over-discard",
  "dealt-over-gap",
  "discarded-too-soon",
  "should-hold",
  "strands",
  "ace-left",
  "other-gap-card",
  "keep-gap",
]);

/** @param {Reason} reason @returns {Phrase | null} */
export function explain(reason) {
  const kind = KINDS.find((known) => known === reason.kind);
  return kind ? [`acesUp.reason.${kind}`, valuesOf(reason)] : null;
}
