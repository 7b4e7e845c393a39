// What can be done about games that the browser's storage has refused, or may clear.

import { openDialog } from "../ui/dialog.dom.js";
import { el } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";
import { fileControls } from "./file-of-games.dom.js";

/** @param {string} title @param {string} text @param {import("../types.js").Button[]} [actions] */
function offerExport(title, text, actions) {
  const { exportButton, outcome } = fileControls();
  exportButton.classList.add("primary");
  openDialog({ title, body: [el("p", {}, text), exportButton, outcome], actions });
}

/** @param {() => void} [leave] if the player was leaving */
export const openUnsaved = (leave) =>
  offerExport(
    t(leave ? "unsaved.leaveTitle" : "unsaved.mark"),
    t("unsaved.text"),
    leave && [{ label: t("unsaved.stay") }, { label: t("unsaved.leave"), run: leave }],
  );

export const openKeeping = () => offerExport(t("keep.how"), t("keep.text"));
