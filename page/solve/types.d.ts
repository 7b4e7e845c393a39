import type { CoachedGame, Options, Phrase, Position, Variant } from "../types.js";

/** A position pile by pile. Each runs from its deepest card, but the stock from its next. */
export interface Listing<Card = string> {
  columns: readonly (readonly Card[])[];
  /** How many cards of each column are face down. */
  faceDown: readonly number[];
  stock: readonly Card[];
  waste: readonly Card[];
  /** Every card that is on the foundations, or has been discarded. */
  gone: readonly string[];
  recycles: number;
}

/** What someone has entered, with null for an unknown card. Every card that has no other place is
 * unknown at the end of the stock. */
export interface Board extends Listing<string | null> {
  game: SolveGame;
  variant: Variant;
}

export type Rules = Pick<Board, "game" | "variant">;

/** Regular expressions for typed boards and stated rules, as Python has them. */
export interface Patterns {
  pile: string;
  slip: string;
  phrases: [name: string, pattern: string][];
  notRules: string;
  doubts: [name: string, pattern: string][];
  counts: Record<string, number | null>;
}

/** A board, and the moves made on it. Those from `cursor` on have been undone. */
export interface EnteredGame {
  board: Board;
  moves: string[];
  cursor: number;
  /** Whether the board is still being laid out, and so may be one that cannot be. */
  isEditing: boolean;
  /** That of its save. A game that came from outside has none until the player changes it. */
  key: string | null;
}

/** A game, with what it takes to enter a position of it. */
export interface SolveGame<P extends Position = Position> extends CoachedGame<P> {
  columnCount: number;
  /** Where cards go when they leave play. Foundations are built by suit. */
  gonePile: "foundations" | "discards";
  hasWaste: boolean;
  hasFaceDown: boolean;
  /** The position need not be a possible one. */
  laidOut(listing: Listing, options: Options): P;
  listing(position: P): Listing;
  /** Why a position of 52 different cards cannot be. */
  faults(position: P, unknown: readonly string[]): Phrase[];
}
