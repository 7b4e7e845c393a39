// Where every pile and card lies, for a board of a given size. Ratios are in card widths.

/** @import {Grid, Pile} from "../types.js" */

/**
 * @typedef {object} FaceStyle
 * @property {"classic" | "compact" | "large"} name
 * @property {number} tight the least of a covered card that shows its index, in card widths
 * @property {number} roomy how much of it shows when there is room
 */

/** @type {Record<FaceStyle["name"], FaceStyle>} */
const FACE_STYLES = {
  classic: { name: "classic", tight: 0.28, roomy: 0.36 },
  compact: { name: "compact", tight: 0.38, roomy: 0.6 },
  large: { name: "large", tight: 0.47, roomy: 0.62 },
};

/** How a table looks and plays until a player chooses otherwise. */
export const USUAL_TABLE = {
  /** Null until the player chooses: small cards then have large faces. @type {boolean | null} */
  largeIndex: null,
  leftHanded: false,
  lowStock: true,
  dragging: true,
  doubleTap: false,
  oneTap: false,
  collect: false,
  shortcuts: true,
};

export const CARD_HEIGHT = 1.4;
const ROW = 1.56;
const TIGHT_BACK = 0.07;
/** Where there is room, a covered card shows this many pixels for a finger, or `MOST_SHOWN`. */
const FINGER = 44;
const MOST_SHOWN = 0.86;
const LONGEST_RUN = 13;
const WIDEST_PITCH = 1.26;
const WIDEST_CARD = 190;
/** The page scrolls rather than let the longest column make the cards narrower than this. */
const NARROWEST_CARD = 26;
/** Below this many pixels, the small index of the classic face is hard to read. */
const NARROWEST_CLASSIC = 80;
/** Below this many, so is that of the compact one. */
const NARROWEST_COMPACT = 60;
const MARGIN = 6;
/** Between docked piles and the controls below them, against slips of the thumb. */
const DOCK_CLEARANCE = 18;

/** In pixels. `fullHeight` is the height without notices, and `foot` how far down the dock ends:
 * that lies below the notices, so that its piles stay under the thumb when one comes or goes.
 * @typedef {{width: number, height: number, fullHeight: number, foot: number}} Board */

/**
 * @typedef {object} PileBox in pixels
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} badgeX where the middle of its badge is
 * @property {{x: number, y: number}[]} offsets of each card, from the pile's corner
 */

/** A pile itself, as a spot. @param {string} pile */
export const wholePile = (pile) => ({ pile, index: -1 });

/** @param {Pile} pile */
export const isColumn = (pile) => pile.id.startsWith("column");

/** The height of a column that is as tight as it can be read.
 * @param {number} hidden @param {number} shown @param {FaceStyle} face */
const tightHeight = (hidden, shown, face) =>
  hidden * TIGHT_BACK + Math.max(shown - 1, 0) * face.tight + CARD_HEIGHT;

/** How far down a pile reaches; 0 in the dock. @param {Pile} pile @param {Grid} grid
 * @param {FaceStyle} face @param {{hidden: number, shown: number}} cards if it is a column */
function depthOf(pile, grid, face, { hidden, shown }) {
  const { y } = grid.places[pile.id];
  if (y === "dock") return 0;
  return y * ROW + (isColumn(pile) ? tightHeight(hidden, shown, face) : CARD_HEIGHT);
}

/** @param {Grid} grid @param {number} width */
function widthAcross({ across }, width) {
  const gap = width < 500 ? 0.55 / across : 0.16;
  return { gap, widest: Math.min(width / (across * (1 + gap) + gap), WIDEST_CARD) };
}

/** The pixels that the page has to set aside: the least height of the board, and that of the dock.
 * They do not depend on the position, so no move shifts the page.
 * @param {Pile[]} piles @param {Grid} grid @param {number} width
 * @param {{largeIndex: boolean | null}} settings */
