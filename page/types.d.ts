import type reasons from "../src/winnable/fair/reasons.json";
import type catalogue from "../src/winnable/site/messages.json";
import type { Adviser } from "./coach/adviser.js";
import type { Deals } from "./deals/deals.js";
import type { Solver } from "./engine/solver.js";
import type { Notation } from "./games/moves.js";
import type { Store } from "./store/store.js";
import type { USUAL_TABLE } from "./table/geometry.js";

export type Verdict = "winnable" | "unwinnable" | "unknown";
export type Grade = "easy" | "medium" | "hard";
export type MessageKey = keyof typeof catalogue | keyof typeof reasons;
export type Value = string | number | Phrase | { list: Value[]; join?: "and" | "or" };

/** Something to tell the player, as data: a key of the catalogue, and its named values. */
export type Phrase = [key: MessageKey, values?: Record<string, Value>];

/** An immutable position under a game's rules. */
export interface Position {
  notation: Notation;
  isWon: boolean;
  /** The bytes that kernel/api.h describes. */
  encode(): number[];
  /** Why the rules refuse a move, or null if they allow it. */
  refusal(move: string): Phrase | null;
  play(move: string): this;
}

/** The values of a game's options. Null is for one that is not set. */
export type Options = Record<string, number | null>;

/** A game with its rules. */
export interface Variant {
  /** Such as `klondike-3`, as in Python. */
  id: string;
  options: Options;
  /** What follows a deal's number in a save's name, and in a link. Both are permanent. */
  path: string;
  query: string;
}

export interface Deal {
  /** Names the deal in saves. */
  id: string;
  title: Phrase;
  /** The query string of the deal's link. */
  query: string;
  date: string | null;
  variant: Variant;
  /** The least share of games won on an easy deal, and on a medium one. Null for a variant with no
   * trained player, which cannot be asked for a grade, advice or a review. */
  thresholds: number[] | null;
  opening: Position;
}

/** What the builder tells the page. */
export interface SiteData {
  root: string;
  /** Pages of this language. */
  links: Record<"home" | "privacy", string>;
  worker: string;
  /** The folder of this build's files, and those of each of the page's parts. */
  static: string;
  parts: Record<string, string[]>;
  /** For a browser whose `Intl` does not know it. */
  firstWeekday: number;
  leaderboard: string | null;
  highestDeal: number;
  megabytes: number;
  budgets: Record<string, number>;
  daily: { first: string; entries: string };
  /** The variants that have a trained player, with the share of each grade that a careful player
   * wins, and any easy deals that are listed ahead of time. */
  variants: Record<
    string,
    { thresholds: number[]; carefulWins: number[]; easyDeals: string } | undefined
  >;
  /** Only for Solve my game. */
  patterns: import("./solve/types.js").Patterns;
  messages: Record<string, string | Record<string, string>>;
}

