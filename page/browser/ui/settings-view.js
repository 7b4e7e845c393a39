// The switches for the settings, and the attributes by which styles follow them.

import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/** @import {App} from "../../core/app.js" */
/** @import {Settings} from "../../core/settings.js" */
/** @import {Game} from "../../types.js" */
/** @import {Page} from "../game-page.js" */

/** @typedef {{[Name in keyof Settings]: Settings[Name] extends boolean ? Name : never}[keyof Settings]} Switch */

const LOOKS = /** @type {const} */ (["largeIndex", "fourColours", "leftHanded"]);
const PICKING_UP = /** @type {const} */ (["dragging", "doubleTap"]);
const HELPERS = /** @type {const} */ (["liveVerdict", "shortcuts"]);

/** @type {Game["keys"]} */
const KEYS = [
  [["key.escape"], ["keys.putDown"]],
  ["U", ["tool.undo"]],
  ["R", ["tool.redo"]],
  ["H", ["tool.hint"]],
  ["C", ["tool.coach"]],
  ["N", ["deal.new"]],
  ["?", ["keys.list"]],
];

/** @param {App} app @param {Switch} name @param {string} label @param {string} [detail] */
export function settingSwitch(app, name, label, detail) {
  const input = el("input", { type: "checkbox", "data-setting": name });
  input.checked = app.settings[name];
  const text = el("span", {}, label, " ", detail ? el("small", {}, detail) : "");
  return el("label", { class: "switch" }, input, text);
}

/** Keeps every switch on the page, and the page's look, in step with the settings.
 * @param {App} app */
export function followSettings(app) {
  /** @param {HTMLInputElement} input */
  const nameOf = (input) => /** @type {Switch | undefined} */ (input.dataset.setting);
  function reflect() {
    const { settings } = app;
    const page = document.documentElement;
    page.toggleAttribute("data-four-colours", settings.fourColours);
    page.toggleAttribute("data-left-handed", settings.leftHanded);
    page.toggleAttribute("data-dragging", settings.dragging);
    for (const input of document.querySelectorAll("input")) {
      const name = nameOf(input);
      if (name) input.checked = settings[name];
    }
  }
  addEventListener("change", ({ target }) => {
    const name = target instanceof HTMLInputElement && nameOf(target);
    if (name) app.dispatch({ type: "settings", change: { [name]: target.checked } });
  });
  app.subscribe(({ hasNewSettings }) => hasNewSettings && reflect());
  reflect();
}

/** @param {Page} page */
export function openSettings({ app, game }) {
  const rows = [...LOOKS, ...(game.playsOnTap ? [] : PICKING_UP), ...HELPERS].map((name) =>
    settingSwitch(app, name, t(`setting.${name}`), t(`setting.${name}Detail`)),
  );
  openDialog({
    title: t("tool.settings"),
    body: [el("div", { class: "switches" }, ...rows)],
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
