// Which language a reader gets, and the way to this page in another. docs/languages.md has the rules.

import { withReason } from "../offline/redirect-reason.js";

const KEY = "winnable.language";
const page = document.documentElement;

/** English is the first. */
const offered = () => (page.dataset.languages ?? "").split(" ");

/** @param {string} tag */
export const withoutRegion = (tag) => tag.split("-")[0];

/** The language that was chosen in Settings, if any. */
export function chosenLanguage() {
  try {
    return offered().find((tag) => tag === localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

/** The first of the browser's languages that the site has, for that region or for another. */
export function browsersLanguage() {
  const matches = navigator.languages.flatMap((wanted) => [
    ...offered().filter((tag) => tag.toLowerCase() === wanted.toLowerCase()),
    ...offered().filter((tag) => withoutRegion(tag) === withoutRegion(wanted)),
  ]);
  return matches[0] ?? "en";
}

/** Replaces this page with the same deal or position in a language. @param {string} tag */
export function goToLanguage(tag) {
  const { search, hash } = location;
  const { root, address } = page.dataset;
  // English has the addresses that name no language, so it has to be asked for.
  const place =
    tag === "en"
      ? address + withReason(search, "chosen")
      : `${tag.toLowerCase()}/${address}${search}`;
  // What storage has refused travels in the history entry, which only a reload keeps.
  if (!history.state?.unsaved) return location.replace(root + place + hash);
  history.replaceState({ unsaved: history.state.unsaved }, "", root + place + hash);
  location.reload();
}

/** @param {string} tag a language's, or "" for the browser's */
export function chooseLanguage(tag) {
  try {
    localStorage.setItem(KEY, tag);
  } catch {
    // Without storage the choice lasts while the player stays on its pages.
  }
  const wanted = tag || browsersLanguage();
  if (wanted !== page.lang) goToLanguage(wanted);
}
