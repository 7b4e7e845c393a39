// What can be done about games that the browser's storage has refused.

import { fileControls } from "./file-of-games.js";
import { openDialog } from "./ui/dialog.js";
import { el } from "./ui/dom.js";
import { t } from "./words.js";

/** @param {import("../core/app.js").App} app @param {() => void} [leave] if the player was leaving */
export function openUnsaved(app, leave) {
  const { exportButton, outcome } = fileControls(app);
  exportButton.classList.add("primary");
  openDialog({
    title: t(leave ? "unsaved.leaveTitle" : "unsaved.mark"),
    body: [el("p", {}, t("unsaved.text")), exportButton, outcome],
    actions: leave && [{ label: t("unsaved.stay") }, { label: t("unsaved.leave"), run: leave }],
  });
}
