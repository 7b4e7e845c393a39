// What a review hands on to practice: its mistakes, and the way from each to its lesson.

import { keepMistakes } from "../../core/practice/record.js";
import { site } from "../site.js";
import { el } from "../ui/dom.js";
import { t } from "../words.js";

/** @import {App} from "../../core/app.js" */
/** @import {ReviewedMove} from "../../core/review.js" */
/** @import {Viewing} from "../../core/state.js" */

/** @param {App} app @param {Viewing} viewing @param {ReviewedMove[]} reviewed */
export function keepForPractice(app, viewing, reviewed) {
  const { deal } = app.state;
  if (!deal || reviewed.at(-1)?.label !== "mistake") return;
  app.dispatch({ type: "record", write: (world) => keepMistakes(world, deal, viewing, reviewed) });
}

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
