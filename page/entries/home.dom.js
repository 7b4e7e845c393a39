// The home page. Its pictures are real cards, and it knows how the player's games stand.

import { ALL_RULES } from "../games/every-game.js";
import { followProgress } from "../home/progress.dom.js";
import { openContext, watchStorage } from "../store/storage.dom.js";
import { faceMarkup } from "../table/faces.dom.js";
import { byId } from "../ui/elements.dom.js";
import { followHistory } from "../ui/history.dom.js";
import { loadTheRest, Part } from "../ui/parts.dom.js";
import { countLetters } from "../ui/whole-words.dom.js";
import "../home/home-page.css";

/** @param {import("../types.js").Context[]} contexts */
function start(contexts) {
  const showAllProgress = followProgress(contexts);
  const yourGames = new Part("your-games", () => import("../home/your-games.dom.js"));
  const showGames = () => yourGames.use((part) => part.openYourGames(contexts, showAllProgress));
  if (contexts[0].leaderboard) {
    new Part("waiting-runs", async () => {
      (await import("../home/waiting-runs.dom.js")).sendWaitingRuns(contexts[0], showAllProgress);
    });
  }

  countLetters(byId("site-name"));
  for (const holder of document.querySelectorAll("[data-picture]")) {
    holder.innerHTML = faceMarkup(holder.getAttribute("data-picture") ?? "", "classic");
  }
  showAllProgress();
  watchStorage(showAllProgress);
  byId("your-games").addEventListener("click", showGames);
  // The games' menus lead here.
  const isAskedFor = location.hash === "#games";
  if (isAskedFor) history.replaceState(null, "", location.pathname + location.search);
  followHistory();
  if (isAskedFor) showGames();
  loadTheRest();
}

Promise.all(ALL_RULES.map(openContext)).then(start);
