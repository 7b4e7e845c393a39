// Klondike with limited passes, for the fair player. Looking through the stock has a price here, so
// a stock card is unseen until it shows, like a face-down one. The view keeps the stock itself.
#pragma once

#include "view.h"

typedef struct GAME_VIEW {
    KlondikeView columns;   // its board counts the waste and the passes, but holds no stock card
    Card stock[MAX_STOCK];  // waste and stock together, in turning order; some are UNKNOWN_CARD
    uint8_t stock_size;
    uint8_t just_turned;  // how many cards on top of the waste the last move turned
} LimitedView;
_Static_assert(sizeof(LimitedView) <= sizeof(View), "the view must have room");

extern const Game limited_klondike;
extern const Layout limited_layout;

// The view after legal moves, of which only the last may show a card.
void view_limited(const Table *table, const PileMove *moves, int length, View *view);

void describe_limited(const View *view, Features *features);

// As `record_choice`. It leaves out the turns that a choice may end with, so it may record nothing.
void record_limited_choice(const View *view, const Choice *choice, Line *plan);
