// What the exact search offers the search for short lines.
#pragma once

#include "board.h"

// Whether `positions` are enough to prove that the board is lost, even turning one. What it learns
// stays in the key set. It ends the caller's run.
bool is_lost_turning_one(const Board *board, uint32_t positions);
