// The Settings dialog, and the list of keys.

import { CHOICES } from "../../core/settings.js";
import { explainTaps, WAYS_TO_MOVE, wayToMove } from "../../core/ways-to-move.js";
import { GAME_KEYS } from "../../games/keys.js";
import { leaveSpareEntry } from "../history.js";
import { chooseLanguage, chosenLanguage } from "../language.js";
import { sentences, t } from "../words.js";
import { radio, radioGroup, segment } from "./choice.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { settingSwitch } from "./switches.js";

/** @import {App} from "../../core/app.js" */
/** @import {Choice} from "../../core/settings.js" */
/** @import {Game} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

const LOOKS = /** @type {const} */ (["largeIndex", "fourColours", "leftHanded", "lowStock"]);

/** @type {import("../../games/keys.js").KeyList} */
const KEYS = [
  [["key.escape"], ["keys.putDown"]],
  ["U", ["tool.undo"]],
  ["R", ["tool.redo"]],
  ["H", ["tool.hint"]],
  ["C", ["tool.coach"]],
  ["N", ["deal.new"]],
  ["B", ["keys.readTable"]],
  ["?", ["keys.list"]],
];

/** It offers the languages that the footer links to. */
function languageChoice() {
  const select = el("select", {}, el("option", { value: "" }, t("language.browsers")));
  for (const { hreflang, text } of document.querySelectorAll("a")) {
    if (hreflang) select.append(el("option", { value: hreflang, lang: hreflang }, text));
  }
  select.value = chosenLanguage() ?? "";
  select.addEventListener("change", () => leaveSpareEntry(() => chooseLanguage(select.value)));
  return el("label", { class: "setting" }, el("span", {}, t("language.title")), select);
}

/** Radio buttons for a setting. Those for a colour show it. @param {App} app @param {Choice} name */
function settingChoice(app, name) {
  const isColour = name !== "theme";
  const options = CHOICES[name].map((option) => {
    const input = radio(name, app.settings[name] === option, () =>
      app.dispatch({ type: "settings", change: { [name]: option } }),
    );
    if (isColour) input.dataset[name] = option;
    const label = el("span", { class: isColour ? "visually-hidden" : null }, t(`option.${option}`));
    return el("label", {}, input, label);
  });
  const label = t(`setting.${name}`);
  return el(
    "div",
    { class: "setting" },
    el("span", { "aria-hidden": "true" }, label),
    radioGroup(label, isColour ? "swatches" : "choice", options),
  );
}

/** The ways to move a card, over a line that says what the chosen one does. @param {App} app */
function tapChoice(app) {
  const explanation = () => sentences(explainTaps(app.settings));
  const line = el("p", { class: "muted explanation", role: "status" }, explanation());
  const ways = /** @type {(keyof typeof WAYS_TO_MOVE)[]} */ (Object.keys(WAYS_TO_MOVE));
  const options = ways.map((way) => {
    const input = radio("taps", way === wayToMove(app.settings), () => {
      app.dispatch({ type: "settings", change: WAYS_TO_MOVE[way] });
      line.textContent = explanation();
    });
    return segment(input, t(`wayToMove.${way}`));
  });
  return [radioGroup(t("setting.taps"), "choice pairwise", options), line];
}

/** @param {Page} page */
export function openSettings({ app, game }) {
  /** @param {(typeof LOOKS)[number] | "collect" | "liveVerdict" | "shortcuts"} name */
  const explained = (name) =>
    settingSwitch(app, name, t(`setting.${name}`), t(`setting.${name}Detail`));
  openDialog({
    title: t("tool.settings"),
    body: [
      languageChoice(),
      el("h3", {}, t("settings.playing")),
      ...(game.quickPlay ? [...tapChoice(app), explained("collect")] : []),
      explained("liveVerdict"),
      el("h3", {}, t("settings.look")),
      settingChoice(app, "theme"),
      settingChoice(app, "felt"),
      settingChoice(app, "back"),
      ...LOOKS.map(explained),
      el("h3", {}, t("settings.other")),
      settingSwitch(app, "sound", t("setting.sound")),
      settingSwitch(app, "vibration", t("setting.vibration")),
      explained("shortcuts"),
    ],
    actions: [{ label: t("keys.open"), run: () => openKeys(game) }],
  });
}

/** @param {Game} game */
export function openKeys(game) {
  const rows = [...GAME_KEYS[game.id], ...KEYS].flatMap(([key, effect]) => [
    el("dt", {}, el("kbd", {}, typeof key === "string" ? key : t(...key))),
    el("dd", {}, t(...effect)),
  ]);
  openDialog({
    title: t("keys.title"),
    body: [el("dl", { class: "keys" }, ...rows)],
    actions: [{ label: t("dialog.done") }],
  });
}
