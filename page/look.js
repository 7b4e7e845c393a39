// Gives every page the player's theme, felt and card backs. It runs before the first paint.

import { shelf } from "./browser/storage.js";
import { showLook } from "./browser/ui/look.js";
import { readSettings } from "./core/settings.js";

const show = () => showLook(readSettings({ read: shelf.get }));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
for (const event of ["storage", "pageshow"]) addEventListener(event, show);
show();