/** Storage that tabs share. Nothing throws; `set` says whether the text was stored. */
export interface StorageArea {
  get(key: string): string | null;
  set(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** The date on the player's device. */
  today(): string;
}

/** All that reading and writing one game's records takes. */
export interface Context {
  store: Store;
  clock: Clock;
  deals: Deals;
  /** Its address, or "" if the site has none. */
  leaderboard: string;
}

export type TableSettings = typeof USUAL_TABLE;
export type Cue = "lift" | "place" | "turn" | "up" | "refuse" | "win";

/** A pile as the table draws it. Its cards run from the deepest to the top. */
export interface Pile {
  id: string;
  name: Phrase;
  cards: readonly string[];
  /** How many of the cards are face down. */
  hidden: number;
  /** The index of the deepest card that a player can take hold of. */
  reach: number;
  /** How many of the top cards are spread out to be read. */
  spread: number;
  /** The symbol printed on the table under the pile. */
  emblem?: string;
  badge?: string | Phrase;
  /** Of a stock that can be turned no more. */
  isSpent?: boolean;
  /** What a screen reader says of the pile itself. */
  summary: Phrase;
}

/** A card of a pile, or with index -1 the pile itself. */
export interface Spot {
  pile: string;
  index: number;
}

export interface Route {
  from: Spot;
  to: string;
}

/** Where piles lie, in cards across and down, or in the dock at the foot of the screen. `fan` is the
 * room that a sideways spread takes. */
export interface Grid {
  across: number;
  /** `spare` is the room beside a pile that its fan or, without one, its badge may take. */
  places: Record<string, { x: number; y: number | "dock"; fan?: number; spare?: number }>;
  /** The column that fits before the cards have to shrink. */
  reserve: { hidden: number; shown: number };
}

/** What a tap or a drop asks for. */
export type Intent = { move: string } | { hold: Spot | null; prompt?: Phrase } | { refuse: Phrase };

/** A game's rules and deals: all that saves and links need. */
export interface GameRules<P extends Position = Position> {
  /** The game's name in addresses and saves. */
  id: string;
  name: Phrase;
  /** Each option's values, the usual one first, and what is said of a link with any other. */
  options: Record<string, { values: (number | null)[]; refusal: MessageKey }>;
  /** The variants that the Game menu offers, the usual one first. */
  offered: Options[];
  /** What tells a variant from the game's others. */
  rulesName?(options: Options): Phrase;
  hasDailies: boolean;
  opening(deck: readonly string[], options: Options): P;
}

/** A game on the table: its layout, its words, and what a tap means. */
export interface GameTable<P extends Position = Position> {
  /** Whether one tap plays a card, so that a stray second tap would play another. */
  playsOnTap: boolean;
  /** The one line that a new player sees. */
  howToMove(settings: TableSettings): Phrase;
  /** What the settings `oneTap` and `collect` do, in a game that has them. */
  quickPlay?: {
    /** What becomes of a card that a tap would otherwise pick up. */
    tap(position: P, held: Spot): Intent;
    /** The moves that follow a legal move by themselves. */
    collect(position: P, move: string): string[];
  };
  piles(position: P): Pile[];
  grid(position: P, screen: { width: number; height: number; lowStock: boolean }): Grid;
  tap(position: P, spot: Spot, held: Spot | null): Intent;
  drop(position: P, held: Spot, pile: string): Intent;
  route(position: P, move: string): Route;
  /** A legal move as an instruction, such as "discard the 7 of hearts". */
  describe(position: P, move: string): Phrase;
  /** What a legal move did, with the cards that it brought into view. */
  narrate(before: P, move: string, after: P): Phrase[];
}

/** A game that is over but for a line that plays itself, or one that is proved lost. */
export type Ending = { finish: string[] } | { lost: Phrase };

/** A position, as someone knows it who has played up to it. */
export interface Known<P extends Position = Position> {
  position: P;
  /** The cards that have yet to show. */
  unseen: readonly string[];
}

/** Why a plan is good, or what harm a move does. The kind says what the rest stands for. */
export interface Reason {
  kind: string;
  cards: string[];
  count: number;
  /** Of a harm: the card that stays stuck more often. */
  stranded: string | null;
}

/** Moves to play now, and an estimate from 0 to 1 of how often the coach wins by them. */
export interface Plan {
  moves: string[];
  /** The index of the move that matters most. */
  step: number;
  chance: number;
  reason: Reason | null;
}

/** What a game asks of the solver. */
export interface GameAdvice<P extends Position = Position> {
  /** The kernel's exports for this game. */
  searches: Record<"solve" | "short" | "coach" | "grade", string>;
  deadlockSearch: string;
  /** What the keys of its reasons begin with. */
  prefix: string;
  /** The cards that are face down, or in the stock. */
  covered(position: P): readonly string[];
  /** As `encode`, with nothing that tells where the unseen cards lie: see kernel/api.h. */
  encodeKnown(known: Known<P>): number[];
  /** The position with each card changed, in the order in which Python lays them. */
  withEachCard(position: P, change: (card: string) => string): P;
  /** The position with these cards face up, if they lie in columns. */
  turnedOver(position: P, cards: readonly string[]): P;
  hintSeesHiddenCards: boolean;
  hint(known: Known<P>, adviser: Adviser, signal: AbortSignal, hasCoach?: boolean): Promise<Hint>;
  ending(position: P, solver: Solver, signal: AbortSignal): Promise<Ending | null>;
  /** Whether a move only pages through cards, so that a line may hurry over it. */
  isIdle(move: string): boolean;
}

export interface Hint {
  move: string | null;
  says: Phrase[];
  /** Whether the coach finds the move sound, and so can say why. */
  isAdvice?: boolean;
}

/** As much of a game as its first move needs. */
export type Game<P extends Position = Position> = GameRules<P> &
  GameTable<P> &
  Pick<GameAdvice<P>, "searches">;

/** A game with all that the coach needs of it. */
export type CoachedGame<P extends Position = Position> = GameRules<P> &
  GameTable<P> &
  GameAdvice<P>;

export interface Button {
  label: string;
  run?: () => void;
  primary?: boolean;
  /** Whether it is worth offering to someone who has just won. */
  isNext?: boolean;
}
