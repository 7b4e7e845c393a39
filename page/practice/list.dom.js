// The list of each game's lessons, and of the player's own mistakes.

import { placeIn } from "../store/lessons.js";
import { ownMistakes, retireAll } from "../store/mistakes.js";
import { watchStorage } from "../store/storage.dom.js";
import { button, byId, el } from "../ui/elements.dom.js";
import { say } from "../ui/notices.dom.js";
import { ignoreStrayTaps } from "../ui/stray-taps.dom.js";
import { t } from "../ui/words.js";
import { lessonWords } from "./wording.js";

/** @import {Lessons} from "./page.dom.js" */

/** @param {string} href @param {string} title @param {string} idea @param {string} note */
const link = (href, title, idea, note) =>
  el("a", { href }, el("h3", {}, title), el("p", {}, idea), el("p", { class: "muted" }, note));

/** Clearing asks first, in the button's own place. @param {() => void} clear */
function clearControls(clear) {
  const row = el("div", { class: "row" });
  const ask = button({
    label: t("practice.clear"),
    run() {
      row.replaceChildren(keep, button({ label: t("practice.clearForGood"), run: clear }));
      keep.focus();
    },
  });
  const keep = button({
    label: t("practice.keep"),
    run() {
      row.replaceChildren(ask);
      ask.focus();
    },
  });
  row.append(ask);
  return row;
}

/** @param {Lessons} ofGame */
function mistakesItem({ game, context }) {
  const [title, count] = [t("practice.mistakes"), ownMistakes(context).length];
  const none = [el("h3", { tabindex: "-1" }, title), el("p", {}, t("practice.noMistakes"))];
  if (!count) return el("li", {}, el("div", {}, ...none));
  const note = t("practice.positions", { count });
  const item = el("li", {}, link(`?mistakes=${game.id}`, title, t("practice.mistakesIdea"), note));
  function clear() {
    retireAll(context);
    if (context.store.hasUnsaved) say(t("practice.notStored"));
    item.replaceChildren(el("div", {}, ...none));
    none[0].focus();
  }
  item.append(clearControls(clear));
  return item;
}

/** @param {Lessons} ofGame */
function section(ofGame) {
  const items = ofGame.lessons.map(({ id, puzzles: { length: count } }) => {
    const { title, idea } = lessonWords(id);
    const number = placeIn(ofGame.context.store, id) + 1;
    const note =
      number > count
        ? t("practice.done")
        : number > 1
          ? t("practice.place", { number, total: count })
          : t("practice.positions", { count });
    return el("li", {}, link(`?lesson=${id}`, title, idea, note));
  });
  const heading = el("h2", { id: ofGame.game.id }, t(...ofGame.game.name));
  return el("section", {}, heading, el("ul", {}, ...items, mistakesItem(ofGame)));
}

/** @param {Lessons[]} all */
export function showList(all) {
  // The list has no table, but talks through the same two elements.
  byId("lessons").before(byId("status"), byId("speech"));
  byId("stage").remove();
  byId("contents").hidden = false;
  let shown = "";
  function draw() {
    const sections = all.map(section);
    const text = sections.map(({ textContent }) => textContent).join();
    // Coming back to the window must not replace a link under the finger.
    if (text !== shown) byId("lessons").replaceChildren(...sections);
    shown = text;
  }
  draw();
  watchStorage(draw);
  ignoreStrayTaps();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
