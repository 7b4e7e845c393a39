// The standing answer to "Can I still win?", for players who turn it on.

import { isRunAtStake } from "../session/runs.js";
import { onSettingsChange, settings } from "../session/settings.js";
import { solve } from "../solver/solver.js";
import { byId } from "../ui/dom.js";
import { speak } from "../ui/messages.js";
import { whileSolving } from "../ui/solving.js";
import { VERDICT_WORDS } from "./wording.js";

/** @param {import("../session/session.js").Session} session */
export function showLiveVerdict(session) {
  const chip = byId("verdict");
  let asking = new AbortController();
  let announced = "";

  /** @param {string} text @param {string} [tone] */
  function show(text, tone = "") {
    chip.textContent = text;
    chip.dataset.tone = tone;
  }

  function refresh() {
    asking.abort();
    if (
      !settings.liveVerdict ||
      !session.hasDeal ||
      session.position.isWon ||
      isRunAtStake(session)
    )
      return show("");
    asking = new AbortController();
    const { signal } = asking;
    const answering = solve(session.position, signal).then(({ verdict }) => {
      const { short, tone } = VERDICT_WORDS[verdict];
      show(short, tone);
      if (short !== announced) speak(`Coach: ${short}.`);
      announced = short;
    });
    whileSolving(answering, {
      signal,
      onSlow: () => show("Checking…"),
      onFail: () => show("No solver"),
    });
  }

  session.subscribe(refresh);
  onSettingsChange(refresh);
}
