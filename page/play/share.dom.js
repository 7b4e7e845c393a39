// The dialog that turns a deal, a position or the player's best win into something to send.

import { challengeFragment, movesFragment } from "../deals/links.js";
import { bestLine } from "../store/wins.js";
import { playedMoves } from "../table/timeline.js";
import { radioGroup } from "../ui/choice.dom.js";
import { copyField } from "../ui/copy-field.dom.js";
import { openDialog } from "../ui/dialog.dom.js";
import { siteRoot } from "../ui/site.dom.js";
import { t } from "../ui/words.js";

/** @import {Deal} from "../types.js" */
/** @import {Page} from "./page.dom.js" */

/** `brag` makes a message of it, in place of a bare link.
 * @typedef {{label: string, fragment: string, opens: string, brag?: string}} Offer */

/** The likeliest first. @param {Page} page @param {Deal} deal @returns {Offer[]} */
function offersOf({ app, table }, deal) {
  const played = table.position.isWon ? [] : playedMoves(table.timeline);
  const best = bestLine(app.context.store, deal);
  const challenge = best && {
    label: t("share.challenge", { count: best.length }),
    fragment: challengeFragment(best),
    opens: t("share.opensChallenge"),
    brag: t("share.won", { count: best.length }),
  };
  const position = played.length > 0 && {
    label: t("share.include", { count: played.length }),
    fragment: movesFragment(played),
    opens: t("share.opensPosition"),
  };
  const plain = { label: t("share.dealOnly"), fragment: "", opens: t("share.opensDeal") };
  return [challenge, position, plain].filter((offer) => !!offer);
}

/** @param {Page} page */
export function openShare(page) {
  const { app, game, facts } = page;
  const { deal } = app.state;
  if (!deal) return;
  // It names no language, so it opens in its reader's.
  const dealLink = new URL(`${game.id}/${deal.query}`, siteRoot).href;
  const title = t("share.subject", { game: game.name, title: deal.title });
  const offers = offersOf(page, deal);
  let [chosen] = offers;
  const { field, outcome, elements } = copyField(t("share.message"), () =>
    chosen.brag ? { text: field.value } : { title, url: field.value },
  );

  function refresh(offer = chosen) {
    chosen = offer;
    const { par, grade } = facts;
    const known = [par && t("facts.par", { par }), grade && t(`grade.${grade}`)].filter(Boolean);
    const message = chosen.brag ? [title, chosen.brag, known.join(" · ")] : [];
    field.value = [...message, dealLink + chosen.fragment].filter(Boolean).join("\n");
    outcome.textContent = chosen.opens;
  }

  refresh();
  const choice = radioGroup(t("share.title"), "choice stacked", offers, {
    chosen,
    nameOf: ({ label }) => label,
    choose: refresh,
  });
  openDialog({
    title: t("share.title"),
    body: [offers.length > 1 ? choice : "", ...elements],
    onClose: facts.follow(refresh),
  });
}
