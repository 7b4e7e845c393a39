import { withoutRegion } from "../language.js";
import { site } from "../site.js";
import { language, t } from "../words.js";

/** From 1 for Monday to 7, in the reader's own region if the browser names one for this language. */
export function firstWeekday() {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${withoutRegion(language)}-`));
  /** @typedef {{firstDay: number}} Week */
  /** @type {Intl.Locale & {getWeekInfo?: () => Week, weekInfo?: Week}} */
  const locale = new Intl.Locale(regional ?? t("format.dateLocale"));
  // Some browsers have it under its older name, and some not at all.
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? site.firstWeekday;
}
