// Brings what earlier releases stored into today's forms. Each step knows its data by an old key,
// and removes that once the new form is safely stored. docs/storage.md lists the old forms.

import { changeCompetitor, competitorIn, competitorKey, withRun } from "../compete/competitor.js";
import { dailyId } from "../deals/deals.js";
import { replay } from "../games/moves.js";
import { hasOthersMoves } from "../table/timeline.js";
import { keepBeside } from "./games.js";
import { addMistakes, MISTAKES } from "./mistakes.js";
import { hasFirstSaves, hasSharedCompete } from "./old-records.js";
import { allSaves, BOARD, dealOf, lastKey, NO_MARKS, saveKey } from "./saves.js";
import { parseFields } from "./store.js";
import { keepWin, readWin } from "./wins.js";

/** @import {Context} from "../types.js" */
/** @import {Store} from "./store.js" */

/** The first release kept wins and won runs only in its saves.
 * @param {Context} context */
function takeWinsFromSaves(context) {
  const { store, deals } = context;
  const keys = store.keys(saveKey("")).filter((key) => deals.owns(dealOf(key)));
  const saves = allSaves(store).filter(({ key }) => keys.includes(key));
  for (const save of saves) {
    const deal = deals.fromId(save.deal, deals.lastDate);
    const end = deal && replay(deal.opening, save.moves)?.at(-1);
    if (!deal || !end) continue;
    if (!hasOthersMoves(save) && (end.isWon || save.won))
      keepWin(store, deal, end.isWon ? save.moves : [], save.time);
    const { date } = deal;
    if (date && save.run && context.leaderboard) {
      // Until the switch was first touched, only its runs said that it was on.
      const isUntouched = store.read(competitorKey(context)) === null;
      changeCompetitor(context, ({ on, runs }) => ({
        on: on || isUntouched,
        runs:
          end.isWon && !hasOthersMoves(save) ? withRun(runs, date, { moves: save.moves }) : runs,
      }));
    }
  }
  if (!store.hasUnsaved) store.write(lastKey(context), saves[0]?.key ?? keys[0]);
}

/** Compete had two keys for all the sites of an origin. The first site to be opened takes the switch,
 * the consent and the runs. The secrets stay too, so that any other can remove its rows.
 * @param {Context} context */
function giveCompeteToOneLeaderboard(context) {
  const { store, deals, clock } = context;
  const [shared, record] = ["compete", "competitor"].map((key) => parseFields(store.read(key)));
  const old = competitorIn({ ...record, on: shared.on, name: shared.name });
  const [secret] = competitorIn({ secrets: [shared.secret || null] }).secrets;
  const isFirstConsent = secret && !old.secrets.includes(secret);
  const runs = Object.entries({ ...competitorIn(shared).runs, ...old.runs });
  const secrets = isFirstConsent ? [...old.secrets, secret] : old.secrets;
  const isStored = changeCompetitor(context, (own) => ({
    ...old,
    agreed: old.agreed || Boolean(isFirstConsent),
    leftAt: record.hasLeft ? clock.now() : 0,
    secrets: [...new Set([...own.secrets, ...secrets])],
    runs: runs.reduce((all, [date, run]) => withRun(all, date, run), own.runs),
  }));
  // Once a won run had been played again, the first release had its line only here.
  for (const [date, { moves }] of runs) {
    const deal = !readWin(store, dailyId(date))?.line && deals.fromId(dailyId(date));
    if (deal && replay(deal.opening, moves)?.at(-1)?.isWon)
      keepWin(store, deal, moves, clock.now());
  }
  if (!isStored || store.hasUnsaved) return;
  store.remove("compete");
  store.write("competitor", JSON.stringify({ version: 1, secrets }));
}

/** Solve my game had two slots. A file of games never held them. @param {Context} context */
function makeBoardsGames({ store, clock }) {
  for (const key of ["solve.earlier", "solve"]) {
    const { version, link, cursor, isEditing } = parseFields(store.read(key));
    const fields = `${link}`.split(".");
    if (version !== 1 || fields.length !== 9) continue;
    const moves = fields[7] ? fields[7].split("-") : [];
    const board = [...fields.slice(0, 7), "", 0].join(".");
    const line = { moves, cursor: Math.min(Number(cursor ?? Infinity), moves.length), joined: [] };
    const marks = {
      ...NO_MARKS,
      deal: BOARD,
      board,
      editing: isEditing === true,
      time: clock.now(),
    };
    const kept = keepBeside(
      store,
      { ...marks, ...line, ownMoves: Infinity, state: "playing" },
      null,
    );
    if (!store.isSaved(kept)) continue;
    store.write("last.solve", kept);
    store.remove(key);
  }
}

/** Harms that the coach names no more, with a reason of the same lesson. */
const NEW_KINDS = new Map([
  ["shallow-column", "deepest-column"],
  ["gap-without-king", "gap-for-king"],
  ["did-not-look", "look"],
  ["keep-gap", "fill-gap"],
]);

/** Mistakes were in two records: their kinds in `mistakes`, and their positions in `practice`.
 * @param {Store} store @param {Record<string, unknown>} kinds @param {Record<string, unknown>} practice */
export function takeOldMistakes(store, kinds, { mistakes, retired }) {
  /** @type {Record<string, any>} */
  const games = {};
  for (const [deal, judged] of Object.entries(kinds.games ?? {})) {
    const [time, length, list] = Array.isArray(judged) ? judged : [];
    if (Array.isArray(list))
      games[deal] = {
        time,
        length,
        mistakes: list.map((kind) => ({ kind: NEW_KINDS.get(kind) ?? kind })),
      };
  }
  for (const { deal, ...mistake } of Array.isArray(mistakes) ? mistakes.map(Object) : []) {
    games[deal] ??= { time: Date.parse(mistake.missed), length: 0, mistakes: [] };
    games[deal].mistakes.push(mistake);
  }
  return addMistakes(store, { games, retired });
}

/** @param {Store} store */
function gatherMistakes(store) {
  const [kinds, practice] = ["mistakes", "practice"].map((key) => parseFields(store.read(key)));
  if (kinds.version !== 1 && !(practice.version === 1 && practice.mistakes)) return;
  takeOldMistakes(store, kinds, practice);
  if (!store.isSaved(MISTAKES)) return;
  store.remove("mistakes");
  store.updateRecord("practice", () => ({ mistakes: undefined, retired: undefined }));
}

/** @param {Context} context */
export function migrate(context) {
  if (hasSharedCompete(context)) giveCompeteToOneLeaderboard(context);
  if (hasFirstSaves(context)) takeWinsFromSaves(context);
  makeBoardsGames(context);
  gatherMistakes(context.store);
}
