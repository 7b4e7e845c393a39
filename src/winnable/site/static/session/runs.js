// Whether help from the solver would cost the player a Compete run.

import { endSavedRun, savedRun } from "./saves.js";

/** @import {Session} from "./session.js" */

/** A shared position shows the same hidden cards as the player's own run of its deal.
 * @param {Session} session */
export const isRunAtStake = (session) =>
  session.shared ? savedRun(session.deal) !== null : session.run && !session.position.isWon;

/** @param {Session} session */
export const giveUpRun = (session) =>
  session.shared ? endSavedRun(session.deal) : session.endRun();
