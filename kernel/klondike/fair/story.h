// What can be seen on a table, and what some moves do to it. Reasons and harms are made of this.
#pragma once

#include "../../fair/coach.h"
#include "../table.h"

static inline uint8_t name(Card card) { return (uint8_t)(api_byte(card) + 1); }

static inline Reason about(const char *kind, Card card, Card other) {
    return (Reason){kind, .cards = {name(card), name(other)}};
}

// The cards that lie face up on face-down ones.
Cards covering_cards(const Table *table);
Cards known_stock(const Table *table);
// The known cards that turning alone brings to the top of the waste.
Cards within_reach(Table table);
// The cards that a column would take as it lies.
Cards with_place(const Table *table);

// Whether the waste has a top card whose leaving shifts no other.
static inline bool is_waste_harmless(const Table *table) {
    return table->waste && (table->draw == 1 || table->waste == table->stock_size);
}

// What some moves do.
typedef struct {
    Table end;
    Card last, parent;  // the last card to move and what it lands on, or UNKNOWN_CARD
    Cards sent_up, placed;
    Cards brought_down;
    Card king, base;  // the last king to enter a column that the moves emptied, and who left it
} Story;

Story tell(const Table *table, const PileMove *moves, int length);
