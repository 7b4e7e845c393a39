// Modal dialogs, on the browser's own element.

import { bareButton, button, el, focusTable, iconButton } from "./elements.dom.js";
import { addSpareEntry } from "./history.dom.js";
import { t } from "./words.js";
import "./dialog.css";

let opened = 0;

/** Opens a dialog. Each action closes it and then runs.
 * @param {object} content
 * @param {string} content.title
 * @param {(Node | string)[]} content.body
 * @param {import("../types.js").Button[]} [content.actions]
 * @param {() => void} [content.onClose]
 */
export function openDialog({ title, body, actions = [], onClose }) {
  const titleId = `dialog-title-${++opened}`;
  const dialog = el("dialog", { "aria-labelledby": titleId });
  const close = () => {
    dialog.close();
    dialog.remove();
    if (document.activeElement === document.body) focusTable();
  };
  const buttons = actions.map((action) =>
    button({
      ...action,
      run() {
        close();
        action.run?.();
      },
    }),
  );
  dialog.append(
    el(
      "div",
      { class: "sheet" },
      el(
        "div",
        { class: "sheet-head" },
        el("h2", { id: titleId }, title),
        iconButton("close", t("dialog.close"), close),
      ),
      ...body,
      buttons.length ? el("div", { class: "row" }, ...buttons) : "",
    ),
  );
  // A press that began inside, such as one that selects text, does not count as a tap outside.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  /** @param {MouseEvent} event */
  function closeIfDone({ target }) {
    const isChoice = target instanceof Element && target.closest(".menu-item");
    if (isChoice || (pressedOutside && target === dialog)) close();
  }
  dialog.addEventListener("click", closeIfDone, true);
  dialog.addEventListener("close", () => {
    if (dialog.isConnected) close();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  addSpareEntry();
  return { close };
}

/** Asks a question, and resolves to whether the player agreed.
 * @param {{title: string, text: string, accept: string, decline?: string, warns?: boolean}} question
 *   One that warns of a side effect has declining as its primary button.
 * @returns {Promise<boolean>} */
export const confirmAction = ({ title, text, accept, decline = t("dialog.cancel"), warns }) =>
  new Promise((resolve) => {
    openDialog({
      title,
      body: [el("p", {}, text)],
      actions: [
        { label: accept, primary: !warns, run: () => resolve(true) },
        { label: decline, primary: warns },
      ],
      onClose: () => resolve(false),
    });
  });

/** A row of a dialog's menu. It closes the dialog, and then runs.
 * @param {string} label @param {string} detail @param {() => void} run */
export const menuItem = (label, detail, run) =>
  bareButton({ class: "menu-item" }, run, el("b", {}, label), " ", el("span", {}, detail));
