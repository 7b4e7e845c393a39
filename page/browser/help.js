// The part that holds a game's help: the text under the table, and the rules over it.

import { byId } from "./ui/dom.js";
import "../styles/help.css";
import "../styles/rules.css";

export { openRules } from "./table/rules-dialog.js";

/** @param {string} html the builder's @param {string} fragment that the page was opened with */
export function showHelp(html, fragment) {
  byId("below").insertAdjacentHTML("beforeend", html);
  document.getElementById(fragment.slice(1))?.scrollIntoView();
}
