// The Settings dialog, and the list of keys.

import { CHOICES } from "../../core/settings.js";
import { leaveSpareEntry } from "../history.js";
import { chooseLanguage, chosenLanguage } from "../language.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { settingSwitch } from "./switches.js";

/** @import {App} from "../../core/app.js" */
/** @import {Choice} from "../../core/settings.js" */
/** @import {Game} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

const QUICK_PLAY = /** @type {const} */ (["oneTap", "collect"]);
const PICKING_UP = /** @type {const} */ (["dragging", "doubleTap"]);
const LOOKS = /** @type {const} */ (["largeIndex", "fourColours", "leftHanded", "lowStock"]);

/** @type {Game["keys"]} */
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
    const input = el("input", { type: "radio", name, [`data-${name}`]: isColour ? option : null });
    input.checked = app.settings[name] === option;
    input.addEventListener("change", () =>
      app.dispatch({ type: "settings", change: { [name]: option } }),
    );
    const label = el("span", { class: isColour ? "visually-hidden" : null }, t(`option.${option}`));
    return el("label", {}, input, label);
  });
  const label = t(`setting.${name}`);
  const kind = isColour ? "swatches" : "choice";
  return el(
    "div",
    { class: "setting" },
    el("span", { "aria-hidden": "true" }, label),
    el("div", { class: kind, role: "radiogroup", "aria-label": label }, ...options),
  );
}

/** @param {Page} page */
export function openSettings({ app, game }) {
  /** @param {(typeof QUICK_PLAY | typeof PICKING_UP | typeof LOOKS)[number] | "liveVerdict" | "shortcuts"} name */
  const explained = (name) =>
    settingSwitch(app, name, t(`setting.${name}`), t(`setting.${name}Detail`));
  const playing = [...(game.quickPlay ? QUICK_PLAY : []), ...(game.playsOnTap ? [] : PICKING_UP)];
  openDialog({
    title: t("tool.settings"),
    body: [
      languageChoice(),
      el("h3", {}, t("settings.playing")),
      ...playing.map(explained),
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
  const rows = [...game.keys, ...KEYS].flatMap(([key, effect]) => [
    el("dt", {}, el("kbd", {}, typeof key === "string" ? key : t(...key))),
    el("dd", {}, t(...effect)),
  ]);
  openDialog({
    title: t("keys.title"),
    body: [el("dl", { class: "keys" }, ...rows)],
    actions: [{ label: t("dialog.done") }],
  });
}
