// The Klondike position as the search sees it: which cards are where, but not which twin a card
// lies on. PROOFS.md defines the terms and shows that nothing is lost.
#pragma once

#include "cards.h"

enum { COLUMNS = 7, MAX_STOCK = 24, MAX_COLUMN = 19, MAX_DRAW = 7, NO_LIMIT = 0 };

typedef struct {
    Card cards[MAX_COLUMN];
    int length;
} Column;

// What stays fixed during a search: the position that it started from.
typedef struct {
    Column columns[COLUMNS];
    Card stock_order[MAX_STOCK];  // waste and stock together, in turning order
    Cards stock;
    Cards column_bases;
    Cards beneath[DECK_SIZE];    // the card that turns up when this one leaves, if any
    uint64_t weight[DECK_SIZE];  // what the card adds to Board.layout until it leaves
    uint64_t stock_places;       // the bits of Board.layout that stand for stock cards
} Deal;

typedef struct {
    Cards face_up;  // in the columns
    Cards unmoved;  // still in the stock, face down, or anchored
    Cards founded;
    uint64_t layout;  // `unmoved`, packed: a bit for each stock place, a digit for each column
    const Deal *deal;
    uint8_t waste;  // how many of the stock's cards have been turned
    uint8_t draw;
    uint8_t passes;  // that are left, this one included; or NO_LIMIT
    bool no_returns : 1;
    bool any_gaps : 1;
} Board;

// A move names only its card, whose place says where it comes from.
typedef struct {
    Card card;
    bool up;  // to its foundation; otherwise onto the columns
} Move;

// Reads the position into `deal`, which the board points to.
Board load_board(const uint8_t *position, Deal *deal);

// The stock cards that turning can bring to the top of the waste.
Cards reachable_stock(const Board *board);
bool is_legal(const Board *board, Move move);

static inline Cards stock_of(const Board *board) { return board->unmoved & board->deal->stock; }
static inline Cards anchored(const Board *board) { return board->unmoved & board->face_up; }
static inline Cards unanchored(const Board *board) { return board->face_up & ~board->unmoved; }

static inline Cards face_down(const Board *board) {
    return ALL_CARDS & ~(board->face_up | board->founded | board->deal->stock);
}

static inline Cards playable(const Board *board) { return next_up(board->founded); }

// The classes in which `more` has more cards than `fewer`.
static inline Cards outnumbering(Cards more, Cards fewer) {
    return (with_one(more) & ~with_one(fewer)) | (with_both(more) & ~with_both(fewer));
}

// How many unanchored cards have no parent to lie on, so that each takes a column.
RARE int orphans(const Board *board);

static inline int empty_columns(const Board *board) {
    if (board->any_gaps) return COLUMNS - count(anchored(board)) - orphans(board);
    return COLUMNS - count(board->face_up & (board->unmoved | KINGS));
}

// Whether any card could move to an empty column.
static inline bool has_free_gap(const Board *board) {
    return board->any_gaps && empty_columns(board);
}

// The classes with an uncovered card. One legal move makes it whichever twin is wanted.
static inline Cards open_classes(const Board *board) {
    return outnumbering(board->face_up, parents_of(board->face_up & ~board->unmoved));
}

// The cards for which the columns have a place.
static inline Cards fitting(const Board *board) {
    Cards entering = board->any_gaps ? ALL_CARDS : KINGS;
    return children_of(open_classes(board)) | (empty_columns(board) ? entering : 0);
}

// The face-up cards that are on top of a column, or can be uncovered at once.
static inline Cards uncoverable(const Board *board) {
    return board->face_up & (has_free_gap(board) ? ALL_CARDS : open_classes(board));
}

// The foundation cards that may come back.
static inline Cards returnable(const Board *board) {
    return board->no_returns ? 0 : board->founded & ~previous_in_suit(board->founded);
}

// The cards that can go up now, and those that can go onto the columns.
static inline Cards movable_up(const Board *board) {
    return playable(board) & (reachable_stock(board) | uncoverable(board));
}

static inline Cards movable_down(const Board *board) {
    return fitting(board) & (reachable_stock(board) | anchored(board) | returnable(board));
}

// The place of a stock card in turning order, from 1.
static inline int stock_place(const Board *board, Card card) {
    return count(board->layout & (board->deal->weight[card] - 1)) + 1;
}

// The stock card at a place, if there is one.
static inline Cards stock_card_at(const Board *board, int place) {
    uint64_t places = place ? board->layout & board->deal->stock_places : 0;
    for (; place > 1; place--) places &= places - 1;
    return places ? only(board->deal->stock_order[lowest(places)]) : 0;
}

static inline Cards waste_top(const Board *board) { return stock_card_at(board, board->waste); }

// Whether any stock card can be taken at any time: turning one, with no limit.
static inline bool is_stock_free(const Board *board) {
    return board->draw == 1 && board->passes == NO_LIMIT;
}

// Bit p is set if turning on from a waste of this size brings the card at place p to the top.
static inline uint32_t places_from(const Board *board, int waste) {
    static const uint32_t every_nth[MAX_DRAW + 1] = {0,         0,        0x1555555, 0x1249249,
                                                     0x1111111, 0x108421, 0x1041041, 0x204081};
    if (board->draw == 1) return UINT32_MAX << waste;
    return every_nth[board->draw] << waste | 1u << count(stock_of(board));
}

// Whether the stock offers the same cards as it would after a recycle.
static inline bool is_aligned(const Board *board) {
    return places_from(board, 0) >> board->waste & 1;
}

// "Recycle only when needed".
static inline void take_from_stock(Board *board, Card card) {
    int place = stock_place(board, card);
    if (board->passes && !(places_from(board, board->waste) >> place & 1)) board->passes--;
    board->waste = (uint8_t)(place - 1);
}

static inline void make_move(Board *board, Move move) {
    Cards card = only(move.card);
    if (board->unmoved & card) {
        if (board->deal->stock & card) take_from_stock(board, move.card);
        board->unmoved ^= card;
        board->layout -= board->deal->weight[move.card];
        board->face_up |= board->deal->beneath[move.card];
    }
    board->face_up = move.up ? board->face_up & ~card : board->face_up | card;
    board->founded = move.up ? board->founded | card : board->founded & ~card;
}

// A mark says how the stock stands, in a byte. Most count the passes and the size of the waste.
enum { WASTE_SIZES = MAX_STOCK + 1 };
enum { WON_TURNING_ONE = 253, ALIGNED = 254, TURNING_ONE = 255 };
// With no limit, the marks that would count passes tell a search's boards from its easier ones.
enum { WITHOUT_RETURNS = WASTE_SIZES, WON_WITH_RETURNS = 2 * WASTE_SIZES };

static inline int exact_mark(const Board *board) {
    return WASTE_SIZES * board->passes + board->waste;
}

static inline int unaligned_waste(const Board *board) {
    return is_aligned(board) ? 0 : board->waste;
}

static inline int stock_mark(const Board *board) {
    if (board->passes) return exact_mark(board);
    if (board->no_returns) return WITHOUT_RETURNS + unaligned_waste(board);
    if (board->draw == 1) return TURNING_ONE;
    return is_aligned(board) ? ALIGNED : board->waste;
}

// Equal keys mean equal boards and marks. There are at most 2^24 * 5^7 layouts and 14^4 sets of
// foundation heights, which leaves the mark its byte.
static inline uint64_t board_key(const Board *board, int mark) {
    uint64_t key = board->layout;
    for (Card ace = 0; ace < SUITS; ace++) {
        key = key * (RANKS + 1) + count(board->founded & suit_of(ace));
    }
    return key << 8 | mark;
}