export function roomNeeded(piles, grid, width, { largeIndex }) {
  const { widest } = widthAcross(grid, width);
  const face = FACE_STYLES[largeIndex === false ? "compact" : "large"];
  const longest = { ...grid.reserve, shown: LONGEST_RUN };
  const depths = piles.map((pile) => depthOf(pile, grid, face, longest));
  return {
    least: Math.ceil(Math.min(widest, NARROWEST_CARD) * Math.max(...depths)) + 2 * MARGIN,
    dock: depths.includes(0) ? Math.ceil(widest * CARD_HEIGHT) + MARGIN + DOCK_CLEARANCE : 0,
  };
}

/** The widest card with which every face-up card of the longest column can still be read.
 * @param {Pile[]} piles @param {Grid} grid @param {Board} board @param {FaceStyle} face */
function widthForHeight(piles, grid, { height, fullHeight }, face) {
  // A notice may use the room that is kept for long columns, so it seldom shrinks the cards.
  const widths = piles.flatMap((pile) => [
    (fullHeight - 2 * MARGIN) / depthOf(pile, grid, face, grid.reserve),
    (height - 2 * MARGIN) /
      depthOf(pile, grid, face, { hidden: pile.hidden, shown: pile.cards.length - pile.hidden }),
  ]);
  return Math.min(...widths);
}

/** @param {Pile} pile @param {number} room in card widths @param {FaceStyle} face
 * @param {number} card its width */
function columnOffsets({ cards, hidden }, room, face, card) {
  const roomy = Math.max(face.roomy, Math.min(FINGER / card, MOST_SHOWN));
  const covered = Math.max(cards.length - hidden - 1, 0);
  const [backSlack, faceSlack] = [roomy / 3 - TIGHT_BACK, roomy - face.tight];
  const spare = Math.max(room - tightHeight(hidden, covered + 1, face), 0);
  const ease = Math.min(spare / (hidden * backSlack + covered * faceSlack || 1), 1);
  return cards.map((_, index) => ({
    x: 0,
    y:
      Math.min(index, hidden) * (TIGHT_BACK + backSlack * ease) +
      Math.max(index - hidden, 0) * (face.tight + faceSlack * ease),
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
 * @param {{largeIndex: boolean | null, leftHanded: boolean}} settings
 */
export function layOut(piles, grid, board, { largeIndex, leftHanded }) {
  const { gap, widest } = widthAcross(grid, board.width);
  /** @param {FaceStyle} style */
  const widthWith = (style) => Math.min(widest, widthForHeight(piles, grid, board, style));
  const { classic, compact, large } = FACE_STYLES;
  const isLarge = largeIndex ?? widthWith(compact) < NARROWEST_COMPACT;
  const face = isLarge ? large : widthWith(classic) >= NARROWEST_CLASSIC ? classic : compact;
  const card = Math.max(Math.floor(widthWith(face)), 1);
  const pitch = Math.min(
    card * WIDEST_PITCH,
    (board.width - card * (1 + 2 * gap)) / (grid.across - 1),
  );
  const left = (board.width - card - pitch * (grid.across - 1)) / 2;

  /** @type {Map<string, PileBox>} */
  const boxes = new Map();
  for (const pile of piles) {
    const { x, y, fan = 0, spare = 0 } = grid.places[pile.id];
    const column = isColumn(pile);
    const mirrored = grid.across - 1 - x - fan;
    // Columns keep their order for left-handers; the piles around them change sides.
    const across = !leftHanded || column ? x : mirrored;
    const top =
      y === "dock" ? board.foot - DOCK_CLEARANCE - CARD_HEIGHT * card : MARGIN + y * ROW * card;
    const room = (board.height - MARGIN - top) / card;
    const offsets = column
      ? columnOffsets(pile, room, face, card)
      : stackOffsets(pile, (fan * pitch) / card, face);
    const last = offsets.at(-1) ?? { x: 0, y: 0 };
    boxes.set(pile.id, {
      x: Math.round(left + across * pitch),
      y: Math.round(top),
      width: card * (1 + last.x),
      height: card * (column ? room : CARD_HEIGHT + last.y),
      badgeX: (card + (fan || leftHanded ? spare : -spare) * pitch) / 2,
      offsets: offsets.map((offset) => ({
        x: Math.round(offset.x * card),
        y: Math.round(offset.y * card),
      })),
    });
  }
  return { card, face, boxes };
}
