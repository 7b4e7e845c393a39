// Small helpers for building the page. Strings always become text, never markup.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Sets attributes that differ, and removes those given as null.
 * @param {Element} element @param {Record<string, string | null>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** Leaves the page alone if it says this already. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | null>} [attributes]
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {Record<string, string | null>} attributes @param {(() => unknown) | undefined} run
 * @param {(Node | string)[]} children */
export function bareButton(attributes, run, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => run?.());
  return element;
}

/** @param {import("../types.js").Button} action */
export const button = ({ label, run, primary }) =>
  bareButton({ class: primary ? "button primary" : "button" }, run, label);

/** A drawing from the page's sprite sheet. @param {string} name */
export function icon(name) {
  const holder = el("span", { class: "icon", "aria-hidden": "true" });
  holder.innerHTML = `<svg viewBox="0 0 24 24"><use href="#${name}"/></svg>`;
  return holder;
}

/** @param {string} name @param {string} label @param {() => void} run */
export const iconButton = (name, label, run) =>
  bareButton({ class: "icon-button", "aria-label": label }, run, icon(name));

/** Hands the focus to the table, for when the control that had it is gone. */
export function focusTable() {
  const stop = document.querySelector("#board [tabindex='0']");
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const mayAnimate = () => !reducedMotion.matches;
