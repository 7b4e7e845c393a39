// The chip above the table that counts moves.

import { byId, setText } from "../ui/elements.dom.js";
import { t } from "../ui/words.js";
import { countsOf } from "./count.js";

/** @type {Parameters<typeof countsOf>[2]} */
let run = null;

/** @param {import("./app.js").App} app @param {typeof run} [newRun] from Compete */
export function showCount({ state, context }, newRun = run) {
  run = newRun;
  const { count, toBeat } = (state.deal && countsOf(state, context.store, run)) || {};
  const lines = [
    count !== undefined && t("count.moves", { count }),
    toBeat && t("count.toBeat", { toBeat }),
  ];
  setText(byId("action-count"), lines.filter(Boolean).join("\n"));
}
