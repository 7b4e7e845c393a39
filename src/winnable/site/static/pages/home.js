// The home page. Its pictures are real cards, and it names today's date.

import { dateName, today } from "../session/dates.js";
import { loadExtras } from "../site.js";
import { faceMarkup } from "../table/faces.js";
import { byId } from "../ui/dom.js";

for (const holder of document.querySelectorAll("[data-picture]")) {
  holder.innerHTML = faceMarkup(holder.getAttribute("data-picture") ?? "", "classic");
}
byId("today").textContent = dateName(today());
loadExtras();
