// The dialog that turns a deal or a position into a link.

import { movesFragment } from "../session/links.js";
import { openDialog } from "./dialog.js";
import { button, counted, el } from "./dom.js";

/** @param {import("../types.js").Page} page */
export function openShare({ session, variant }) {
  const dealLink = new URL(session.deal.query, location.href).href;
  const { played } = session;
  const field = el("input", { type: "text", readonly: "" });
  const outcome = el("p", { class: "muted", role: "status" });
  const withMoves = el("input", { type: "checkbox" });
  withMoves.checked = played.length > 0;

  function refresh() {
    field.value = dealLink + (withMoves.checked ? movesFragment(played) : "");
    outcome.textContent = withMoves.checked
      ? "Opens this very position, on any device. No server sees the moves."
      : "Opens the same cards at the start, for anyone.";
  }
  function offerSelection() {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    outcome.textContent = "The link is selected. Copy it from the box.";
  }
  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = "Link copied.";
    } catch {
      offerSelection();
    }
  }
  function send() {
    navigator
      .share({ title: `${variant.name}: ${session.deal.title}`, url: field.value })
      .catch((error) => error.name === "AbortError" || offerSelection());
  }

  withMoves.addEventListener("change", refresh);
  field.addEventListener("focus", () => field.select());
  refresh();
  const label = `Include my ${counted(played.length, "move")}`;
  openDialog({
    title: "Share",
    body: [
      played.length ? el("label", { class: "switch" }, withMoves, el("span", {}, label)) : "",
      el("label", { class: "field" }, "Link", field),
      outcome,
      el(
        "div",
        { class: "row" },
        button({ label: "Copy link", primary: true, run: copy }),
        "share" in navigator ? button({ label: "Send…", run: send }) : "",
      ),
    ],
  });
}
