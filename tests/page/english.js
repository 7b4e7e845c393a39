// The page's own English, under Node.

import { addMessages } from "../../page/ui/words.js";
import { readFile } from "./support.js";

addMessages(JSON.parse(readFile("src/winnable/site/messages.json")));

export { sentences } from "../../page/ui/words.js";
