// The way from a review's mistake to its lesson.

import { el } from "../ui/elements.dom.js";
import { site } from "../ui/site.dom.js";
import { t } from "../ui/words.js";

/** @import {ReviewedMove} from "./review.js" */

/** Gives a link, and the function that points it at a move's lesson or hides it. A mistake that has
 * no lesson leads to the player's own mistakes. @param {string} game */
export function practiceLink(game) {
  const link = el("a", { hidden: "" }, t("practice.this"));
  /** @param {ReviewedMove | undefined} move */
  function pointAt(move) {
    link.hidden = move?.label !== "mistake";
    // What is wrong with dealing too soon is not what makes the better plan good.
    const plans = move?.played.moves[0] === "d" ? [move.played] : [move?.played, move?.advice];
    const kinds = plans.flatMap((plan) => plan?.reason?.kind ?? []);
    link.href = `${site.links.home}practice/?reasons=${kinds}&mistakes=${game}`;
  }
  return { link, pointAt };
}
