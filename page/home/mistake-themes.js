// The coach's kinds of harm, gathered under the names that "Your games" gives them.

/** @type {Partial<Record<import("../types.js").MessageKey, string[]>>} */
export const THEMES = {
  "mistakes.theme.place": ["takes-place", "takes-place-from-unseen", "pins"],
  "mistakes.theme.kings": ["takes-gap", "takes-gap-from-unseen", "gap-without-king"],
  "mistakes.theme.upTooSoon": ["needed-below", "needed-for-unseen"],
  "mistakes.theme.covers": ["covers"],
  "mistakes.theme.reach": ["out-of-reach", "turned-past", "buried"],
  "mistakes.theme.column": ["shallow-column"],
  "mistakes.theme.look": ["did-not-look"],
  "mistakes.theme.dealtTooSoon": ["dealt-over-discard", "dealt-over-gap"],
  "mistakes.theme.discardedTooSoon": ["discarded-too-soon", "should-hold"],
  "mistakes.theme.gap": ["strands", "ace-left", "other-gap-card", "keep-gap"],
};

/** @param {string} kind */
export const themeOf = (kind) =>
  /** @type {import("../types.js").MessageKey} */ (
    Object.entries(THEMES).find(([, kinds]) => kinds.includes(kind))?.[0] ?? "mistakes.theme.other"
  );
