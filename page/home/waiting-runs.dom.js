// Sends from the home page what Compete could not send from the table.

import { connect } from "../compete/api.js";
import { Outbox } from "../compete/outbox.js";
import { App } from "../play/app.js";

/** @param {import("../types.js").Context} context @param {() => void} onAnswer */
export function sendWaitingRuns(context, onAnswer) {
  const outbox = new Outbox(new App(context), connect(new URL(context.leaderboard)));
  const send = () => outbox.flush().then(onAnswer);
  addEventListener("online", send);
  send();
}
