#include "../aces_up/fair/view.h"
#include "batch.h"

enum { STOCK_SIZE = DECK_SIZE - ROW };

typedef struct {
    View view;
    Arrangement truth;
} AcesUpTable;

static const AcesUpView *view_of(const void *any) {
    return (const AcesUpView *)&((const AcesUpTable *)any)->view;
}

static int api_byte(Card card) { return RANKS * (card / 16) + ((card & STRENGTH) - 1) % RANKS; }

static void start(void *any, const uint8_t *position) {
    AcesUpTable *table = any;
    aces_up.load(position, &table->view, &table->truth);
}

static void play(void *any, int source, int target) {
    AcesUpTable *table = any;
    move_card(&table->view, source, target);
    for (int place; (place = aces_up.showing(&table->view)) >= 0;)
        aces_up.show(&table->view, table->truth.cards[place]);
}

static bool may_enter_gap(const AcesUpView *view, int pile) {
    return view->heights[pile] > 1 &&
           (!(other_rules & ACE_GAPS) || (top_of(view, pile) & STRENGTH) == ACE);
}

static void allow_moves(const AcesUpView *view, uint8_t *mask) {
    bool has_discard = false;
    for (int pile = 0; pile < ROW; pile++) {
        if (!can_discard(view, pile)) continue;
        allow(mask, pile, DISCARD_PILE);
        has_discard = true;
    }
    if (has_discard && other_rules & FORCED) return;
    for (int gap = 0; gap < ROW; gap++) {
        for (int pile = 0; pile < ROW && !view->heights[gap]; pile++) {
            if (may_enter_gap(view, pile)) allow(mask, pile, gap);
        }
    }
    if (view->unseen) allow(mask, STOCK_PILE, STOCK_PILE);
}

static void show(const void *any, uint8_t *shown, uint8_t *mask) {
    const AcesUpView *view = view_of(any);
    uint8_t *stock = shown + ROW * RANKS, *gone = stock + STOCK_SIZE;
    __builtin_memset(stock, UNSEEN, count(view->unseen));
    __builtin_memset(gone, true, DECK_SIZE);
    FOR_EACH_CARD(card, view->unseen) gone[api_byte(card)] = false;
    for (int pile = 0; pile < ROW; pile++) {
        for (int at = 0; at < view->heights[pile]; at++) {
            int byte = api_byte(view->piles[pile][at]);
            shown[pile * RANKS + at] = (uint8_t)(byte + 1);
            gone[byte] = false;
        }
    }
    allow_moves(view, mask);
}

static int cards_gone(const void *any) {
    const AcesUpView *view = view_of(any);
    int gone = DECK_SIZE - count(view->unseen);
    for (int pile = 0; pile < ROW; pile++) gone -= view->heights[pile];
    return gone;
}

// Every move to a gap uncovers a card, so the lines are few and short.
static bool can_reach_discard(const View *any) {
    const AcesUpView *view = (const AcesUpView *)any;
    for (int pile = 0; pile < ROW; pile++) {
        if (can_discard(view, pile)) return true;
        for (int gap = 0; gap < ROW && may_enter_gap(view, pile); gap++) {
            if (view->heights[gap]) continue;
            View after = *any;
            move_card(&after, pile, gap);
            if (can_reach_discard(&after)) return true;
        }
    }
    return false;
}

static bool is_dead_end(void *any) {
    return !view_of(any)->unseen && !can_reach_discard(&((AcesUpTable *)any)->view);
}

uint32_t batch_aces_up(void) {
    static const BatchGame game = {
        sizeof(AcesUpTable), start, play, show, cards_gone, DECK_SIZE - SUITS, is_dead_end,
    };
    return choose_game(&game);
}
