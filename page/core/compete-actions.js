// What the player and the server can do to this browser's part in Compete.

import { isSameLine } from "../games/rules.js";
import { changeCompetitor, readCompetitor, withResend } from "./competitor.js";
import { allSaves, saveKey, saveText } from "./saves.js";
import { runObstacle } from "./state.js";

/** @import {CompeteRecord, Run} from "./competitor.js" */
/** @import {World} from "./state.js" */

const PEEKS_KEPT = 30;

/**
 * @typedef {{type: "compete"} & ({does: "switch", on: boolean}
 *   | {does: "agree", name: string, secret: string}
 *   | {does: "rename", name: string}
 *   | {does: "peek" | "discard" | "resend", date: string}
 *   | {does: "answered", date: string, run: Run}
 *   | {does: "nameRefused" | "leave" | "left"})} CompeteAction
 */

/** Whether switching off would end a run that has been begun and can still be won.
 * @param {World} world */
export const isAnyRunUnderWay = (world) =>
  allSaves(world.store, saveKey("daily/")).some(
    ({ deal, run, state, moves }) =>
      run && state !== "won" && moves.length && !runObstacle({ date: deal.split("/")[1] }, world),
  );

/** A run is played with Compete on from its first move to its last. @param {World} world */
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

/** @param {CompeteAction} action @param {World} world */
export function applyToCompete(action, world) {
  const { store } = world;
  /** @param {(record: CompeteRecord) => Partial<CompeteRecord>} change @param {{on?: boolean, name?: string}} [switched] */
  const update = (change, switched) =>
    changeCompetitor(store, (record) => ({ ...record, ...change(record) }), switched);
  switch (action.does) {
    case "switch":
      if (action.on !== readCompetitor(store).on) endRuns(world);
      return update(() => ({}), { on: action.on });
    case "agree":
      return update(
        ({ secrets }) => ({
          agreed: true,
          hasLeft: false,
          secrets: secrets.length ? secrets : [action.secret],
        }),
        { name: action.name },
      );
    case "rename":
      return update(({ runs }) => ({ runs: renamed(runs, action.name) }), { name: action.name });
    case "nameRefused":
      // Nothing more is sent until the player has been asked again.
      return update(() => ({ agreed: false }));
    case "resend":
      return update((record) => withResend(record, action.date));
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
      endRuns(world);
      return update(() => ({ agreed: false, leaving: true, runs: {} }), { on: false });
    case "left":
      return update(() => ({ leaving: false, hasLeft: true }));
  }
}
