// The Klondike position as the search sees it: which cards are where, but not which twin a card
// lies on. PROOFS.md defines the terms and shows that nothing is lost.
#pragma once

#include "cards.h"

enum { COLUMNS = 7, MAX_STOCK = 24, MAX_COLUMN = 19 };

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

extern Deal deal;

typedef struct {
    Cards face_up;  // in the columns
    Cards unmoved;  // still in the stock, face down, or anchored
    Cards founded;
    uint64_t layout;  // `unmoved`, packed: a bit for each stock place, a digit for each column
    uint8_t waste;    // how many of the stock's cards have been turned
    uint8_t draw;
} Board;

// A move names only its card, whose place says where it comes from.
typedef struct {
    Card card;
    bool up;  // to its foundation; otherwise onto the columns
} Move;

// Reads the position, and sets `deal`.
Board load_board(const uint8_t *position);

// The stock cards that turning can bring to the top of the waste.
Cards reachable_stock(const Board *board);
bool is_legal(const Board *board, Move move);

static inline Cards stock_of(const Board *board) { return board->unmoved & deal.stock; }
static inline Cards anchored(const Board *board) { return board->unmoved & board->face_up; }

static inline Cards face_down(const Board *board) {
    return ALL_CARDS & ~(board->face_up | board->founded | deal.stock);
}

static inline Cards playable(const Board *board) {
    return (next_in_suit(board->founded) | ACES) & ~board->founded;
}

static inline int empty_columns(const Board *board) {
    return COLUMNS - count(board->face_up & (board->unmoved | KINGS));
}

// The classes in which `more` has more cards than `fewer`.
static inline Cards outnumbering(Cards more, Cards fewer) {
    return (with_one(more) & ~with_one(fewer)) | (with_both(more) & ~with_both(fewer));
}

// The classes with an uncovered card. One legal move makes it whichever twin is wanted.
static inline Cards open_classes(const Board *board) {
    return outnumbering(board->face_up, parents_of(board->face_up & ~board->unmoved));
}

// The cards for which the columns have a place.
static inline Cards fitting(const Board *board) {
    return children_of(open_classes(board)) | (empty_columns(board) ? KINGS : 0);
}

// The cards that can go up now, and those that can go onto the columns.
static inline Cards movable_up(const Board *board) {
    return playable(board) & (reachable_stock(board) | (board->face_up & open_classes(board)));
}

static inline Cards movable_down(const Board *board) {
    Cards tops = board->founded & ~previous_in_suit(board->founded);
    return fitting(board) & (reachable_stock(board) | anchored(board) | tops);
}

// The place of a stock card in turning order, from 1.
static inline int stock_place(const Board *board, Card card) {
    return count(board->layout & (deal.weight[card] - 1)) + 1;
}

// Whether the stock offers the same cards as it would after a recycle.
static inline bool is_aligned(const Board *board) {
    return board->draw == 1 || board->waste % 3 == 0 || board->waste == count(stock_of(board));
}

static inline void make_move(Board *board, Move move) {
    Cards card = only(move.card);
    if (board->unmoved & card) {
        if (deal.stock & card) board->waste = (uint8_t)(stock_place(board, move.card) - 1);
        board->unmoved ^= card;
        board->layout -= deal.weight[move.card];
        board->face_up |= deal.beneath[move.card];
    }
    board->face_up = move.up ? board->face_up & ~card : board->face_up | card;
    board->founded = move.up ? board->founded | card : board->founded & ~card;
}

// Marks for board_key(). Any lower mark is the size of the waste, turning three.
enum { WON_TURNING_ONE = 29, ALIGNED_TURNING_THREE = 30, TURNING_ONE = 31 };

static inline int stock_mark(const Board *board) {
    if (board->draw == 1) return TURNING_ONE;
    return is_aligned(board) ? ALIGNED_TURNING_THREE : board->waste;
}

// Equal keys mean equal boards and marks. The layout needs at most 41 bits, which leaves room for
// four foundation heights and the mark.
static inline uint64_t board_key(const Board *board, int mark) {
    uint64_t key = board->layout;
    for (Card ace = 0; ace < SUITS; ace++) key = key << 4 | count(board->founded & suit_of(ace));
    return key << 5 | mark;
}
