// Tells by their keys whether an earlier release has left records, so that few visits wait for the
// migrations.

import { competitorKey } from "../compete/competitor.js";
import { dealOf, lastKey, saveKey } from "./saves.js";

/** @import {Context} from "../types.js" */

/** Only the first release stored games without noting the last. @param {Context} context */
export const hasFirstSaves = (context) =>
  !context.store.read(lastKey(context)) &&
  context.store.keys(saveKey("")).some((key) => context.deals.owns(dealOf(key)));

/** @param {Context} context */
export function hasSharedCompete(context) {
  const { store, leaderboard, deals } = context;
  const isNew = store.read("competitor") && !store.read(competitorKey(context));
  return Boolean(leaderboard && deals.game.hasDailies && (isNew || store.read("compete")));
}

/** @param {Context} context */
export const hasOldRecords = (context) =>
  ["solve", "solve.earlier", "mistakes"].some((key) => context.store.read(key)) ||
  context.store.read("practice")?.includes('"mistakes"') ||
  hasFirstSaves(context) ||
  hasSharedCompete(context);
