// Text to send someone: copied, shared, or else selected for copying by hand.

import { button, el } from "./elements.dom.js";
import { t } from "./words.js";

/** @param {string} label @param {() => ShareData} shared */
export function copyField(label, shared) {
  const field = el("textarea", { readonly: "", rows: "4" });
  const outcome = el("p", { class: "muted", role: "status" });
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
  const send = () =>
    navigator.share(shared()).catch((error) => error.name === "AbortError" || offerSelection());
  field.addEventListener("focus", () => field.select());
  const buttons = el(
    "div",
    { class: "row" },
    button({ label: t("share.copyText"), primary: true, run: copy }),
    "share" in navigator ? button({ label: t("share.send"), run: send }) : "",
  );
  return {
    field,
    outcome,
    elements: [el("label", { class: "field" }, label, field), outcome, buttons],
  };
}
