// The switches for settings, wherever they appear.

import { el } from "./dom.js";

/** @import {App} from "../../core/app.js" */
/** @import {Switch} from "../../core/settings.js" */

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
