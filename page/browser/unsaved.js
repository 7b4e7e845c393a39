// While a game, a win or a run is only in memory: marks it, and asks before the page is left.

import { Part } from "./parts.js";
import { button, byId } from "./ui/dom.js";
import { clearNotice, showNotice } from "./ui/notices.js";
import { t } from "./words.js";

/** @param {import("../core/app.js").App} app */
export function guardUnsaved(app) {
  const { store } = app.world;
  const dialog = new Part("unsaved-dialog", () => import("./unsaved-dialog.js"));
  /** @param {() => void} [leave] */
  const open = (leave) => dialog.use(({ openUnsaved }) => openUnsaved(app, leave));
  const mark = button({ label: t("unsaved.mark"), run: open });
  mark.className = "chip unsaved";
  let mayLeave = false;

  /** @param {BeforeUnloadEvent} event */
  function askBeforeUnload(event) {
    if (mayLeave) return;
    event.preventDefault();
    event.returnValue = true; // for Chrome before 119
  }

  // Safari on iOS never fires beforeunload, and no browser's own question offers Export.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || !app.hasUnsavedPlay || event.ctrlKey || event.metaKey) return;
    if (event.defaultPrevented || link.hreflang || link.getAttribute("href")?.[0] === "#") return;
    event.preventDefault();
    open(() => {
      mayLeave = true;
      location.assign(link.href);
    });
  });

  // Offline, the other language may not be at hand, and the way back from it would drop all this.
  addEventListener("handover", (event) => {
    if (!(event instanceof CustomEvent && store.hasUnsaved)) return;
    event.detail.unsaved = store.handover;
    mayLeave = navigator.onLine;
  });

  let hadUnsaved = false;
  app.subscribe(() => {
    mayLeave = false;
    if (!app.hasUnsavedPlay) {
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
  });
}
