// The only inline script, at the top of each page. It settles the page's address before any relative
// one is followed, and leaves for the reader's language before anything is painted.

import { REASON } from "../../offline/redirect-reason.js";
import {
  browsersLanguage,
  chooseLanguage,
  chosenLanguage,
  goToLanguage,
} from "../../settings/language.dom.js";
import { followLook } from "../../settings/look.dom.js";

followLook();
const page = document.documentElement;
const { pathname, search, hash } = location;
const reason = REASON.exec(search)?.[1];

// A host may serve a folder's page without its slash. Navigating could be redirected back.
const slash = /\/(index(\.html)?)?$/.test(pathname) ? "" : "/";
if (slash || reason) {
  const address = location.origin + pathname + slash + search.replace(REASON, "") + hash;
  history.replaceState(history.state, "", address);
}

const namesNoLanguage = page.lang === "en" || reason === "any";
const wanted = chosenLanguage() ?? (namesNoLanguage ? browsersLanguage() : page.lang);
if (reason === "offline") page.dataset.stranded = "";
else if (reason !== "chosen" && wanted !== page.lang) {
  page.hidden = true;
  stop();
  // Every language has the same scripts and styles, so they can be on their way already.
  for (const file of page.dataset.files?.split(" ") ?? []) {
    fetch(`${page.dataset.static}${file}`, { keepalive: true }).catch(() => {});
  }
  goToLanguage(wanted);
}

// A slow phone takes a tenth of a second over its first date. It has that to spare while it waits
// for the page's script.
setTimeout(() => page.hidden || new Intl.DateTimeFormat(page.lang, { dateStyle: "long" }).format());

addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof HTMLAnchorElement && target.hreflang)) return;
  event.preventDefault();
  chooseLanguage(target.hreflang);
});
