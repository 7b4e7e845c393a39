// Klondike as it lies on the table, with some of its cards unknown.
#pragma once

#include "../../fair/game.h"
#include "../board.h"

enum { UNKNOWN_CARD = 63 };
enum { STOCK_PILE = 7, WASTE_PILE = 8, FOUNDATION_PILE = 9 };

typedef struct {
    Column columns[COLUMNS];
    uint8_t hidden[COLUMNS];
    Card stock[MAX_STOCK];  // waste and stock together, in turning order
    uint8_t stock_size, waste;
    uint8_t draw;
    Cards founded;
} Table;

// Gives the bytes after the position. The face-down cards go to `face_down`, column by column,
// and are unknown on the table.
const uint8_t *read_table(const uint8_t *position, Table *table, Card *face_down);

// The card that leads a legal move, or UNKNOWN_CARD for a turn of the stock.
Card moving_card(const Table *table, PileMove move);
void play_move(Table *table, PileMove move);
