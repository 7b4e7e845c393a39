// The switches for settings, wherever they appear, and what the settings do to the page.

import { watchStorage } from "../store/storage.dom.js";
import { el } from "../ui/elements.dom.js";
import { Part } from "../ui/parts.dom.js";
import { showLook } from "./look.dom.js";

/** @import {Preferences, Switch} from "../store/settings.js" */
/** @import {Cue, TableSettings} from "../types.js" */

const feedback = new Part("feedback", () => import("./feedback.dom.js"));

/** @param {Preferences} preferences @param {Switch} name @param {string} label
 * @param {string} [detail] @param {boolean} [isOn] for a setting that the player has not chosen */
export function settingSwitch(preferences, name, label, detail, isOn = false) {
  const input = el("input", { type: "checkbox", "data-setting": name });
  input.checked = preferences.current[name] ?? isOn;
  const text = el("span", {}, label, " ", detail ? el("small", {}, detail) : "");
  return el("label", { class: "switch" }, input, text);
}

/** What a table takes from the player's settings.
 * @param {Preferences} preferences @param {Partial<TableSettings>} [fixed] whatever they say */
export const hostWith = (preferences, fixed) => ({
  settings: () => ({ ...preferences.current, ...fixed }),
  /** @param {Cue} cue */
  cue(cue) {
    const settings = preferences.current;
    if (settings.sound || settings.vibration)
      feedback.load().then((part) => part.giveFeedback(cue, settings), console.warn);
  },
});

/** Keeps the table, the page's look and every switch in step with the settings.
 * @param {Preferences} preferences @param {import("../table/table.dom.js").Table} table */
export function followSettings(preferences, table) {
  /** @param {HTMLInputElement} input */
  const nameOf = (input) => /** @type {Switch | undefined} */ (input.dataset.setting);
  function reflect() {
    for (const input of document.querySelectorAll("input")) {
      const name = nameOf(input);
      if (name) input.checked = preferences.current[name] ?? input.checked;
    }
  }
  addEventListener("change", ({ target }) => {
    const name = target instanceof HTMLInputElement && nameOf(target);
    if (name) preferences.change({ [name]: target.checked });
  });
  watchStorage(() => preferences.refresh());
  preferences.subscribe(() => {
    reflect();
    showLook(preferences.current);
    table.redraw("move");
  });
  reflect();
}
