// The home page. Its pictures are real cards, and it names today's date.

import { loadExtras } from "./browser/site.js";
import { clock } from "./browser/storage.js";
import { faceMarkup } from "./browser/table/faces.js";
import { byId } from "./browser/ui/dom.js";
import { dateName } from "./browser/words.js";

for (const holder of document.querySelectorAll("[data-picture]")) {
  holder.innerHTML = faceMarkup(holder.getAttribute("data-picture") ?? "", "classic");
}
byId("today").textContent = dateName(clock.today());
loadExtras();
