// Aces Up for the fair player. A card is sixteen times its suit, plus 2 up to 14 for the ace.
#pragma once

#include "../../fair/play.h"

enum { ROW = 4, ACE = 14, STRENGTH = 15 };
enum { STOCK_PILE = 4, DISCARD_PILE = 5 };

typedef struct GAME_VIEW {
    Cards unseen;
    Card piles[ROW][RANKS];
    uint8_t heights[ROW];
    uint8_t to_deal;  // how many columns await a card
} AcesUpView;
_Static_assert(sizeof(AcesUpView) <= sizeof(View), "the view must have room");

extern const Game aces_up;
extern const Player aces_up_player;
extern const Layout aces_up_layout;

static inline Cards suit_cards(Card card) { return (Cards)0x7FFC << (card & ~STRENGTH); }
static inline Cards higher_cards(Card card) { return suit_cards(card) & -only(card) << 1; }

static inline Card top_of(const AcesUpView *view, int pile) {
    return view->piles[pile][view->heights[pile] - 1];
}

static inline Cards top_cards(const AcesUpView *view) {
    Cards tops = 0;
    for (int pile = 0; pile < ROW; pile++) {
        if (view->heights[pile]) tops |= only(top_of(view, pile));
    }
    return tops;
}

static inline Cards table_cards(const AcesUpView *view) {
    Cards cards = 0;
    for (int pile = 0; pile < ROW; pile++) {
        for (int at = 0; at < view->heights[pile]; at++) cards |= only(view->piles[pile][at]);
    }
    return cards;
}

static inline bool can_discard(const AcesUpView *view, int pile) {
    return view->heights[pile] && top_cards(view) & higher_cards(top_of(view, pile));
}

// Between deals a column only shrinks, or starts again from one card. So its height and its deepest
// card say what it holds.
static inline int column_key(const AcesUpView *view, int pile) {
    return view->heights[pile] ? view->heights[pile] << 8 | view->piles[pile][0] : 0;
}

uint64_t table_key(const AcesUpView *view);

// Makes a legal move. A deal only marks the columns as awaiting their cards.
void move_card(View *view, int source, int target);

void describe_aces_up(const View *view, Features *features);
