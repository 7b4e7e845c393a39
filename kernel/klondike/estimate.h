// How many real moves a board is from the win.
#pragma once

#include "board.h"

enum { ONE_MOVE = 16 };

typedef struct {
    int at_least;  // in moves; no win is shorter
    int likely;    // in parts of ONE_MOVE; it only ranks boards
} Estimate;

// The draw only chooses the weights, so either is sound for any board.
void prepare_estimates(const Deal *deal, int draw);
Estimate estimate(const Board *board);
