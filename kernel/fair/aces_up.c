// A choice in Aces Up is any table that can be reached before the next deal.
#include "aces_up.h"

enum { STOCK_PILE = 4, DISCARD_PILE = 5, MAX_TABLES = 512 };

// How each table was reached: from which earlier one, and by what move.
typedef struct {
    uint16_t before;
    uint8_t source, target;
} Trail;

static Trail trails[MAX_TABLES];
static int tables;

static Card read_card(int byte) {
    return (Card)(16 * (byte / RANKS) + (byte % RANKS ? byte % RANKS + 1 : ACE));
}

static const uint8_t *load(const uint8_t *cursor, View *view, Arrangement *truth) {
    *view = (View){0};
    for (int pile = 0; pile < ROW; pile++) {
        PileBytes bytes = read_pile(&cursor);
        view->heights[pile] = (uint8_t)bytes.length;
        for (int at = 0; at < bytes.length; at++)
            view->piles[pile][at] = read_card(bytes.cards[at]);
    }
    PileBytes stock = read_pile(&cursor);
    for (int at = 0; at < stock.length; at++) {
        view->unseen |= only(truth->cards[stock.length - 1 - at] = read_card(stock.cards[at]));
    }
    return cursor;
}

static int showing(const View *view) { return view->to_deal ? count(view->unseen) - 1 : -1; }

static void show(View *view, Card card) {
    int pile = ROW - view->to_deal--;
    view->piles[pile][view->heights[pile]++] = card;
    view->unseen ^= only(card);
}

static bool commit(View *view, int source, int target) {
    if (source == STOCK_PILE) {
        view->to_deal = ROW;
        return true;
    }
    Card card = view->piles[source][--view->heights[source]];
    if (target != DISCARD_PILE) view->piles[target][view->heights[target]++] = card;
    return true;
}

// Between deals a column only shrinks, or starts again from one card. So its height and its deepest
// card say what it holds.
static uint64_t key_of(const View *view) {
    uint64_t key = 0;
    for (int pile = 0; pile < ROW; pile++) {
        key =
            key << 16 | (view->heights[pile] ? view->heights[pile] << 8 | view->piles[pile][0] : 0);
    }
    return key;
}

static void push_table(View view, int trail) {
    if (view.unseen) {
        view.to_deal = ROW;
        push_choice(&view, score_view(&aces_up, &view), trail);
        return;
    }
    int left = view.heights[0] + view.heights[1] + view.heights[2] + view.heights[3];
    push_choice(&view, left == SUITS ? WON : LOST + DECK_SIZE - left, trail);
}

static void visit(const View *view, Trail trail);

static void follow(View view, Trail trail) {
    commit(&view, trail.source, trail.target);
    visit(&view, trail);
}

static void visit(const View *view, Trail trail) {
    if (tables == MAX_TABLES || meet_position(key_of(view), tables) != tables) return;
    budget.searched++;
    uint16_t here = (uint16_t)tables++;
    trails[here] = trail;
    push_table(*view, here);
    Cards tops = top_cards(view);
    for (uint8_t pile = 0; pile < ROW; pile++) {
        int height = view->heights[pile];
        if (!height || !(tops & higher_cards(view->piles[pile][height - 1]))) continue;
        follow(*view, (Trail){here, pile, DISCARD_PILE});
        if (!view->unseen) return;  // with no deal to come, a discard can cost nothing
    }
    for (uint8_t gap = 0; gap < ROW; gap++) {
        for (uint8_t pile = 0; pile < ROW && !view->heights[gap]; pile++) {
            if (view->heights[pile] > 1) follow(*view, (Trail){here, pile, gap});
        }
    }
}

static void push_choices(const View *view, int reach) {
    (void)reach;  // there are few enough tables to look at them all
    forget_positions();
    tables = 0;
    visit(view, (Trail){0});
}

static void write_trail(int trail) {
    if (!trail) return;
    write_trail(trails[trail].before);
    append_move(trails[trail].source, trails[trail].target);
}

static void write_choice(const View *view, const Choice *choice) {
    write_trail(choice->trail);
    if (view->unseen) append_move(STOCK_PILE, STOCK_PILE);
}

const Game aces_up = {
    .load = load,
    .showing = showing,
    .show = show,
    .push_choices = push_choices,
    .describe = describe_aces_up,
    .write_choice = write_choice,
    .commit = commit,
    .lists_in_part = false,
};
