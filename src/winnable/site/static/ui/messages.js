// How the page talks: to screen readers, in the line under the cards, and in notices.

import { button, byId, el, focusTable, iconButton } from "./dom.js";

const SPOKEN_LINES_KEPT = 4;

/** Tells screen readers only. @param {string} text */
export function speak(text) {
  const speech = byId("speech");
  speech.append(el("p", {}, text));
  if (speech.childElementCount > SPOKEN_LINES_KEPT) speech.firstElementChild?.remove();
}

/** Shows a line under the cards until the next move, and announces it. @param {string} text */
export function say(text, { silent = false } = {}) {
  byId("status").textContent = text;
  if (text && !silent) speak(text);
}

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {import("../types.js").Action[]} [actions]
 * @property {"good" | "bad" | "warning"} [tone]
 * @property {Node} [extra] shown between the text and the actions
 * @property {boolean} [closable]
 * @property {() => void} [onClose] called if the player closes it
 * @property {boolean} [silent] whether screen readers hear of it some other way
 */

/** @param {string} topic */
const noticeOn = (topic) => byId("notices").querySelector(`[data-notice="${topic}"]`);

/** Shows a notice beside the table, in place of the last on its topic. It never covers a card.
 * @param {string} topic @param {Notice} notice */
export function showNotice(topic, { text, actions = [], tone, extra, closable, onClose, silent }) {
  const old = noticeOn(topic);
  const focused = old?.contains(document.activeElement) ? document.activeElement : null;
  const buttons = actions.map(button);
  const notice = el(
    "div",
    {
      class: closable ? "notice closable" : "notice",
      "data-notice": topic,
      "data-tone": tone ?? null,
    },
    el("p", {}, text),
    extra ?? "",
    buttons.length ? el("div", { class: "row" }, ...buttons) : "",
  );
  if (closable) {
    const close = () => {
      clearNotice(topic);
      onClose?.();
    };
    notice.append(iconButton("close", "Close this notice", close));
  }
  if (old) old.replaceWith(notice);
  // Styles let the coach's notice, which comes first, stand in for the outcome.
  else byId("notices")[topic === "coach" ? "prepend" : "append"](notice);
  if (focused) {
    const same = buttons.find((candidate) => candidate.textContent === focused.textContent);
    const next = same ?? notice.querySelector("input, button");
    if (next instanceof HTMLElement) next.focus();
    else focusTable();
  }
  if (!silent && old?.firstChild?.textContent !== text) speak(text);
  return notice;
}

/** @param {string} topic */
export function clearNotice(topic) {
  const notice = noticeOn(topic);
  if (notice?.contains(document.activeElement)) focusTable();
  notice?.remove();
}
