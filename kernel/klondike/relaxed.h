// An easier game, in which no move does harm. PROOFS.md argues it under "The relaxed game".
#pragma once

#include "board.h"

// Whether even the relaxed game is lost from the board, which proves it lost.
bool is_lost_relaxed(const Board *board);
