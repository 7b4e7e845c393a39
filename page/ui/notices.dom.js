// How the page talks: to screen readers, in the line under the cards, and in notices.

import {
  button,
  byId,
  el,
  focusTable,
  iconButton,
  setAttributes,
  setText,
} from "./elements.dom.js";
import { t } from "./words.js";

const SPOKEN_LINES_KEPT = 4;

/** Tells screen readers only. @param {string} text */
export function speak(text) {
  const speech = byId("speech");
  speech.append(el("p", {}, text));
  if (speech.childElementCount > SPOKEN_LINES_KEPT) speech.firstElementChild?.remove();
}

/** Shows a line under the cards until the next move, and announces it. @param {string} text */
export function say(text, { silent = false } = {}) {
  setText(byId("status"), text);
  // The home page has a status and no table.
  document.getElementById("lines")?.classList.toggle("speaking", text !== "");
  if (text && !silent) speak(text);
}

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {import("../types.js").Button[]} [actions]
 * @property {"good" | "bad" | "warning"} [tone]
 * @property {Node} [extra] shown between the text and the actions
 * @property {boolean} [closable]
 * @property {() => void} [onClose] called if the player closes it
 */

/** @type {Map<string, {element: HTMLElement, content: Notice}>} */
const notices = new Map();

/** @param {Notice} content */
const controlsOf = ({ actions = [], closable }) =>
  JSON.stringify([closable, ...actions.map(({ label }) => label)]);

/** Its controls act on whatever the topic's content is when they are used.
 * @param {string} topic @param {Notice} content */
function buildNotice(topic, { actions = [], extra, closable }) {
  const current = () => notices.get(topic)?.content;
  const buttons = actions.map((action, index) =>
    button({ ...action, run: () => current()?.actions?.[index].run?.() }),
  );
  function close() {
    const content = current();
    clearNotice(topic);
    content?.onClose?.();
  }
  return el(
    "div",
    { class: closable ? "notice closable" : "notice", "data-notice": topic.split("/")[0] },
    el("p"),
    extra ?? "",
    buttons.length ? el("div", { class: "row" }, ...buttons) : "",
    closable ? iconButton("close", t("dialog.closeNotice"), close) : "",
  );
}

/** Shows a notice beside the table, in place of the last on its topic. It never covers a card.
 * Topics such as "link/deal" and "link/whose" share a look, and come and go apart.
 * @param {string} topic @param {Notice} content */
export function showNotice(topic, content) {
  const old = notices.get(topic);
  // Buttons that stay are kept, since one that is replaced under a finger loses the tap.
  const isAlike =
    old && controlsOf(old.content) === controlsOf(content) && old.content.extra === content.extra;
  const element = isAlike ? old.element : buildNotice(topic, content);
  notices.set(topic, { element, content });
  element.children[0].textContent = content.text;
  setAttributes(element, { "data-tone": content.tone ?? null });
  if (!old) insert(element, rankOf(topic, content));
  else if (!isAlike) replaceKeepingFocus(old.element, element);
  if (content.text && old?.content.text !== content.text) speak(content.text);
  return element;
}

/** Notices stand in order of rank. The first lies lowest, where no other can shift it, and on a
 * small screen the rest wait for it to go. @param {string} topic @param {Notice} content */
function rankOf(topic, { tone }) {
  // What is said of the table comes before what is only offered.
  return { coach: 0, outcome: 2, day: 5, offer: 6, keep: 7 }[topic] ?? (tone === "warning" ? 3 : 4);
}

/** @param {HTMLElement} element @param {number} rank */
function insert(element, rank) {
  const ahead = [...notices].filter(
    ([topic, other]) => other.element !== element && rankOf(topic, other.content) <= rank,
  );
  const list = byId("notices");
  list.insertBefore(element, list.children[ahead.length] ?? null);
}

/** @param {HTMLElement} old @param {HTMLElement} element */
function replaceKeepingFocus(old, element) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  old.replaceWith(element);
  if (!focused) return;
  const buttons = [...element.querySelectorAll("button")];
  const next = buttons.find(({ textContent }) => textContent === focused.textContent) ?? buttons[0];
  if (next) next.focus({ preventScroll: true });
  else focusTable();
}

/** @param {string} topic */
export function clearNotice(topic) {
  const element = notices.get(topic)?.element;
  notices.delete(topic);
  if (element?.contains(document.activeElement)) focusTable();
  element?.remove();
}
