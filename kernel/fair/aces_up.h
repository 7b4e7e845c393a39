// Aces Up for the fair player. A card is sixteen times its suit, plus 2 up to 14 for the ace.
#pragma once

#include "game.h"

enum { ACE = 14, STRENGTH = 15 };

static inline Cards suit_cards(Card card) { return (Cards)0x7FFC << (card & ~STRENGTH); }
static inline Cards higher_cards(Card card) { return suit_cards(card) & -only(card) << 1; }

static inline Cards top_cards(const View *view) {
    Cards tops = 0;
    for (int pile = 0; pile < ROW; pile++) {
        if (view->heights[pile]) tops |= only(view->piles[pile][view->heights[pile] - 1]);
    }
    return tops;
}

void describe_aces_up(const View *view, Features *features);
