// Gives every page the player's theme, felt and card backs. It runs before the first paint, so it
// reads the settings itself; the styles ignore a value that they do not know.

const page = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function stored() {
  try {
    return JSON.parse(localStorage["winnable.settings"]) ?? {};
  } catch {
    return {};
  }
}

/** @param {Event} [event] a game's page sends "look" with its settings, which may not be stored */
function show(event) {
  const { theme, felt = "", back = "" } = event instanceof CustomEvent ? event.detail : stored();
  const isDark = theme === "dark" || (theme !== "light" && darkSystem.matches);
  Object.assign(page.dataset, { theme: isDark ? "dark" : "light", felt, back });
  // The browser's own bars take the felt's colour, once the styles are there to say what it is.
  const colour = event && getComputedStyle(page).getPropertyValue("--felt-deep");
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    if (colour) meta.setAttribute("content", colour);
  }
}

darkSystem.addEventListener("change", show);
for (const event of ["storage", "pageshow", "look"]) addEventListener(event, show);
show();
