// Export and Import: the buttons, and the line that says what came of them.

import { Refusal } from "../deals/deals.js";
import { ALL_RULES } from "../games/every-game.js";
import { showLook } from "../settings/look.dom.js";
import { button, el } from "../ui/elements.dom.js";
import { sentences, t } from "../ui/words.js";
import { exportGames, importGames } from "./file-of-games.js";
import { contextOf } from "./storage.dom.js";

/** @import {Phrase} from "../types.js" */

/** Some browsers read the file only after the click has been handled. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @param {{wins: number, games: number}} counts @returns {Record<string, Phrase>} */
const counted = ({ wins, games }) => ({
  winCount: ["games.winCount", { count: wins }],
  gameCount: ["games.gameCount", { count: games }],
});

/** From an iPhone's Home Screen, a download saves nothing, and files leave by being shared.
 * @param {File} file */
async function handOut(file) {
  if (Object(navigator).standalone) return navigator.share({ files: [file] });
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** @param {() => void} [onImport] */
export function fileControls(onImport) {
  const games = ALL_RULES.map(contextOf);
  const outcome = el("p", { role: "status" });
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: "" });
  let isBusy = false;

  /** @param {() => Promise<Phrase[]>} work gives what to say of it @param {Phrase} failure */
  async function perform(work, failure) {
    if (isBusy) return;
    isBusy = true;
    outcome.className = "muted";
    outcome.textContent = t("games.checking");
    try {
      outcome.textContent = sentences(await work());
    } catch (error) {
      outcome.className = "problem";
      outcome.textContent = t(...(error instanceof Refusal ? error.phrase : failure));
    }
    outcome.scrollIntoView({ block: "nearest" });
    isBusy = false;
  }

  /** @returns {Promise<Phrase[]>} */
  async function download() {
    const file = `winnable-${games[0].clock.today()}.json`;
    const { text, ...counts } = exportGames(games[0]);
    await handOut(new File([text], file, { type: "application/json" }));
    return [["games.exported", { file, ...counted(counts) }]];
  }

  /** @param {File} file @returns {Promise<Phrase[]>} */
  async function upload(file) {
    const added = await importGames(file, games, () => new Promise((next) => setTimeout(next)));
    /** @type {Phrase} */
    const result =
      added.wins || added.games
        ? ["import.added", counted(added)]
        : [added.hasMore ? "import.restOnly" : "import.nothingNew"];
    return added.leftOut ? [result, ["games.leftOut", { count: added.leftOut }]] : [result];
  }

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    await perform(() => upload(file), ["import.unreadable"]);
    picker.value = "";
    showLook();
    onImport?.();
  });

  const exportAll = () => perform(download, ["games.notExported"]);
  return {
    exportButton: button({ label: t("games.export"), run: exportAll }),
    importButton: button({ label: t("games.import"), run: () => picker.click() }),
    outcome: el("div", {}, picker, outcome),
  };
}
