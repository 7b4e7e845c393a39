// The coach answers three questions, and has no other entrance.

import { hasOthersMoves } from "../table/timeline.js";
import { t } from "../ui/words.js";
import { showHint } from "./hint.dom.js";
import { Panel } from "./panel.dom.js";
import { playBack } from "./playback.dom.js";
import { showReview } from "./review.dom.js";
import { showVerdict } from "./verdict.dom.js";

/** @import {Button, Known} from "../types.js" */
/** @import {Timeline} from "../table/timeline.js" */
/** @typedef {(signal: AbortSignal) => Promise<unknown>} Work */

/**
 * @typedef {object} CoachHost
 * @property {import("../table/table.dom.js").Table} table
 * @property {Button} newDeal
 * @property {boolean} wasEntered whether the game may have begun elsewhere
 * @property {() => boolean} canJudge whether the rules have a trained player
 * @property {() => Promise<boolean>} isAllowed
 * @property {() => void} notePeek called when hidden cards are told of
 * @property {() => void} noteLoss called when the game on the table is proved lost
 * @property {() => boolean} isContested whether a short line would give a leaderboard's best away
 * @property {(from: Timeline) => void} playFrom
 * @property {(line: Timeline, judged: import("./review.js").ReviewedMove[]) => void} keepMistakes
 * @property {(moves: string[], lesson: string) => string} [practiceLink] for the last of the moves
 */

export class Coach {
  /** The cards that have not shown in the game on the table. Undo hides none again.
   * @type {readonly string[]} */
  #unseen = [];
  /** @type {Set<string>} */
  #hinted = new Set();

  /** @param {import("./adviser.js").Adviser} adviser @param {CoachHost} host */
  constructor(adviser, host) {
    const { table } = host;
    this.adviser = adviser;
    this.host = host;
    let game = table.own;
    /** @param {boolean} isSameGame */
    const learn = (isSameGame) => {
      game = table.own;
      const played = game.positions.slice(
        isSameGame ? game.cursor : 0,
        isSameGame || hasOthersMoves(game) ? game.cursor + 1 : undefined,
      );
      this.#unseen =
        adviser.knowledge(played, isSameGame ? this.#unseen : undefined).at(-1)?.unseen ?? [];
    };
    table.subscribe(({ steps, hasMoved }) => game !== table.own && learn(steps !== 0 || !hasMoved));
    learn(false);
    this.panel = new Panel(table, adviser.game);
  }

  /** The position on the table, as the player knows it. A hint that sees the hidden cards needs no
   * memory, and a review should find the same one. @returns {Known} */
  get known() {
    const { table } = this.host;
    const { positions, cursor } = table.timeline;
    const known = this.adviser.knowledge(positions.slice(0, cursor + 1))[cursor];
    if (table.isLooking || this.adviser.game.hintSeesHiddenCards) return known;
    return { ...known, unseen: known.unseen.filter((card) => this.#unseen.includes(card)) };
  }

  /** @param {Known} known @param {string} move */
  noteHint({ position }, move) {
    this.#hinted.add(`${position.encode()} ${move}`);
  }

  /** A hint may have known cards that were undone, which a review does not.
   * @param {Known} known @param {string} move */
  wasHinted = ({ position }, move) => this.#hinted.has(`${position.encode()} ${move}`);

  /** Help that costs a Compete run. @param {Work} work */
  async ask(work) {
    if (await this.host.isAllowed()) await this.panel.run(work);
  }

  /** Help that also sees the hidden cards. @param {Work} work */
  peek(work) {
    return this.ask((signal) => {
      this.host.notePeek();
      return work(signal);
    });
  }

  open() {
    const { table, canJudge } = this.host;
    const questions = [
      !table.position.isWon && { label: t("coach.hint"), run: () => this.hint() },
      !table.position.isWon && { label: t("coach.check"), run: () => this.check() },
      canJudge() &&
        table.own.moves.length > 0 && { label: t("coach.review"), run: () => this.review() },
    ];
    this.panel.run(async () => {
      this.panel.show({ says: [["tool.coach"]], actions: questions.filter((each) => !!each) });
      document.querySelector(/** @type {"button"} */ ("[data-notice=coach] .button"))?.focus();
    });
  }

  hint() {
    const { table } = this.host;
    if (table.own !== table.empty && !table.position.isWon)
      this.panel.run((signal) => showHint(this, signal));
  }

  check() {
    this.peek((signal) => showVerdict(this, signal));
  }

  review() {
    /** @type {Work} */
    const work = (signal) => showReview(this, signal);
    if (!this.host.canJudge()) return;
    // The player has seen every card of a game that is won.
    if (this.host.table.own.positions.at(-1)?.isWon) this.panel.run(work);
    else this.peek(work);
  }

  /** Plays somebody's winning line, which is help like any other. @param {string[]} moves */
  watchFromStart(moves, isPlaying = true) {
    this.peek(async () => playBack(this, moves, 0, isPlaying));
  }
}
