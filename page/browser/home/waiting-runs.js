// Sends from the home page what Compete could not send from the table.

import { Outbox } from "../../core/outbox.js";
import { connect } from "../compete/api.js";

/** @param {import("../../core/app.js").App} app @param {URL} leaderboard
 * @param {() => void} onAnswer */
export function sendWaitingRuns(app, leaderboard, onAnswer) {
  const outbox = new Outbox(app, connect(leaderboard));
  const send = () => outbox.flush().then(onAnswer);
  addEventListener("online", send);
  send();
}
