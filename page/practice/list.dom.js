// The list of each game's lessons, and of the player's own mistakes.

import { placeIn } from "../store/lessons.js";
import { ownMistakes, retireAll } from "../store/mistakes.js";
import { watchStorage } from "../store/storage.dom.js";
import { confirmAction } from "../ui/dialog.dom.js";
import { button, byId, el } from "../ui/elements.dom.js";
import { followHistory } from "../ui/history.dom.js";
import { say } from "../ui/notices.dom.js";
import { ignoreStrayTaps } from "../ui/stray-taps.dom.js";
import { t } from "../ui/words.js";
import { lessonKey, OWN } from "./lessons.js";

/** @typedef {import("./page.dom.js").Practice & {context: import("../types.js").Context}} Lessons */

/** @param {string} name @param {string} href @param {(Node | string)[]} note */
function link(name, href, ...note) {
  const [title, idea] = [t(lessonKey(name, "title")), t(lessonKey(name, "idea"))];
  return el(
    "a",
    { href },
    el("h3", {}, title),
    el("p", {}, idea),
    el("p", { class: "muted" }, ...note),
  );
}

/** @param {Lessons} ofGame @param {() => void} redraw */
function mistakesItem({ game, context }, redraw) {
  const [title, count] = [t(lessonKey(OWN, "title")), ownMistakes(context).length];
  if (!count)
    return el("li", {}, el("div", {}, el("h3", {}, title), el("p", {}, t("practice.noMistakes"))));
  async function clear() {
    const question = { title, text: t("practice.clearText"), accept: t("practice.clear") };
    if (await confirmAction(question)) retireAll(context);
    if (context.store.hasUnsaved) say(t("practice.notStored"));
    redraw();
  }
  const row = el("div", { class: "row" }, button({ label: t("practice.clear"), run: clear }));
  return el("li", {}, link(OWN, `?mistakes=${game.id}`, t("practice.positions", { count })), row);
}

/** @param {Lessons} ofGame @param {() => void} redraw */
function section(ofGame, redraw) {
  const items = Object.entries(ofGame.lessons).map(([name, { length: total }]) => {
    const number = Math.min(placeIn(ofGame.context.store, name), total);
    const bar = el("progress", { value: `${number}`, max: `${total}`, "aria-hidden": "true" });
    const note = t(number < total ? "practice.answered" : "practice.done", { number, total });
    return el("li", {}, link(name, `?lesson=${name}`, bar, note));
  });
  const heading = el("h2", { id: ofGame.game.id }, t(...ofGame.game.name));
  return el("section", {}, heading, el("ul", {}, ...items, mistakesItem(ofGame, redraw)));
}

/** @param {Lessons[]} all */
export function showList(all) {
  // The list has no table, but talks through the same two elements.
  byId("lessons").before(byId("status"), byId("speech"));
  byId("stage").remove();
  byId("contents").hidden = false;
  let shown = "";
  function draw() {
    const sections = all.map((each) => section(each, draw));
    const text = sections.map(({ textContent }) => textContent).join();
    // Coming back to the window must not replace a link under the finger.
    if (text !== shown) byId("lessons").replaceChildren(...sections);
    shown = text;
  }
  draw();
  watchStorage(draw);
  followHistory();
  ignoreStrayTaps();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
