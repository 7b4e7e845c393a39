// The dialog that turns a deal or a position into a link.

import { movesFragment } from "../../core/links.js";
import { playedMoves } from "../../core/state.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";

/** @param {import("../game-page.js").Page} page */
export function openShare({ app, game }) {
  const { deal } = app.state;
  if (!deal || !app.line) return;
  const dealLink = new URL(deal.query, location.href).href;
  const played = playedMoves(app.line);
  const title = t("share.subject", { game: game.name, title: deal.title });
  const field = el("input", { type: "text", readonly: "" });
  const outcome = el("p", { class: "muted", role: "status" });
  const withMoves = el("input", { type: "checkbox" });
  withMoves.checked = played.length > 0;

  function refresh() {
    field.value = dealLink + (withMoves.checked ? movesFragment(played) : "");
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
      outcome.textContent = t("share.copied");
    } catch {
      offerSelection();
    }
  }
  function send() {
    navigator
      .share({ title, url: field.value })
      .catch((error) => error.name === "AbortError" || offerSelection());
  }

  withMoves.addEventListener("change", refresh);
  field.addEventListener("focus", () => field.select());
  refresh();
  const label = t("share.include", { count: played.length });
  openDialog({
    title: t("share.title"),
    body: [
      played.length ? el("label", { class: "switch" }, withMoves, el("span", {}, label)) : "",
      el("label", { class: "field" }, t("share.link"), field),
      outcome,
      el(
        "div",
        { class: "row" },
        button({ label: t("share.copy"), primary: true, run: copy }),
        "share" in navigator ? button({ label: t("share.send"), run: send }) : "",
      ),
    ],
  });
}
