// A choice in Aces Up is any table that can be reached before the next deal.
#include "view.h"

static Card read_card(int byte) {
    return (Card)(16 * (byte / RANKS) + (byte % RANKS ? byte % RANKS + 1 : ACE));
}

static const uint8_t *load(const uint8_t *cursor, View *any, Arrangement *truth) {
    *any = (View){0};
    AcesUpView *view = (AcesUpView *)any;
    for (int pile = 0; pile < ROW; pile++) {
        PileBytes bytes = read_pile(&cursor);
        view->heights[pile] = (uint8_t)bytes.length;
        for (int at = 0; at < bytes.length; at++)
            view->piles[pile][at] = read_card(bytes.cards[at]);
    }
    PileBytes stock = read_pile(&cursor);
    for (int at = 0; at < stock.length; at++) {
        Card card = read_card(stock.cards[at] % ANYWHERE);
        view->unseen |= only(truth->cards[stock.length - 1 - at] = card);
    }
    return cursor;
}

static int showing(const View *view) {
    return ((const AcesUpView *)view)->to_deal ? count(view->unseen) - 1 : -1;
}

static void show(View *any, Card card) {
    AcesUpView *view = (AcesUpView *)any;
    int pile = ROW - view->to_deal--;
    view->piles[pile][view->heights[pile]++] = card;
    view->unseen ^= only(card);
}

void move_card(View *any, int source, int target) {
    AcesUpView *view = (AcesUpView *)any;
    if (source == STOCK_PILE) {
        view->to_deal = ROW;
        return;
    }
    Card card = view->piles[source][--view->heights[source]];
    if (target != DISCARD_PILE) view->piles[target][view->heights[target]++] = card;
}

uint64_t table_key(const AcesUpView *view) {
    uint64_t key = 0;
    for (int pile = 0; pile < ROW; pile++) key = key << 16 | column_key(view, pile);
    return key;
}

static void push_table(View view, int node) {
    if (view.unseen) {
        move_card(&view, STOCK_PILE, STOCK_PILE);
        push_choice(&view, score_view(&aces_up, &view), node);
        return;
    }
    int left = count(table_cards((const AcesUpView *)&view));
    push_choice(&view, left == SUITS ? WON : LOST + DECK_SIZE - left, node);
}

static int tables;

static bool visit(const View *any);

static bool follow(View view, int source, int target) {
    move_card(&view, source, target);
    return visit(&view);
}

// False if there was no room for every table.
static bool visit(const View *any) {
    const AcesUpView *view = (const AcesUpView *)any;
    if (!has_room_for_choices(1)) return false;
    if (meet_position(table_key(view), tables) != tables) return true;
    budget.searched++;
    push_table(*any, tables++);
    for (int pile = 0; pile < ROW; pile++) {
        if (!can_discard(view, pile)) continue;
        if (!follow(*any, pile, DISCARD_PILE)) return false;
        if (!view->unseen) return true;  // with no deal to come, a discard can cost nothing
    }
    for (int gap = 0; gap < ROW; gap++) {
        for (int pile = 0; pile < ROW && !view->heights[gap]; pile++) {
            if (view->heights[pile] > 1 && !follow(*any, pile, gap)) return false;
        }
    }
    return true;
}

static bool push_choices(const View *view, int reach) {
    (void)reach;  // there are few enough tables to look at them all
    forget_positions();
    tables = 0;
    return visit(view);
}

static uint64_t view_key(const View *any) {
    const AcesUpView *view = (const AcesUpView *)any;
    uint64_t key = mix(view->unseen, view->to_deal);
    for (int pile = 0; pile < ROW; pile++) {
        for (int at = 0; at < view->heights[pile]; at++)
            key = mix(key, pile << 8 | view->piles[pile][at]);
    }
    return key;
}

static Cards stuck(const View *view) { return table_cards((const AcesUpView *)view); }

const Game aces_up = {load,  showing,  show,           push_choices, describe_aces_up,
                      stuck, view_key, &aces_up_layout};
