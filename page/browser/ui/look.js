// The attributes by which styles follow the settings.

/** @param {import("../../core/settings.js").Settings} settings */
export function showLook({ theme, felt, back, fourColours, leftHanded, dragging }) {
  const page = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  Object.assign(page.dataset, { theme: theme === "system" ? system : theme, felt, back });
  page.toggleAttribute("data-four-colours", fourColours);
  page.toggleAttribute("data-left-handed", leftHanded);
  page.toggleAttribute("data-dragging", dragging);
  // The browser's own bars take the felt's colour, once the styles are there to say what it is.
  const colour = getComputedStyle(page).getPropertyValue("--felt-deep");
  for (const meta of colour ? document.querySelectorAll("meta[name=theme-color]") : []) {
    meta.setAttribute("content", colour);
  }
}
