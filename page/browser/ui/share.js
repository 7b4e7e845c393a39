// The dialog that turns a deal, a position or the player's best win into something to send.

import { challengeFragment, movesFragment } from "../../core/links.js";
import { playedMoves } from "../../core/state.js";
import { bestLine } from "../../core/wins.js";
import { siteRoot } from "../site.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";

/** @import {Deal} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

/** `brag` makes a message of it, in place of a bare link.
 * @typedef {{label: string, fragment: string, opens: string, brag?: string}} Offer */

/** The likeliest first. @param {Page} page @param {Deal} deal @returns {Offer[]} */
function offersOf({ app }, deal) {
  const played = app.line && !app.position.isWon ? playedMoves(app.line) : [];
  const best = bestLine(app.world.store, deal);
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
  const field = el("textarea", { readonly: "", rows: "4" });
  const outcome = el("p", { class: "muted", role: "status" });

  function refresh() {
    const { par, grade } = facts;
    const known = [par && t("facts.par", { par }), grade && t(`grade.${grade}`)].filter(Boolean);
    const message = chosen.brag ? [title, chosen.brag, known.join(" · ")] : [];
    field.value = [...message, dealLink + chosen.fragment].filter(Boolean).join("\n");
    outcome.textContent = chosen.opens;
  }
  function offerSelection() {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    outcome.textContent = t("share.selected");
  }
  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = t("share.copiedText");
    } catch {
      offerSelection();
    }
  }
  function send() {
    navigator
      .share(chosen.brag ? { text: field.value } : { title, url: field.value })
      .catch((error) => error.name === "AbortError" || offerSelection());
  }
  /** @param {Offer} offer */
  function radioFor(offer) {
    const input = el("input", { type: "radio", name: "share" });
    input.checked = offer === chosen;
    input.addEventListener("change", () => {
      chosen = offer;
      refresh();
    });
    return el("label", {}, input, el("span", {}, offer.label));
  }

  field.addEventListener("focus", () => field.select());
  refresh();
  const group = { class: "choice stacked", role: "radiogroup", "aria-label": t("share.title") };
  openDialog({
    title: t("share.title"),
    body: [
      offers.length > 1 ? el("div", group, ...offers.map(radioFor)) : "",
      el("label", { class: "field" }, t("share.message"), field),
      outcome,
      el(
        "div",
        { class: "row" },
        button({ label: t("share.copyText"), primary: true, run: copy }),
        "share" in navigator ? button({ label: t("share.send"), run: send }) : "",
      ),
    ],
    onClose: facts.follow(refresh),
  });
}
