// A game's help: the text under the table, and over it the keys and the rules, each rule with a small
// picture made of cards.

import { faceMarkup } from "../table/faces.dom.js";
import { openDialog } from "../ui/dialog.dom.js";
import { byId, el, focusTable, icon } from "../ui/elements.dom.js";
import { catchBack } from "../ui/history.dom.js";
import { t } from "../ui/words.js";
import "./help.css";
import "./rules.css";

/** @param {string} name a card, "back", "gap", or an icon */
function piece(name) {
  if (name === "back" || name === "gap") return el("span", { class: name });
  if (name.length > 2) return icon(name);
  const face = el("span", { class: "face" });
  face.innerHTML = faceMarkup(name, "large");
  return face;
}

/** @param {string} sketch piles from left to right, each with its cards joined by slashes */
const picture = (sketch) =>
  el(
    "div",
    { class: "picture", "aria-hidden": "true" },
    ...sketch.split(" ").map((pile) => el("span", {}, ...pile.split("/").map(piece))),
  );

/** @param {Element} original */
const paragraphLike = (original) => el("p", {}, ...original.cloneNode(true).childNodes);

/** Until the table is in sight again, Back leads to it. */
function goToTips() {
  byId("tips").focus({ preventScroll: true });
  byId("tips").scrollIntoView();
  catchBack(() => {
    scrollTo(0, 0);
    focusTable();
  });
  new IntersectionObserver((changes, observer) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    catchBack(null);
    observer.disconnect();
  }).observe(byId("stage"));
}

/** @param {string} html the builder's @param {string} fragment that the page was opened with */
export function showHelp(html, fragment) {
  byId("below").insertAdjacentHTML("beforeend", html);
  document.getElementById(fragment.slice(1))?.scrollIntoView();
}

export function openKeys() {
  const list = el("dl", { class: "keys" }, ...byId("key-list").cloneNode(true).childNodes);
  openDialog({ title: t("keys.title"), body: [list], actions: [{ label: t("dialog.done") }] });
}

export function openRules() {
  const rules = [...document.querySelectorAll("[data-sketch]")].map((rule) =>
    el("li", {}, picture(rule.getAttribute("data-sketch") ?? ""), paragraphLike(rule)),
  );
  openDialog({
    title: t("help.title"),
    body: [
      el(
        "div",
        { class: "rules" },
        paragraphLike(byId("aim")),
        el("ol", {}, ...rules),
        paragraphLike(byId("moving")),
      ),
    ],
    actions: [
      { label: t("help.backToGame"), primary: true },
      { label: t("help.more"), run: goToTips },
    ],
  });
}
