// The Settings dialog, and the switches for settings wherever they appear.

import { CHOICES } from "../../core/settings.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { languageChoice } from "./language-view.js";

/** @import {App} from "../../core/app.js" */
/** @import {Choice, Switch} from "../../core/settings.js" */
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

/** @param {App} app @param {Switch} name @param {string} label @param {string} [detail] */
export function settingSwitch(app, name, label, detail) {
  const input = el("input", { type: "checkbox", "data-setting": name });
  input.checked = app.settings[name];
  const text = el("span", {}, label, " ", detail ? el("small", {}, detail) : "");
  return el("label", { class: "switch" }, input, text);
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

/** Keeps every switch on the page, and the page's look, in step with the settings.
 * @param {App} app */
export function followSettings(app) {
  /** @param {HTMLInputElement} input */
  const nameOf = (input) => /** @type {Switch | undefined} */ (input.dataset.setting);
  function reflect() {
    const { fourColours, leftHanded, dragging } = app.settings;
    const page = document.documentElement;
    page.toggleAttribute("data-four-colours", fourColours);
    page.toggleAttribute("data-left-handed", leftHanded);
    page.toggleAttribute("data-dragging", dragging);
    for (const input of document.querySelectorAll("input")) {
      const name = nameOf(input);
      if (name) input.checked = app.settings[name];
    }
  }
  addEventListener("change", ({ target }) => {
    const name = target instanceof HTMLInputElement && nameOf(target);
    if (name) app.dispatch({ type: "settings", change: { [name]: target.checked } });
  });
  app.subscribe(({ hasNewSettings }) => {
    if (!hasNewSettings) return;
    reflect();
    dispatchEvent(new CustomEvent("look", { detail: app.settings }));
  });
  reflect();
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
