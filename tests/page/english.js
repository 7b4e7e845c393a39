// The page's own English, under Node.

import { addMessages } from "../../page/ui/words.js";
import { readFile } from "./support.js";

const reasons = Object.entries(JSON.parse(readFile("src/winnable/fair/reasons.json")));
addMessages(JSON.parse(readFile("src/winnable/site/messages.json")));
addMessages(Object.fromEntries(reasons.map(([key, { sentence }]) => [key, sentence])));

export { sentences } from "../../page/ui/words.js";
