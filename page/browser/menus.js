// The part that holds a game page's dialogs, and other things that can wait for the cards.

import "../styles/menus.css";
import "../styles/small-screen.css";

export { tellVerdict, warnOfDeal } from "./deal-verdict.js";
export { openGameMenu } from "./game-menu.js";
export { openKeys, openSettings } from "./ui/settings-dialog.js";
export { openShare } from "./ui/share.js";
