// The rules over the table: those of the help below, each with a small picture made of cards.

import { catchBack } from "../history.js";
import { openDialog } from "../ui/dialog.js";
import { byId, el, focusTable, icon } from "../ui/dom.js";
import { t } from "../words.js";
import { faceMarkup } from "./faces.js";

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
