// Radio buttons, for whatever is one of several things.

import { el } from "./elements.dom.js";

/**
 * @template T
 * @param {string} label which also tells this group from the others on the page
 * @param {string} kind its class
 * @param {readonly T[]} options
 * @param {{chosen: T | undefined, nameOf: (option: T) => string, choose: (option: T) => void}} how
 */
export function radioGroup(label, kind, options, { chosen, nameOf, choose }) {
  const radios = options.map((option) => {
    const input = el("input", { type: "radio", name: label });
    input.checked = option === chosen;
    input.addEventListener("change", () => choose(option));
    return el("label", {}, input, el("span", {}, nameOf(option)));
  });
  return el("div", { class: kind, role: "radiogroup", "aria-label": label }, ...radios);
}
