// The list of each game's lessons, and of the player's own mistakes.

import { clearMistakes, ownMistakes, placeIn } from "../../core/practice/record.js";
import { watchStorage } from "../storage.js";
import { button, byId, el } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { ignoreStrayTaps } from "../ui/stray-taps.js";
import { t } from "../words.js";
import { lessonWords } from "./wording.js";

/** @import {Course} from "./index.js" */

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

/** @param {Course} course */
function mistakesItem({ game, world }) {
  const [title, count] = [t("practice.mistakes"), ownMistakes(world).length];
  const none = [el("h3", { tabindex: "-1" }, title), el("p", {}, t("practice.noMistakes"))];
  if (!count) return el("li", {}, el("div", {}, ...none));
  const note = t("practice.positions", { count });
  const item = el("li", {}, link(`?mistakes=${game.id}`, title, t("practice.mistakesIdea"), note));
  function clear() {
    if (!clearMistakes(world)) return say(t("practice.notStored"));
    item.replaceChildren(el("div", {}, ...none));
    none[0].focus();
  }
  item.append(clearControls(clear));
  return item;
}

/** @param {Course} course */
function section(course) {
  const items = course.lessons.map(({ id, puzzles: { length: count } }) => {
    const { title, idea } = lessonWords(id);
    const number = (placeIn(course.world.store, id) % count) + 1;
    const note =
      number > 1
        ? t("practice.place", { number, total: count })
        : t("practice.positions", { count });
    return el("li", {}, link(`?lesson=${id}`, title, idea, note));
  });
  const heading = el("h2", { id: course.game.id }, t(...course.game.name));
  return el("section", {}, heading, el("ul", {}, ...items, mistakesItem(course)));
}

/** @param {Course[]} courses */
export function showList(courses) {
  // The list has no table, but talks through the same two elements.
  byId("lessons").before(byId("status"), byId("speech"));
  byId("stage").remove();
  byId("contents").hidden = false;
  let shown = "";
  function draw() {
    const sections = courses.map(section);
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
