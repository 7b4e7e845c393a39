// The home page. Its pictures are real cards, and it knows how the player's games stand.

import { followHistory } from "./browser/history.js";
import { followProgress } from "./browser/home/progress.js";
import { loadTheRest, Part } from "./browser/parts.js";
import { site, siteRoot } from "./browser/site.js";
import { clock, openStore, watchStorage } from "./browser/storage.js";
import { faceMarkup } from "./browser/table/faces.js";
import { byId } from "./browser/ui/dom.js";
import { countLetters } from "./browser/ui/whole-words.js";
import { App } from "./core/app.js";
import { Deals } from "./core/deals.js";
import { ALL_RULES } from "./games/all.js";
import "./styles/home-page.css";

const store = openStore();
const apps = ALL_RULES.map(
  (game) => new App({ store, clock, deals: new Deals(game, site, clock) }),
);
const showAllProgress = followProgress(apps.map(({ world }) => world));
const yourGames = new Part("your-games", () => import("./browser/home/your-games.js"));
const showGames = () => yourGames.use(({ openYourGames }) => openYourGames(apps, showAllProgress));
const { leaderboard } = site;
if (leaderboard !== null) {
  new Part("waiting-runs", async () => {
    const { sendWaitingRuns } = await import("./browser/home/waiting-runs.js");
    sendWaitingRuns(apps[0], new URL(leaderboard, siteRoot), showAllProgress);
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
