// What the player and the server can do to this browser's part in Compete.

import { isSameLine } from "../games/moves.js";
import { allSaves, saveKey, saveText } from "../store/saves.js";
import { changeCompetitor, readCompetitor, withResend } from "./competitor.js";

/** @import {Competitor, Run} from "./competitor.js" */
/** @import {Context} from "../types.js" */

const PEEKS_KEPT = 30;

/**
 * @typedef {{type: "compete"} & ({does: "switch", on: boolean}
 *   | {does: "agree", name: string, secret: string}
 *   | {does: "rename", name: string}
 *   | {does: "peek" | "discard" | "resend", date: string}
 *   | {does: "answered", date: string, run: Run}
 *   | {does: "nameRefused" | "leave" | "left" | "checked"})} CompeteAction
 */

/** A run is played with Compete on from its first move to its last. @param {Context} context */
function endRuns({ store }) {
  for (const save of allSaves(store, saveKey("daily/"))) {
    if (save.run) store.write(save.key, saveText({ ...save, run: false }));
  }
}

/** @param {Record<string, Run>} runs @param {string} sentAs */
const renamed = (runs, sentAs) =>
  Object.fromEntries(
    Object.entries(runs).map(([date, run]) => [date, run.sentAs ? { ...run, sentAs } : run]),
  );

/** @param {CompeteAction} action @param {Context} context */
export function applyToCompete(action, context) {
  const now = context.clock.now();
  /** @param {(competitor: Competitor) => Partial<Competitor>} change */
  const update = (change) => changeCompetitor(context, change);
  switch (action.does) {
    case "switch":
      if (action.on !== readCompetitor(context).on) endRuns(context);
      return update(() => ({ on: action.on }));
    case "agree":
      return update(({ secrets }) => ({
        agreed: true,
        name: action.name,
        leftAt: 0,
        secrets: secrets.length ? secrets : [action.secret],
      }));
    case "rename":
      return update(({ runs }) => ({ runs: renamed(runs, action.name), name: action.name }));
    case "nameRefused":
      // Nothing more is sent until the player has been asked again.
      return update(() => ({ agreed: false }));
    case "resend":
      return update(({ runs }) => ({ runs: withResend(runs, action.date) }));
    case "peek":
      return update(({ peeked }) => ({
        peeked: [...new Set([...peeked, action.date])].sort().slice(-PEEKS_KEPT),
      }));
    case "discard":
      return update(({ runs: { [action.date]: _, ...runs } }) => ({ runs }));
    case "answered":
      // A better win may have come while this one was on its way.
      return update(({ runs }) =>
        isSameLine(runs[action.date]?.moves ?? [], action.run.moves)
          ? { runs: { ...runs, [action.date]: action.run } }
          : {},
      );
    case "leave":
      // The secret stays, so that a player whom the host has hidden stays hidden.
      endRuns(context);
      return update(() => ({ agreed: false, leaving: true, runs: {}, on: false }));
    case "left":
      return update(() => ({ leaving: false, leftAt: now, checkedAt: now }));
    case "checked":
      return update(() => ({ checkedAt: now }));
  }
}
