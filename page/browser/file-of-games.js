// Export and Import: the buttons, and the line that says what came of them.

import { Deals, Refusal } from "../core/deals.js";
import { exportGames, importGames } from "../core/transfer.js";
import { ALL_RULES } from "../games/all.js";
import { leaveSpareEntry } from "./history.js";
import { chooseLanguage, chosenLanguage } from "./language.js";
import { site } from "./site.js";
import { clock } from "./storage.js";
import { button, el } from "./ui/dom.js";
import { sentences, t } from "./words.js";

/** @import {App} from "../core/app.js" */
/** @import {Phrase} from "../types.js" */

/** Some browsers read the file only after the click has been handled. */
const DOWNLOAD_MILLISECONDS = 60_000;

export const allDeals = ALL_RULES.map((rules) => new Deals(rules, site, clock));

/** @param {{wins: number, games: number}} counts @returns {Record<string, Phrase>} */
const counted = ({ wins, games }) => ({
  winCount: ["games.winCount", { count: wins }],
  gameCount: ["games.gameCount", { count: games }],
});

/** @param {App} app @param {() => void} [onImport] */
export function fileControls(app, onImport) {
  const transfer = {
    app,
    games: allDeals,
    pause: () => new Promise((resolve) => setTimeout(resolve)),
  };
  const outcome = el("p", { role: "status" });
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const languageBefore = chosenLanguage();
  let isBusy = false;

  /** @param {() => Promise<Phrase[]>} work gives what to say of it */
  async function perform(work) {
    if (isBusy) return;
    isBusy = true;
    outcome.className = "muted";
    outcome.textContent = t("games.checking");
    try {
      outcome.textContent = sentences(await work());
    } catch (error) {
      outcome.className = "problem";
      outcome.textContent = error instanceof Refusal ? t(...error.phrase) : t("import.unreadable");
    }
    outcome.scrollIntoView({ block: "nearest" });
    isBusy = false;
  }

  /** @returns {Promise<Phrase[]>} */
  async function download() {
    const file = `winnable-${clock.today()}.json`;
    const { text, leftOut, ...counts } = await exportGames(transfer);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    el("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    /** @type {Phrase} */
    const made = ["games.exported", { file, ...counted(counts) }];
    return leftOut ? [made, ["games.leftOut", { count: leftOut }]] : [made];
  }

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    await perform(async () => {
      const added = await importGames(file, transfer);
      if (added.wins || added.games) return [["import.added", counted(added)]];
      return [[added.hasMore ? "import.restOnly" : "import.nothingNew"]];
    });
    picker.value = "";
    dispatchEvent(new Event("look"));
    onImport?.();
  });

  return {
    exportButton: button({ label: t("games.export"), run: () => perform(download) }),
    importButton: button({ label: t("games.import"), run: () => picker.click() }),
    outcome: el("div", {}, picker, outcome),
    /** Goes to the language that a file brought, once its outcome has been read. */
    followLanguage() {
      const language = chosenLanguage();
      if (language && language !== languageBefore) leaveSpareEntry(() => chooseLanguage(language));
    },
  };
}
