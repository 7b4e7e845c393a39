import type { AcesUp } from "./games/aces-up.js";
import type { Klondike } from "./games/klondike.js";
import type { Session } from "./session/session.js";
import type { Controls } from "./table/controls.js";

export type Position = AcesUp | Klondike;
export type Game = "aces-up" | "klondike";
export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface Deal {
  /** Names the deal in saves. Empty while the table has no deal. */
  id: string;
  title: string;
  /** The query string of the deal's link. */
  query: string;
  date: string | null;
  opening: Position;
}

/** A pile as the table draws it. Its cards run from the deepest to the top. */
export interface Pile {
  id: string;
  name: string;
  cards: readonly string[];
  /** How many of the cards are face down. */
  hidden: number;
  /** The index of the deepest card that a player can take hold of. */
  reach: number;
  /** How many of the top cards are spread out to be read. */
  spread: number;
  /** The symbol printed on the table under the pile. */
  emblem?: string;
  badge?: string;
  /** What a screen reader says of the pile itself. */
  summary: string;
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

/** Where piles lie, in cards across and down. `fan` is the room that a sideways spread takes. */
export interface Grid {
  across: number;
  places: Record<string, { x: number; y: number; fan?: number }>;
  /** The column that fits before the cards have to shrink. */
  reserve: { hidden: number; shown: number };
}

/** What a tap or a drop asks for. */
export type Intent = { move: string } | { hold: Spot | null; prompt?: string } | { refuse: string };

/** What a game brings to the table: its layout, its words, and what a tap means. */
export interface Variant<P extends Position = Position> {
  game: Game;
  name: string;
  empty: P;
  /** Whether one tap plays a card, so that a stray second tap would play another. */
  playsOnTap: boolean;
  keys: [key: string, effect: string][];
  piles(position: P): Pile[];
  grid(position: P, width: number, height: number): Grid;
  tap(position: P, spot: Spot, held: Spot | null): Intent;
  drop(position: P, held: Spot, pile: string): Intent;
  route(position: P, move: string): Route;
  /** A legal move as an instruction, such as "discard the 7 of hearts". */
  describe(position: P, move: string): string;
  /** What a legal move did, with the cards that it brought into view. */
  narrate(before: P, move: string, after: P): string;
}

/** The parts of a game page that its features share. */
export interface Page {
  variant: Variant;
  session: Session;
  controls: Controls;
}

export interface Action {
  label: string;
  run?: () => void;
  primary?: boolean;
}
