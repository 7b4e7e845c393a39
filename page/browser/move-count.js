// The chip above the table that counts moves.

import { countsOf } from "../core/count.js";
import { byId, setText } from "./ui/dom.js";
import { t } from "./words.js";

/** @type {Parameters<typeof countsOf>[2]} */
let run = null;

/** @param {import("../core/app.js").App} app @param {typeof run} [newRun] from Compete */
export function showCount({ state, world }, newRun = run) {
  run = newRun;
  const { count, toBeat } = (state.deal && countsOf(state, world.store, run)) || {};
  const lines = [
    count !== undefined && t("count.moves", { count }),
    toBeat && t("count.toBeat", { toBeat }),
  ];
  setText(byId("action-count"), lines.filter(Boolean).join("\n"));
}
