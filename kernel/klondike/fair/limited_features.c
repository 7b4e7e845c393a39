// What the net is told of the stock when passes are limited. The table's features come first.
#include "features.h"
#include "limited_view.h"

enum { SIZES = MAX_STOCK + 1, MOST_PASSES = 3, DEPTHS = 6 };

// Where a known card lies.
enum {
    BURIED = 0,                     // in the waste of the last pass, by depth
    LAST_COMING = BURIED + DEPTHS,  // in the stock of the last pass, by place in its three
    COMING = LAST_COMING + 3,       // in the stock, by that place in this pass and in the next
    PASSED = COMING + 3 * 3,        // in the waste, by passes left, by next place or being on top
    ZONES = PASSED + 2 * 4,
};

// Each group of features starts where the one before it ends.
enum {
    AHEAD = TABLE_FEATURES,                // cards left to turn, by passes left
    BEHIND = AHEAD + MOST_PASSES * SIZES,  // cards in the waste, by passes left
    LEFT = BEHIND + MOST_PASSES * SIZES,   // cards that the outlook leaves, by passes left
    WELCOME = LEFT + MOST_PASSES * SIZES,  // unseen cards that have a place, by unseen stock
    ZONE = WELCOME + 13 * 4,               // a known card's zone, by its prospects
    WAYS_OUT = ZONE + ZONES * 12,          // which of the cards that it needs lie under it
    KNOWN_RANK = WAYS_OUT + 2 * 2 * 4 * 3 * 2 * 3,  // its rank, by passes left, by its fate
    FEATURE_COUNT = KNOWN_RANK + RANKS * MOST_PASSES * 3,
};
_Static_assert((int)FEATURE_COUNT <= MAX_FEATURES, "the net must have room");
const Layout limited_layout = {
    8, {AHEAD, BEHIND, LEFT, WELCOME, ZONE, WAYS_OUT, KNOWN_RANK, FEATURE_COUNT}};

// What becomes of the known stock if every card that is ready is taken as it comes.
typedef struct {
    Cards on_top;             // at some time
    Cards taken, taken_soon;  // in any pass, and in this one
} Outlook;

static Outlook look_ahead(const LimitedView *view) {
    const Board *board = &view->columns.board;
    Outlook outlook = {0};
    Card stock[MAX_STOCK];
    __builtin_memcpy(stock, view->stock, sizeof stock);
    Cards ready = ready_cards(&view->columns, 0) & ALL_CARDS;
    int size = view->stock_size, waste = board->waste, next = waste;
    for (int pass = 0; pass < board->passes; pass++, size = waste, waste = next = 0) {
        for (;;) {
            Cards top = waste ? only(stock[waste - 1]) : 0;
            outlook.on_top |= top;
            if (top & ready) {
                waste--;
                outlook.taken |= top;
                ready = ready_cards(&view->columns, outlook.taken) & ALL_CARDS;
                continue;
            }
            if (next == size) break;
            for (int end = at_most(size, next + board->draw); next < end;)
                stock[waste++] = stock[next++];
        }
        if (!pass) outlook.taken_soon = outlook.taken;
    }
    return outlook;
}

// Whether turning alone brings the card to the top.
static bool is_in_reach(const LimitedView *view, int at) {
    const Board *board = &view->columns.board;
    int place = at + 1, ahead = place - board->waste;
    return (ahead >= 0 && ahead % board->draw == 0) || place == view->stock_size ||
           (board->passes > 1 && place % board->draw == 0);
}

static int zone_of(const Board *board, int at) {
    int ahead = at - board->waste, depth = -ahead - 1;
    if (ahead >= 0)
        return board->passes == 1 ? LAST_COMING + ahead % 3 : COMING + ahead % 3 * 3 + at % 3;
    if (board->passes > 1) return PASSED + (board->passes > 2) * 4 + (depth ? at % 3 : 3);
    return BURIED + at_most(3, depth) + (depth > 4) + (depth > 7);
}

// Whether the card starts a pile whose cards can only be played from the last to the first.
static bool starts_pile(const Board *board, int at) {
    if (board->passes > 1) return at % 3 == 0;
    return at >= board->waste && (at - board->waste) % 3 == 0;
}

static int ways_out(const KlondikeView *view, Card card, Cards under) {
    const Board *board = &view->board;
    Cards parents = parents_of(class_of(card)), lower = suit_of(card) & (only(card) - 1);
    int ways = (board->passes == 1) * 2 + !!(lower & under);
    ways = ways * 4 + (parents ? count(parents & under) : 3);
    ways = ways * 3 +
           (fitting(board) & only(card) ? 2 : !!((parents ? parents : KINGS) & view->unseen));
    ways = ways * 2 + !!(unanchored(board) & only(card ^ 1));
    int missing = count(lower & ~board->founded);
    return ways * 3 + (missing > 1) + (missing > 4);
}

void describe_limited(const View *any, Features *features) {
    LimitedView copy = *(const LimitedView *)any;
    KlondikeView *view = &copy.columns;
    const Board *board = &view->board;
    describe_turning_up(view, features);
    int passes = at_most(MOST_PASSES, board->passes) - 1, unknown = 0;
    Cards known = 0, usable = 0;
    for (int at = 0; at < copy.stock_size; at++) {
        unknown += copy.stock[at] == UNKNOWN_CARD;
        known |= only(copy.stock[at]) & ALL_CARDS;
        if (is_in_reach(&copy, at)) usable |= only(copy.stock[at]);
    }
    Outlook outlook = look_ahead(&copy);
    usable = (usable | outlook.on_top) & known;
    Cards ready = ready_cards(view, usable);
    note(features, LEFT + passes * SIZES + copy.stock_size - count(outlook.taken));
    describe_table(view, usable, known & ~usable, features);
    note(features, AHEAD + passes * SIZES + copy.stock_size - board->waste);
    note(features, BEHIND + passes * SIZES + board->waste);
    int welcome = count(view->unseen & (fitting(board) | playable(board)));
    note(features, WELCOME + at_most(12, welcome) * 4 + (unknown + 7) / 8);

    Cards wanted = parents_of(with_one(covering(view))) | playable(board), under = 0;
    for (int at = 0; at < copy.stock_size; at++) {
        Card card = copy.stock[at];
        if (starts_pile(board, at)) under = 0;
        if (card == UNKNOWN_CARD) continue;
        Cards bit = only(card);
        int fate = bit & outlook.taken ? !(bit & outlook.taken_soon)
                                       : 2 + !(bit & outlook.on_top) * 2 + !(bit & ready);
        int prospects = fate * 2 + !(bit & wanted);
        note(features, ZONE + zone_of(board, at) * 12 + prospects);
        if (!(bit & outlook.taken)) note(features, WAYS_OUT + ways_out(view, card, under));
        note(features, KNOWN_RANK + (card / 4 * MOST_PASSES + passes) * 3 + fate / 2);
        under |= bit;
    }
}
