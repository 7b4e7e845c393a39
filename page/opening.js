// The only inline script, at the top of each page. It settles the page's address before any relative
// one is followed, and leaves for the reader's language before anything is painted.

import { ERRAND } from "./browser/errand.js";
import {
  browsersLanguage,
  chooseLanguage,
  chosenLanguage,
  goToLanguage,
} from "./browser/language.js";

const page = document.documentElement;
const { pathname, search, hash } = location;
const errand = ERRAND.exec(search)?.[1];

// A host may serve a folder's page without its slash. Navigating could be redirected back.
const slash = /\/(index(\.html)?)?$/.test(pathname) ? "" : "/";
if (slash || errand) {
  const address = location.origin + pathname + slash + search.replace(ERRAND, "") + hash;
  history.replaceState(history.state, "", address);
}

const namesNoLanguage = page.lang === "en" || errand === "any";
const wanted = chosenLanguage() ?? (namesNoLanguage ? browsersLanguage() : page.lang);
if (errand === "offline") page.dataset.stranded = "";
else if (errand !== "chosen" && wanted !== page.lang) {
  page.hidden = true;
  stop();
  goToLanguage(wanted);
}

addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof HTMLAnchorElement && target.hreflang)) return;
  event.preventDefault();
  chooseLanguage(target.hreflang);
});
