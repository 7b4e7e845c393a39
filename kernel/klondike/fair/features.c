// What the net is told of a Klondike board on which a card is turning up. Nothing names a suit or
// a column.
#include "features.h"

// Where a card is. A stock card is LOCKED if no shift of the stock that is in sight brings it up.
typedef enum { UNSEEN_CARD, LOOSE, ANCHORED, STOCK, LOCKED, FOUNDED, STATES } State;

enum { PAIRS = STATES * (STATES + 1) / 2 };

// Each group of features starts where the one before it ends.
enum {
    HIDDEN = 0,                         // face-down cards
    TURNING = HIDDEN + 43,              // cards under the one that turns up
    SPACES = TURNING + 6,               // empty columns, by unseen kings
    MOVABLE = SPACES + 3 * 5,           // covering cards that are ready to move, by stage
    KEYS = MOVABLE + 4 * 3,             // unseen cards that would give a covering card a place
    PASSING = KEYS + 8,                 // unseen cards that would be ready to move on, by stage
    RANK = PASSING + 9 * 3,             // a card's rank, by state, by whether it is ready
    SUIT = RANK + RANKS * FOUNDED * 2,  // a card's state, by unseen and stuck cards below in suit
    COVER = SUIT + FOUNDED * 4 * 3,     // cards under an anchored one, by what it waits for
    COVER_RANK = COVER + 7 * 13,        // a covering card's rank, by depth
    BUILDING = COVER_RANK + RANKS * 2,  // the states of a class, by those of its parents
    SHIFT = BUILDING + PAIRS * PAIRS,   // turning three: a stock card's place, by its prospects
    EARLY = SHIFT + 3 * 4 * 16,         // turning three: how early it lies, by state
    FEATURE_COUNT = EARLY + 8 * 4,
};
_Static_assert((int)FEATURE_COUNT <= MAX_FEATURES, "the net must have room");
_Static_assert((int)SHIFT == TABLE_FEATURES, "the features of the stock come last");
const Layout klondike_layout = {14,
                                {HIDDEN, TURNING, SPACES, MOVABLE, KEYS, PASSING, RANK, SUIT, COVER,
                                 COVER_RANK, BUILDING, SHIFT, EARLY, FEATURE_COUNT}};

Cards ready_cards(const KlondikeView *view, Cards usable) {
    const Board *board = &view->board;
    Cards rising = playable(board), fits = fitting(board), more;
    while ((more = next_in_suit(rising & (usable | board->face_up)) & ~rising)) rising |= more;
    if (anchored(board) & ALL_CARDS & ~view->covering & (fits | rising)) fits |= KINGS;
    usable |= board->founded & ~previous_in_suit(board->founded);
    while ((more = children_of(with_one(fits & usable)) & ~fits)) fits |= more;
    return rising | fits;
}

Cards shifted_stock(const Card *stock, int size, Cards usable, Cards ready) {
    for (int at = 0, taken = 0; at < size; at++) {
        if ((at + 1) % 3 <= taken) usable |= only(stock[at]);
        if (!(usable & ready & only(stock[at]))) continue;
        taken++;
        for (int under = at - 1; under >= 0 && !(usable & only(stock[under])); under--) {
            usable |= only(stock[under]);
            if (!(ready & only(stock[under]))) break;
            taken++;
        }
    }
    return usable;
}

// Gives the stock cards that are not locked.
static Cards describe_stock(const KlondikeView *view, Features *features) {
    const Board *board = &view->board;
    Card stock[MAX_STOCK];
    int size = 0;
    FOR_EACH_CARD(place, board->layout & board->deal->stock_places)
        stock[size++] = board->deal->stock_order[place];
    Cards now = reachable_stock(board), usable = now, ready = ready_cards(view, now);
    Cards soon = ready, wanted = parents_of(with_one(covering(view))) | playable(board);
    for (int round = 0; round < 2; round++) {
        usable = shifted_stock(stock, size, usable, ready);
        ready = ready_cards(view, usable);
    }
    for (int at = 0, taken = 0; at < size; at++) {
        Cards card = only(stock[at]), cover = at + 1 < size ? only(stock[at + 1]) : card;
        int prospects =
            !(card & now) * 8 + !(card & soon) * 4 + !(card & wanted) * 2 + !(cover & ready);
        note(features, SHIFT + (at % 3 * 4 + at_most(3, taken)) * 16 + prospects);
        note(features, EARLY + at_most(7, at) * 4 + !(card & usable) * 2 + !(card & ready));
        taken += !!(card & usable & ready);
    }
    return usable;
}

