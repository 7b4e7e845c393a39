// The part that holds a game page's dialogs.

import "../styles/menus.css";

export { openGameMenu } from "./game-menu.js";
export { openKeys, openSettings } from "./ui/settings-dialog.js";
export { openShare } from "./ui/share.js";
