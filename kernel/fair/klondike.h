// Klondike for the fair player, on the solver's board. No face-down card is on that board: the bit
// after the last card, plus a column's number, stands for whichever card turns up there.
#pragma once

#include "../klondike/steps.h"
#include "game.h"

// The column that an anchored card lies in.
extern uint8_t home_column[DECK_SIZE];

static inline Cards turning_up(const Board *board) { return board->face_up & ~ALL_CARDS; }

// The cards that lie face up on a face-down one.
static inline Cards covering(const Board *board) {
    return anchored(board) & ALL_CARDS & ~deal.column_bases;
}

void describe_klondike(const View *view, Features *features);

// Of the boards that moves which can be taken back lead to, the one with most on the foundations.
Board highest_board(const Board *board);

// Writes moves that do what `plan` does from highest_board(start), up to the first card shown.
void write_plan(const Board *start, const Line *plan);
