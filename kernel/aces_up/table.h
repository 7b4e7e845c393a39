// The Aces Up position as the search sees it.
#pragma once

#include "../search.h"

enum { COLUMNS = 4, MAX_ROWS = 13, MAX_HEIGHT = 13 };

// Sixteen times the suit, plus the strength: from 2 up to 14 for the ace.
typedef uint8_t Card;
enum {
    NO_CARD = 0,
    ACE = 14,
    STRENGTH = 15,
    FACE = 63,
    HELD = 64,  // it could have left, and may leave only once it has been of use
};

// Place 0 of each column holds NO_CARD, so that an empty column has a top like any other.
typedef struct {
    Card cards[COLUMNS][16];
    uint8_t height[COLUMNS];
    int round;  // how many rows the search has dealt
} Table;

extern Table table;

static inline Card top(int column) { return table.cards[column][table.height[column]]; }
static inline void set_top(int column, Card card) {
    table.cards[column][table.height[column]] = card;
}
static inline void take(int column) { table.height[column]--; }
static inline void put(int column, Card card) {
    table.cards[column][++table.height[column]] = card;
}

static inline Card card_from_api(int byte) {
    int rank = byte % RANKS + 1;
    return (Card)(16 * (byte / RANKS) + (rank == 1 ? ACE : rank));
}

// Sets of cards are bit masks, with a bit for each FACE.
static inline uint64_t only(Card card) { return (uint64_t)1 << (card & FACE); }
static inline uint64_t beaten_by(Card card) {
    const uint64_t real_cards = 0x7FFC7FFC7FFC7FFC;
    return (only(card) - only(card & ~STRENGTH)) & real_cards;
}
