// The part that holds a game page's dialogs, and other things that can wait for the cards.

import "../ui/menus.css";
import "../ui/small-screen.css";

export { openSettings } from "../settings/dialog.dom.js";
export { tellVerdict } from "./deal-verdict.dom.js";
export { openGameMenu } from "./game-menu.dom.js";
export { openShare } from "./share.dom.js";
