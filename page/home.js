// The home page. Its pictures are real cards, and it knows how the player's games stand.

import { followHistory } from "./browser/history.js";
import { followProgress } from "./browser/home/progress.js";
import { openYourGames } from "./browser/home/your-games.js";
import { loadExtras, site } from "./browser/site.js";
import { kernel } from "./browser/solver/engine.js";
import { clock, shelf, watchShelf } from "./browser/storage.js";
import { faceMarkup } from "./browser/table/faces.js";
import { byId } from "./browser/ui/dom.js";
import { Deals } from "./core/deals.js";
import { gradeWins } from "./core/grades.js";
import { Solver } from "./core/solver.js";
import { Store } from "./core/store.js";
import { upkeep } from "./core/upkeep.js";
import { acesUp } from "./games/aces-up/index.js";
import { klondike } from "./games/klondike/index.js";

const store = new Store(shelf);
const worlds = [klondike, acesUp].map((game) => ({
  store,
  clock,
  deals: new Deals(game, site, clock),
  solver: new Solver(kernel, game, site.budgets),
}));
const library = {
  store,
  games: worlds.map(({ deals }) => deals),
  pause: () => new Promise((resolve) => setTimeout(resolve)),
};

async function gradeAll() {
  let hasGraded = false;
  for (const world of worlds) hasGraded = (await gradeWins(world, world.solver)) || hasGraded;
  return hasGraded;
}
const tiles = worlds.map(followProgress);
function showAllProgress() {
  for (const show of tiles) show();
}
const showGames = () => openYourGames(library, gradeAll, showAllProgress);

for (const holder of document.querySelectorAll("[data-picture]")) {
  holder.innerHTML = faceMarkup(holder.getAttribute("data-picture") ?? "", "classic");
}
worlds.forEach(upkeep);
showAllProgress();
watchShelf(showAllProgress);
byId("your-games").addEventListener("click", showGames);
// The games' menus lead here.
const isAskedFor = location.hash === "#games";
if (isAskedFor) history.replaceState(null, "", location.pathname + location.search);
followHistory();
if (isAskedFor) showGames();
loadExtras();