static void describe_cover(const KlondikeView *view, Card card, bool ready, int unseen_below,
                           Features *features) {
    int column = 0;
    while (view->anchors[column] != card) column++;
    int depth = view->hidden[column];
    int unseen_parents = count(view->unseen & parents_of(class_of(card)));
    note(features, COVER + depth * 13 + (ready ? 12 : unseen_parents * 4 + unseen_below));
    if (depth && !ready) note(features, COVER_RANK + card / 4 * 2 + (depth > 2));
}

static void describe_cards(const KlondikeView *view, Cards usable, Cards locked, Cards ready,
                           Features *features) {
    const Board *board = &view->board;
    uint8_t states[DECK_SIZE], pairs[DECK_SIZE / 2];
    __builtin_memset(states, FOUNDED, sizeof states);
    for (Card ace = 0; ace < SUITS; ace++) {
        int unseen_below = 0, stuck_below = 0;
        FOR_EACH_CARD(card, suit_of(ace) & ~board->founded) {
            int state = (int)((board->face_up >> card & 1) + (anchored(board) >> card & 1) +
                              (usable >> card & 1) * STOCK + (locked >> card & 1) * LOCKED);
            int is_ready = ready >> card & 1;
            states[card] = (uint8_t)state;
            note(features, RANK + ((int)card / 4 * FOUNDED + state) * 2 + is_ready);
            note(features, SUIT + (state * 4 + unseen_below) * 3 + stuck_below);
            if (state == ANCHORED) describe_cover(view, card, is_ready, unseen_below, features);
            unseen_below = at_most(3, unseen_below + (state == UNSEEN_CARD));
            stuck_below = at_most(2, stuck_below + (state == ANCHORED) + (state == LOCKED));
        }
    }
    for (int class = DECK_SIZE / 2 - 1; class >= 0; class--) {
        int first = states[2 * class], second = states[2 * class + 1];
        int low = at_most(first, second), high = first + second - low;
        pairs[class] = (uint8_t)(high * (high + 1) / 2 + low);
        if (class < DECK_SIZE / 2 - 2)
            note(features, BUILDING + pairs[class] * PAIRS + pairs[class + 2]);
    }
}

void describe_turning_up(KlondikeView *view, Features *features) {
    Board *board = &view->board;
    for (int column = 0; column < COLUMNS; column++) {
        if (!is_turning_up(view, column)) continue;
        note(features, TURNING + view->hidden[column] - 1);
        // A bit past the last card keeps the column from counting as empty.
        board->face_up |= only((Card)(DECK_SIZE + column));
        board->unmoved |= only((Card)(DECK_SIZE + column));
    }
}

void describe_table(const KlondikeView *view, Cards usable, Cards locked, Features *features) {
    const Board *board = &view->board;
    Cards ready = ready_cards(view, usable), stuck = covering(view) & ~ready;
    int hidden = 0;
    for (int column = 0; column < COLUMNS; column++) hidden += view->hidden[column];
    int stage = (hidden > 6) + (hidden > 13);
    note(features, HIDDEN + hidden);
    note(features, SPACES + at_most(2, empty_columns(board)) * 5 + count(view->unseen & KINGS));
    note(features, MOVABLE + at_most(3, count(covering(view) & ready)) * 3 + stage);
    note(features, KEYS + at_most(7, count(view->unseen & parents_of(with_one(stuck)))));
    note(features, PASSING + at_most(8, count(view->unseen & ready)) * 3 + stage);
    describe_cards(view, usable, locked, ready, features);
}

void describe_klondike(const View *any, Features *features) {
    KlondikeView view = *(const KlondikeView *)any;
    describe_turning_up(&view, features);
    Cards stock = stock_of(&view.board);
    Cards usable = view.board.draw == 1 ? stock : describe_stock(&view, features);
    describe_table(&view, usable, stock & ~usable, features);
}
