// Klondike as it lies on the table. Some of its cards may be unknown.
#pragma once

#include "board.h"

enum { UNKNOWN_CARD = 63 };
enum { STOCK_PILE = 7, WASTE_PILE = 8, FOUNDATION_PILE = 9 };

typedef struct {
    Column columns[COLUMNS];
    uint8_t hidden[COLUMNS];
    Card stock[MAX_STOCK];  // waste and stock together, in turning order
    uint8_t stock_size, waste;
    uint8_t draw;
    uint8_t passes;  // that are left, this one included; or NO_LIMIT
    Cards founded;
} Table;

static inline int api_byte(Card card) {
    return card == UNKNOWN_CARD ? UNKNOWN_BYTE : RANKS * api_suit(card) + card / 4;
}

// Gives the bytes after the position.
const uint8_t *read_table(const uint8_t *position, Table *table);
// Makes the face-down cards unknown, and lists them in `face_down`, column by column.
void hide_face_down(Table *table, Card *face_down);

// The card that leads a legal move, or UNKNOWN_CARD for a turn of the stock.
Card moving_card(const Table *table, PileMove move);
void play_move(Table *table, PileMove move);

typedef struct {
    uint8_t column, depth;  // the column is COLUMNS for a card that shows in none
} Place;

Place place_of(const Table *table, Card card);

static inline bool can_turn(const Table *table) {
    return table->waste < table->stock_size || (table->stock_size && table->passes != 1);
}

// UNKNOWN_CARD for an empty column.
static inline Card top_card(const Table *table, int column) {
    const Column *pile = &table->columns[column];
    return pile->length ? pile->cards[pile->length - 1] : UNKNOWN_CARD;
}

// The cards that a column takes under the usual rules.
static inline Cards taken_by(const Table *table, int column) {
    if (!table->columns[column].length) return KINGS;
    return children_of(class_of(top_card(table, column)) & ALL_CARDS);
}

static inline bool takes(const Table *table, int column, Card card) {
    return only(card) & taken_by(table, column);
}

// Whether an unknown card has just come into sight, on a column or on top of the waste.
bool is_showing_unknown(const Table *table);
// How many cards of `stock` are unknown, from place `first` on.
int unknown_from(const Table *table, int first);
static inline int unknown_in_stock(const Table *table) { return unknown_from(table, 0); }
// The cards that have not shown.
Cards unknown_cards(const Table *table);
