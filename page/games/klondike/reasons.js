// The coach's reasons as sentences. kernel/klondike/fair/reasons.c says when each kind holds.

import { valuesOf } from "../coaching.js";

/** @import {Phrase, Reason} from "../../types.js" */

const KINDS = /** @type {const} */ ([
  "wins",
  "uncover",
  "deepest-column",
  "like-cards",
  "landing-place",
  "bring-down",
  "gap-for-king",
  "choose-king",
  "safe-up",
  "shift-stock",
  "makes-place",
  "in-passing",
  "frees-waste",
  "last-pass",
  "look",
  "look-first",
  "takes-place",
  "takes-place-from-unseen",
  "takes-gap",
  "takes-gap-from-unseen",
  "needed-below",
  "needed-for-unseen",
  "covers",
  "pins",
  "out-of-reach",
  "turned-past",
  "buried",
  "shallow-column",
  "gap-without-king",
  "did-not-look",
]);

/** @param {Reason} reason @returns {Phrase | null} */
export function explain(reason) {
  const kind = KINDS.find((known) => known === reason.kind);
  return kind ? [`klondike.reason.${kind}`, valuesOf(reason)] : null;
}
