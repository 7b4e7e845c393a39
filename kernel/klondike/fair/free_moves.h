// Free moves can be taken back: a loose card up to its foundation, and a card down from one. The
// boards that they join differ only in the four foundation heights. Any other move is lasting.
#pragma once

#include "../line.h"

static inline bool is_lasting(const Board *board, Move move) {
    return board->unmoved & only(move.card);
}

// Of the boards that free moves lead to, the one with most on the foundations.
Board highest_board(const Board *board);

// Makes and records the fewest free moves from `board` to `goal`.
void walk_to(Board *board, const Board *goal, Line *line);

// Makes and records the fewest free moves after which a lasting move is legal and leads to
// `result`, or to a board that free moves join to it.
void prepare_for(Board *board, Move move, const Board *result, Line *line);
