// The 404 page holds every language, and shows the reader's without leaving the mistaken address.

import { browsersLanguage, chosenLanguage } from "../../settings/language.dom.js";
import { followLook } from "../../settings/look.dom.js";

followLook();
const page = document.documentElement;
const wanted = chosenLanguage() ?? browsersLanguage();

page.hidden = wanted !== page.lang;
addEventListener("DOMContentLoaded", () => {
  const translation = document.querySelector(`template[lang="${wanted}"]`);
  if (translation instanceof HTMLTemplateElement) {
    for (const part of document.querySelectorAll("header, main, footer")) part.remove();
    document.body.append(translation.content);
    document.title = translation.title;
    page.lang = wanted;
  }
  page.hidden = false;
});
