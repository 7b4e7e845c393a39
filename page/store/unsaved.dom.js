// While a game, a win or a run is only in memory: marks it, and asks before the page is left.

import { button, byId } from "../ui/elements.dom.js";
import { clearNotice, showNotice } from "../ui/notices.dom.js";
import { Part } from "../ui/parts.dom.js";
import { t } from "../ui/words.js";
import { handOver } from "./storage.dom.js";

/** Gives the function that brings the mark up to date. @param {import("./store.js").Store} store */
export function guardUnsaved(store) {
  const dialog = new Part("unsaved-dialog", () => import("./unsaved-dialog.dom.js"));
  /** @param {() => void} [leave] */
  const open = (leave) => dialog.use(({ openUnsaved }) => openUnsaved(leave));
  const mark = button({ label: t("unsaved.mark"), run: open });
  mark.className = "chip unsaved";
  let [mayLeave, hadUnsaved] = [false, false];

  /** @param {BeforeUnloadEvent} event */
  function askBeforeUnload(event) {
    // Offline, another language may not be at hand, and the way back from it would drop all this.
    if (mayLeave || (history.state?.unsaved && navigator.onLine)) return;
    event.preventDefault();
    event.returnValue = true; // for Chrome before 119
  }

  /** Safari on iOS never fires beforeunload, and no browser's own question offers Export.
   * @param {MouseEvent} event */
  function askBeforeLink(event) {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.ctrlKey || event.metaKey || link.getAttribute("href")?.[0] === "#") return;
    if (link.hreflang) return handOver();
    if (!store.hasUnsavedPlay || link.target) return;
    event.preventDefault();
    open(() => {
      mayLeave = true;
      location.assign(link.href);
    });
  }
  addEventListener("click", askBeforeLink, true);

  return () => {
    mayLeave = false;
    if (!store.hasUnsavedPlay) {
      mark.remove();
      removeEventListener("beforeunload", askBeforeUnload);
    } else if (!mark.isConnected) {
      byId("verdict").after(mark);
      addEventListener("beforeunload", askBeforeUnload);
    }
    if (!store.hasUnsaved) clearNotice("save/full");
    else if (!hadUnsaved) {
      const actions = [{ label: t("games.export"), run: open }];
      showNotice("save/full", { text: t("save.full"), tone: "warning", actions, closable: true });
    }
    hadUnsaved = store.hasUnsaved;
  };
}
