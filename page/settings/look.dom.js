// Gives a page the player's theme, felt and card backs. The styles ignore a value they do not know.

const page = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** This runs before the first paint too, and so reads the settings itself. */
function stored() {
  try {
    return JSON.parse(localStorage["winnable.settings"]) ?? {};
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} settings */
export function showLook(
  { theme, felt = "", back = "", fourColours, leftHanded, dragging } = stored(),
) {
  const isDark = theme === "dark" || (theme !== "light" && darkSystem.matches);
  Object.assign(page.dataset, { theme: isDark ? "dark" : "light", felt, back });
  page.toggleAttribute("data-four-colours", fourColours === true);
  page.toggleAttribute("data-left-handed", leftHanded === true);
  page.toggleAttribute("data-dragging", dragging !== false);
  // The browser's own bars take the felt's colour, once the styles are there to say what it is.
  const colour = document.body && getComputedStyle(page).getPropertyValue("--felt-deep");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    if (colour) meta.setAttribute("content", colour);
  }
}

export function followLook() {
  darkSystem.addEventListener("change", () => showLook());
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => showLook());
  showLook();
}
