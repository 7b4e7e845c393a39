// Tells the player what has happened to their saves, or is wrong with a link.

import { clearNotice, showNotice } from "./ui/notices.js";
import { sentences } from "./words.js";

/** @param {import("../core/app.js").App} app */
export function tellNews(app) {
  app.subscribe(({ action, hasMoved, news }) => {
    if (action.type === "arrive" || hasMoved) clearNotice("link");
    if (action.type === "arrive" || (hasMoved && action.type === "play")) clearNotice("save/news");
    if (!news.length) return;
    const topic = news[0][0].startsWith("link") ? "link" : "save/news";
    showNotice(topic, { text: sentences(news), tone: "warning", closable: true });
  });
}
