// The choice of language in Settings, and the notice for one that could not be fetched.

import { leaveSpareEntry } from "../history.js";
import { chooseLanguage, chosenLanguage } from "../language.js";
import { t } from "../words.js";
import { el } from "./dom.js";
import { showNotice } from "./notices.js";

/** It offers the languages that the footer links to. */
export function languageChoice() {
  const select = el("select", {}, el("option", { value: "" }, t("language.browsers")));
  for (const { hreflang, text } of document.querySelectorAll("a")) {
    if (hreflang) select.append(el("option", { value: hreflang, lang: hreflang }, text));
  }
  select.value = chosenLanguage() ?? "";
  select.addEventListener("change", () => leaveSpareEntry(() => chooseLanguage(select.value)));
  return el("label", { class: "setting" }, el("span", {}, t("language.title")), select);
}

export function tellIfStranded() {
  if (!("stranded" in document.documentElement.dataset)) return;
  showNotice("link/language", { text: t("language.offline"), tone: "warning", closable: true });
}
