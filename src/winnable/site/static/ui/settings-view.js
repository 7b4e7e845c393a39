// The switches for the settings, and the attributes by which styles follow them.

import { changeSetting, onSettingsChange, settings } from "../session/settings.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/** @import {Setting} from "../session/settings.js" */
/** @import {Variant} from "../types.js" */

/** @type {[Setting, label: string, detail: string][]} */
const GENERAL = [
  ["largeIndex", "Large-index cards", "Big ranks and suits"],
  ["fourColours", "Four colours", "Orange diamonds and blue clubs"],
  ["leftHanded", "Left-handed layout", "The stock and controls change sides"],
];
/** @type {typeof GENERAL} */
const KLONDIKE = [
  ["dragging", "Drag cards", "Tapping still works"],
  ["doubleTap", "Double tap sends a card up", "To its foundation, if it can go"],
];
/** @type {typeof GENERAL} */
const HELPERS = [
  ["liveVerdict", "Always show if I can still win", "The coach sees hidden cards"],
  ["shortcuts", "Single-key shortcuts", "Such as U for undo"],
];
const KEYS = [
  ["Escape", "Put a card down"],
  ["U", "Undo"],
  ["R", "Redo"],
  ["H", "Hint"],
  ["C", "Coach"],
  ["N", "New deal"],
  ["?", "This list"],
];

/** @param {Setting} name @param {string} label @param {string} [detail] */
export function settingSwitch(name, label, detail) {
  const input = el("input", { type: "checkbox", "data-setting": name });
  input.checked = settings[name];
  const text = el("span", {}, label, " ", detail ? el("small", {}, detail) : "");
  return el("label", { class: "switch" }, input, text);
}

/** Keeps every switch on the page, and the page's look, in step with the settings. */
export function followSettings() {
  /** @param {HTMLInputElement} input */
  const nameOf = (input) => /** @type {Setting | undefined} */ (input.dataset.setting);
  function reflect() {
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
    if (name) changeSetting(name, target.checked);
  });
  onSettingsChange(reflect);
  reflect();
}

/** @param {Variant} variant */
export function openSettings(variant) {
  const rows = [...GENERAL, ...(variant.game === "klondike" ? KLONDIKE : []), ...HELPERS];
  openDialog({
    title: "Settings",
    body: [el("div", { class: "switches" }, ...rows.map((row) => settingSwitch(...row)))],
    actions: [{ label: "Keyboard keys", run: () => openKeys(variant) }],
  });
}

/** @param {Variant} variant */
export function openKeys(variant) {
  const rows = [...variant.keys, ...KEYS].flatMap(([key, effect]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, effect),
  ]);
  openDialog({
    title: "Keys",
    body: [el("dl", { class: "keys" }, ...rows)],
    actions: [{ label: "Done" }],
  });
}
