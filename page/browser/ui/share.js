// The dialog that turns a deal, a position or a win into something to send.

import { movesFragment } from "../../core/links.js";
import { isBorrowed } from "../../core/saves.js";
import { playedMoves } from "../../core/state.js";
import { factsLine } from "../deal-facts.js";
import { siteRoot } from "../site.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";

/** @param {import("../game-page.js").Page} page */
export function openShare({ app, game, facts }) {
  const { deal } = app.state;
  if (!deal || !app.line) return;
  // It names no language, so it opens in its reader's.
  const dealLink = new URL(`${game.id}/${deal.query}`, siteRoot).href;
  const played = playedMoves(app.line);
  const title = t("share.subject", { game: game.name, title: deal.title });
  const isOwnWin = app.position.isWon && !isBorrowed(app.line);
  const field = isOwnWin
    ? el("textarea", { readonly: "", rows: "5" })
    : el("input", { type: "text", readonly: "" });
  const outcome = el("p", { class: "muted", role: "status" });
  const withMoves = el("input", { type: "checkbox" });
  // A win's moves would spoil the deal.
  withMoves.checked = played.length > 0 && !app.position.isWon;

  function refresh() {
    const link = dealLink + (withMoves.checked ? movesFragment(played) : "");
    const lines = [title, t("share.won", { count: played.length }), factsLine(facts), link];
    field.value = isOwnWin ? lines.filter(Boolean).join("\n") : link;
    outcome.textContent = t(withMoves.checked ? "share.opensPosition" : "share.opensDeal");
  }
  function offerSelection() {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    outcome.textContent = t("share.selected");
  }
  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = t(isOwnWin ? "share.copiedText" : "share.copied");
    } catch {
      offerSelection();
    }
  }
  function send() {
    navigator
      .share(isOwnWin ? { text: field.value } : { title, url: field.value })
      .catch((error) => error.name === "AbortError" || offerSelection());
  }

  withMoves.addEventListener("change", refresh);
  field.addEventListener("focus", () => field.select());
  refresh();
  const label = t("share.include", { count: played.length });
  const stopFollowing = facts.follow(refresh);
  openDialog({
    title: t("share.title"),
    body: [
      el("label", { class: "field" }, t(isOwnWin ? "share.message" : "share.link"), field),
      played.length ? el("label", { class: "switch" }, withMoves, el("span", {}, label)) : "",
      outcome,
      el(
        "div",
        { class: "row" },
        button({ label: t(isOwnWin ? "share.copyText" : "share.copy"), primary: true, run: copy }),
        "share" in navigator ? button({ label: t("share.send"), run: send }) : "",
      ),
    ],
    onClose: stopFollowing,
  });
}
