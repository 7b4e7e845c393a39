// The dialog behind the Game button: start again, choose a deal, share, or resume another game.

import { allSaves, branchOf, saveKey } from "../store/saves.js";
import { localDate } from "../store/storage.dom.js";
import { howFar, isUnfinished } from "../store/unfinished.js";
import { confirmAction, menuItem, openDialog } from "../ui/dialog.dom.js";
import { button, el, iconButton } from "../ui/elements.dom.js";
import { site } from "../ui/site.dom.js";
import { t } from "../ui/words.js";
import { newDealForm } from "./new-deal.dom.js";
import { openShare } from "./share.dom.js";
import { challengeOf } from "./state.js";

/** @import {App} from "./app.js" */
/** @import {Button} from "../types.js" */
/** @import {Dealer} from "./dealer.dom.js" */
/** @import {Page} from "./page.dom.js" */

const GAMES_LISTED = 30;
/** With New deal and two folds, that makes seven controls. */
const BUTTONS_SHOWN = 4;

/** The latest games that could be gone on with. @param {App} app */
function unfinishedGames(app) {
  const { state, context } = app;
  const openKey =
    state.deal && state.game.branch !== null && saveKey(state.deal.id, state.game.branch);
  const saves = allSaves(context.store).filter(
    (save) => context.deals.owns(save.deal) && isUnfinished(save) && save.key !== openKey,
  );
  const list = el("div", { class: "menu" });
  const more = button({ label: t("compete.more"), run: listMore });
  const heading = el("h3", {}, t("menu.unfinished"));
  const note = saves.some(({ key }) => branchOf(key))
    ? [el("p", { class: "muted" }, t("menu.branches"))]
    : [];

  function listMore() {
    for (const save of saves.splice(0, GAMES_LISTED)) {
      const { key } = save;
      const deal = context.deals.fromId(save.deal);
      if (!deal) continue;
      const title = t(...deal.title);
      const date = localDate(save.time);
      const moves = t(...howFar(save));
      const open = () => app.dispatch({ type: "open", deal, branch: branchOf(key) });
      const item = menuItem(title, save.time ? t("menu.savedOn", { moves, date }) : moves, open);
      const remove = iconButton("close", t("menu.remove", { title }), async () => {
        const question = {
          title: t("menu.removeTitle"),
          text: t("menu.removeText", { title }),
          accept: t("menu.removeAccept"),
        };
        if (!(await confirmAction(question))) return;
        app.dispatch({ type: "remove", key });
        row.remove();
        if (!list.childElementCount) listMore();
      });
      const row = el("div", { class: "saved-game" }, item, remove);
      list.append(row);
    }
    more.hidden = !saves.length;
    for (const part of [heading, list, ...note]) part.hidden = !list.childElementCount;
  }

  listMore();
  return [heading, list, ...note, more];
}

/** @param {Page} page @param {Dealer} dealer @param {Button[]} ownActions the game's own */
export function openGameMenu(page, dealer, ownActions) {
  const { app, coach } = page;
  const { deal, game } = app.state;
  const close = () => dialog.close();
  const challenge = game && challengeOf(game);
  const actions = [
    deal && { label: t("menu.restart"), run: () => app.dispatch({ type: "seek", cursor: 0 }) },
    deal && { label: t("share.title"), run: () => openShare(page) },
    deal &&
      game.branch !== "" && {
        label: t("link.backToMine"),
        run: () => app.dispatch({ type: "open", deal }),
      },
    challenge && {
      label: t("challenge.watch"),
      run: () => coach.use((part) => part.watchFromStart(challenge)),
    },
    ...ownActions,
  ];
  const buttons = actions.flatMap((action) => (action ? button(action) : []));
  const pairs = [buttons.slice(0, BUTTONS_SHOWN), buttons.slice(BUTTONS_SHOWN)].map((some) =>
    el("div", { class: "pairs" }, ...some),
  );
  for (const each of buttons) each.addEventListener("click", close, true);
  pairs[1].append(el("a", { class: "button", href: `${site.links.home}#games` }, t("games.title")));
  const more = el(
    "details",
    { class: "fold" },
    el("summary", {}, t("menu.more")),
    pairs[1],
    ...unfinishedGames(app),
  );
  const dialog = openDialog({
    title: t("tool.game"),
    body: [newDealForm(page, dealer, close), pairs[0], more],
  });
}
