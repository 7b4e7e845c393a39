// Where every pile and card lies, for a board of a given size. Ratios are in card widths.

import { FACE_STYLES } from "./faces.js";

/** @import {Grid, Pile} from "../../types.js" */
/** @import {FaceStyle} from "./faces.js" */

export const CARD_HEIGHT = 1.4;
const ROW = 1.56;
const BACKS = { tight: 0.07, roomy: 0.2 };
const WIDEST_PITCH = 1.26;
const WIDEST_CARD = 190;
const NARROWEST_CARD = 24;
/** Below this many pixels, the small index of the classic face is hard to read. */
const NARROWEST_CLASSIC = 80;
const MARGIN = 6;

/** In pixels; `fullHeight` is the height without notices.
 * @typedef {{width: number, height: number, fullHeight: number}} Board */

/**
 * @typedef {object} PileBox in pixels
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {{x: number, y: number}[]} offsets of each card, from the pile's corner
 */

/** @param {Pile} pile */
export const isColumn = (pile) => pile.id.startsWith("column");

/** The room that a column needs above its last card.
 * @param {number} hidden @param {number} shown @param {FaceStyle} face @param {"tight" | "roomy"} fit */
const overlap = (hidden, shown, face, fit) =>
  hidden * BACKS[fit] + Math.max(shown - 1, 0) * face[fit];

/** The widest card with which every face-up card of the longest column can still be read.
 * @param {Pile[]} piles @param {Grid} grid @param {Board} board @param {FaceStyle} face */
function widthForHeight(piles, grid, { height, fullHeight }, face) {
  const widths = piles.map((pile) => {
    /** @param {number} room @param {number} hidden @param {number} shown */
    const fitting = (room, hidden, shown) => {
      const spread = isColumn(pile) ? overlap(hidden, shown, face, "tight") : 0;
      return (room - 2 * MARGIN) / (grid.places[pile.id].y * ROW + CARD_HEIGHT + spread);
    };
    // A notice may use the room that is kept for long columns, so it seldom shrinks the cards.
    return Math.min(
      fitting(fullHeight, grid.reserve.hidden, grid.reserve.shown),
      fitting(height, pile.hidden, pile.cards.length - pile.hidden),
    );
  });
  return Math.min(...widths);
}

/** @param {Pile} pile @param {number} room in card widths @param {FaceStyle} face */
function columnOffsets(pile, room, face) {
  const shown = pile.cards.length - pile.hidden;
  const tight = overlap(pile.hidden, shown, face, "tight");
  const roomy = overlap(pile.hidden, shown, face, "roomy");
  const ease = roomy > room ? Math.max((room - tight) / (roomy - tight), 0) : 1;
  /** @param {{tight: number, roomy: number}} steps */
  const step = (steps) => steps.tight + (steps.roomy - steps.tight) * ease;
  return pile.cards.map((_, index) => ({
    x: 0,
    y: Math.min(index, pile.hidden) * step(BACKS) + Math.max(index - pile.hidden, 0) * step(face),
  }));
}

/** A squared pile, with its top cards spread to the right or, given no `fan`, downwards.
 * @param {Pile} pile @param {number} fan @param {FaceStyle} face */
function stackOffsets(pile, fan, face) {
  const firstSpread = Math.max(pile.cards.length - pile.spread, 0);
  return pile.cards.map((_, index) => {
    const place = Math.max(index - firstSpread, 0);
    return fan ? { x: (place * fan) / (pile.spread - 1), y: 0 } : { x: 0, y: place * face.tight };
  });
}

/**
 * @param {Pile[]} piles @param {Grid} grid
 * @param {Board} board
 * @param {{largeIndex: boolean, leftHanded: boolean}} settings
 */
export function layOut(piles, grid, board, { largeIndex, leftHanded }) {
  const gap = board.width < 500 ? 0.55 / grid.across : 0.16;
  const widest = Math.min(board.width / (grid.across * (1 + gap) + gap), WIDEST_CARD);
  /** @param {FaceStyle} style */
  const widthWith = (style) => Math.min(widest, widthForHeight(piles, grid, board, style));
  const { classic, compact, large } = FACE_STYLES;
  const face = largeIndex ? large : widthWith(classic) >= NARROWEST_CLASSIC ? classic : compact;
  const card = Math.max(Math.floor(widthWith(face)), NARROWEST_CARD);
  const pitch = Math.min(
    card * WIDEST_PITCH,
    (board.width - card * (1 + 2 * gap)) / (grid.across - 1),
  );
  const left = (board.width - card - pitch * (grid.across - 1)) / 2;

  /** @type {Map<string, PileBox>} */
  const boxes = new Map();
  for (const pile of piles) {
    const { x, y, fan = 0 } = grid.places[pile.id];
    const column = isColumn(pile);
    const mirrored = grid.across - 1 - x - fan;
    // Columns keep their order for left-handers; the piles around them change sides.
    const across = !leftHanded || column ? x : mirrored;
    const top = MARGIN + y * ROW * card;
    const room = (board.height - MARGIN - top) / card - CARD_HEIGHT;
    const offsets = column
      ? columnOffsets(pile, room, face)
      : stackOffsets(pile, (fan * pitch) / card, face);
    const last = offsets.at(-1) ?? { x: 0, y: 0 };
    boxes.set(pile.id, {
      x: Math.round(left + across * pitch),
      y: Math.round(top),
      width: card * (1 + last.x),
      height: card * (CARD_HEIGHT + (column ? Math.max(room, last.y) : last.y)),
      offsets: offsets.map((offset) => ({
        x: Math.round(offset.x * card),
        y: Math.round(offset.y * card),
      })),
    });
  }
  return { card, face, boxes };
}
