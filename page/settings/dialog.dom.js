// The Settings dialog.

import { CHOICES } from "../store/settings.js";
import { handOver } from "../store/storage.dom.js";
import { radioGroup } from "../ui/choice.dom.js";
import { openDialog } from "../ui/dialog.dom.js";
import { button, el } from "../ui/elements.dom.js";
import { leaveSpareEntry } from "../ui/history.dom.js";
import { sentences, t } from "../ui/words.js";
import { chooseLanguage, chosenLanguage } from "./language.dom.js";
import { settingSwitch } from "./switches.dom.js";
import { explainTaps, WAYS_TO_MOVE, wayToMove } from "./ways-to-move.js";

/** @import {Choice, Preferences} from "../store/settings.js" */
/** @import {Page} from "../play/page.dom.js" */

const LOOKS = /** @type {const} */ (["largeIndex", "fourColours", "leftHanded", "lowStock"]);

/** It offers the languages that the footer links to. */
function languageChoice() {
  const select = el("select", {}, el("option", { value: "" }, t("language.browsers")));
  for (const { hreflang, text } of document.querySelectorAll("a")) {
    if (hreflang) select.append(el("option", { value: hreflang, lang: hreflang }, text));
  }
  select.value = chosenLanguage() ?? "";
  function apply() {
    handOver();
    chooseLanguage(select.value);
  }
  // Arrow keys change a closed list at every press, so keys choose with a button.
  const confirm = button({ label: t("language.use"), run: () => leaveSpareEntry(apply) });
  confirm.hidden = true;
  select.addEventListener("keydown", () => (confirm.hidden = false));
  select.addEventListener("change", () => confirm.hidden && confirm.click());
  const label = el("label", { class: "setting" }, el("span", {}, t("language.title")), select);
  return [label, confirm];
}

/** Radio buttons for a setting. Those for a colour show it. @param {Preferences} preferences @param {Choice} name */
function settingChoice(preferences, name) {
  const label = t(`setting.${name}`);
  const group = radioGroup(label, name === "theme" ? "choice" : "swatches", CHOICES[name], {
    chosen: preferences.current[name],
    nameOf: (option) => t(`option.${option}`),
    choose: (option) => preferences.change({ [name]: option }),
  });
  for (const [at, input] of group.querySelectorAll(".swatches input").entries()) {
    input.setAttribute(`data-${name}`, CHOICES[name][at]);
    input.nextElementSibling?.classList.add("visually-hidden");
  }
  return el("div", { class: "setting" }, el("span", { "aria-hidden": "true" }, label), group);
}

/** The ways to move a card, over a line that says what the chosen one does. @param {Preferences} preferences */
function tapChoice(preferences) {
  const explanation = () => sentences(explainTaps(preferences.current));
  const line = el("p", { class: "muted explanation", role: "status" }, explanation());
  const ways = /** @type {(keyof typeof WAYS_TO_MOVE)[]} */ (Object.keys(WAYS_TO_MOVE));
  const group = radioGroup(t("setting.taps"), "choice pairwise", ways, {
    chosen: wayToMove(preferences.current),
    nameOf: (way) => t(`wayToMove.${way}`),
    choose(way) {
      preferences.change(WAYS_TO_MOVE[way]);
      line.textContent = explanation();
    },
  });
  return [group, line];
}

/** @param {Page} page */
export function openSettings({ preferences, game, table }) {
  /** @param {(typeof LOOKS)[number] | "collect" | "liveVerdict" | "shortcuts"} name */
  const explained = (name) =>
    settingSwitch(
      preferences,
      name,
      t(`setting.${name}`),
      t(`setting.${name}Detail`),
      table.board.face === "large",
    );
  openDialog({
    title: t("tool.settings"),
    body: [
      ...languageChoice(),
      el("h3", {}, t("settings.playing")),
      ...(game.quickPlay ? [...tapChoice(preferences), explained("collect")] : []),
      explained("liveVerdict"),
      el("h3", {}, t("settings.look")),
      settingChoice(preferences, "theme"),
      settingChoice(preferences, "felt"),
      settingChoice(preferences, "back"),
      ...LOOKS.map(explained),
      el("h3", {}, t("settings.other")),
      settingSwitch(preferences, "sound", t("setting.sound")),
      settingSwitch(preferences, "vibration", t("setting.vibration")),
      explained("shortcuts"),
    ],
    actions: [{ label: t("keys.open"), run: table.tools.keys.run }],
  });
}
