// Radio buttons, for the settings that are one of several things.

import { el } from "./elements.dom.js";

/** @param {string} name its group's @param {boolean} isChosen @param {() => void} choose */
export function radio(name, isChosen, choose) {
  const input = el("input", { type: "radio", name });
  input.checked = isChosen;
  input.addEventListener("change", choose);
  return input;
}

/** A radio button to lie in a row of the class "choice".
 * @param {HTMLInputElement} input @param {string} label */
export const segment = (input, label) => el("label", {}, input, el("span", {}, label));

/** @param {string} label @param {string} kind its class @param {Node[]} children */
export const radioGroup = (label, kind, children) =>
  el("div", { class: kind, role: "radiogroup", "aria-label": label }, ...children);
