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

// A byte for each column, the leftmost lowest: the top cards, the heights, or a set of columns.
typedef uint32_t Row;
#define IN_EACH_COLUMN(byte) ((Row)0x01010101 * (byte))

static inline int in_column(Row row, int column) { return row >> 8 * column & 0xFF; }
static inline Row to_column(int byte, int column) { return (Row)byte << 8 * column; }
static inline Row replaced(Row row, int column, int byte) {
    return (row & ~to_column(0xFF, column)) | to_column(byte, column);
}

// A set of columns has the top bit of their bytes. Bytes that are compared are below 128.
static inline Row columns_at_least(Row row, Row least) {
    return ((row | IN_EACH_COLUMN(128)) - least) & IN_EACH_COLUMN(128);
}
static inline int leftmost(Row columns) { return __builtin_ctz(columns) / 8; }

// The columns as a deal left them. Play does not change this, since a card is only ever put on an
// empty column: a position is its round, its top cards and its heights. Place 0 of each column
// holds NO_CARD, so that an empty column has a top like any other.
typedef struct {
    _Alignas(8) Card cards[COLUMNS][16];
    int number;  // how many rows the search has dealt
} Round;

static inline Card card_from_api(int byte) {
    int rank = byte % RANKS + 1;
    return (Card)(16 * (byte / RANKS) + (rank == 1 ? ACE : rank));
}
